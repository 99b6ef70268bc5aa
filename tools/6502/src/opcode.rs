//! The instructions, their encodings and what they cost.

#[rustfmt::skip]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mnemonic {
    Adc, And, Asl, Bcc, Bcs, Beq, Bit, Bmi, Bne, Bpl, Bvc, Bvs, Clc, Cld, Cli, Clv, Cmp, Cpx,
    Cpy, Dec, Dex, Dey, Eor, Inc, Inx, Iny, Jmp, Jsr, Lda, Ldx, Ldy, Lsr, Nop, Ora, Pha, Php,
    Pla, Plp, Rol, Ror, Rts, Sbc, Sec, Sed, Sei, Sta, Stx, Sty, Tax, Tay, Tsx, Txa, Txs, Tya,
    Brk, Rti,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// No operand, or A.
    Implied,
    Immediate,
    Relative,
    ZeroPage,
    ZeroPageX,
    ZeroPageY,
    Absolute,
    AbsoluteX,
    AbsoluteY,
    Indirect,
    IndirectX,
    IndirectY,
}

/// The cycles of a caller's `jsr`.
pub const CALL_CYCLES: u32 = 6;

#[derive(Debug, Clone, Copy)]
pub struct Opcode {
    pub code: u8,
    pub op: Mnemonic,
    pub mode: Mode,
    pub bytes: u8,
    /// If it crosses no page and does not branch.
    pub cycles: u8,
    /// Whether it is a read that takes a cycle more when its index crosses a page.
    pub pays_for_crossing: bool,
}

impl Mnemonic {
    /// Its opcode in this mode, if it has one.
    #[inline]
    pub fn in_mode(self, mode: Mode) -> Option<Opcode> {
        ENCODED[self as usize][mode as usize]
    }

    /// Whether `name`, in any letter case, is that of an instruction.
    pub fn is_named(name: &str) -> bool {
        let all = DECODED.iter().flatten().map(|opcode| opcode.op).chain([Self::Brk, Self::Rti]);
        name.len() == 3 && all.into_iter().any(|op| op.to_string().eq_ignore_ascii_case(name))
    }

    pub const fn stores(self) -> bool {
        matches!(self, Self::Sta | Self::Stx | Self::Sty)
    }

    /// Whether it reads its operand, changes it and writes it back.
    pub const fn modifies(self) -> bool {
        matches!(self, Self::Asl | Self::Lsr | Self::Rol | Self::Ror | Self::Inc | Self::Dec)
    }
}

impl std::fmt::Display for Mnemonic {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&format!("{self:?}").to_lowercase())
    }
}

impl Mode {
    /// Whether X or Y is added to the address itself.
    pub fn is_indexed(self) -> bool {
        matches!(self, Self::ZeroPageX | Self::ZeroPageY | Self::AbsoluteX | Self::AbsoluteY)
    }
}

impl Opcode {
    /// The official instruction with this first byte. `brk` and `rti` belong to interrupts, and are
    /// left out.
    #[inline]
    pub fn decode(code: u8) -> Option<Self> {
        DECODED[usize::from(code)]
    }

    const fn new(code: u8, op: Mnemonic, mode: Mode) -> Self {
        use Mode::*;
        let (bytes, read_cycles) = match mode {
            Implied => (1, 2),
            Immediate | Relative => (2, 2),
            ZeroPage => (2, 3),
            ZeroPageX | ZeroPageY => (2, 4),
            Absolute | AbsoluteX | AbsoluteY => (3, 4),
            Indirect => (3, 5),
            IndirectX => (2, 6),
            IndirectY => (2, 5),
        };
        let may_cross = matches!(mode, AbsoluteX | AbsoluteY | IndirectY);
        let cycles = match (op, mode) {
            (Mnemonic::Jsr | Mnemonic::Rts, _) => 6,
            (Mnemonic::Pla | Mnemonic::Plp, _) => 4,
            (Mnemonic::Pha | Mnemonic::Php, _) | (Mnemonic::Jmp, Absolute) => 3,
            (_, Implied) => 2,
            _ if op.modifies() => read_cycles + 2 + may_cross as u8,
            _ if op.stores() => read_cycles + may_cross as u8,
            _ => read_cycles,
        };
        let pays_for_crossing = may_cross && !op.modifies() && !op.stores();
        Self { code, op, mode, bytes, cycles, pays_for_crossing }
    }
}

static DECODED: [Option<Opcode>; 256] = {
    let mut all = [None; 256];
    let mut byte = 0;
    while byte < 256 {
        if let Some((op, mode)) = decode(byte as u8) {
            all[byte] = Some(Opcode::new(byte as u8, op, mode));
        }
        byte += 1;
    }
    all
};

static ENCODED: [[Option<Opcode>; Mode::IndirectY as usize + 1]; Mnemonic::Rti as usize + 1] = {
    let (mut all, mut byte) = ([[None; _]; _], 0);
    while byte < 256 {
        if let Some(opcode) = DECODED[byte] {
            all[opcode.op as usize][opcode.mode as usize] = Some(opcode);
        }
        byte += 1;
    }
    all
};

/// Most opcodes are `aaabbbcc`: `cc` is a group, `aaa` an operation in it and `bbb` a mode.
const fn decode(byte: u8) -> Option<(Mnemonic, Mode)> {
    use {Mnemonic::*, Mode::*};
    let (row, column) = ((byte >> 5) as usize, (byte >> 2 & 7) as usize);
    let first = [Ora, And, Eor, Adc, Sta, Lda, Cmp, Sbc][row];
    let second = [Asl, Rol, Lsr, Ror, Stx, Ldx, Dec, Inc][row];
    let third = [Nop, Bit, Jmp, Jmp, Sty, Ldy, Cpy, Cpx][row];
    let mode =
        [IndirectX, ZeroPage, Immediate, Absolute, IndirectY, ZeroPageX, AbsoluteY, AbsoluteX]
            [column];
    Some(match (byte, byte & 3, column) {
        (0x89 | 0x9E, ..) => return None,
        (0x20, ..) => (Jsr, Absolute),
        (0x60, ..) => (Rts, Implied),
        (0x6C, ..) => (Jmp, Indirect),
        (0x9A, ..) => (Txs, Implied),
        (0xBA, ..) => (Tsx, Implied),
        (0x96 | 0xB6, ..) => (second, ZeroPageY),
        (0xBE, ..) => (Ldx, AbsoluteY),
        (0xA2, ..) => (Ldx, Immediate),
        (0xA0 | 0xC0 | 0xE0, ..) => (third, Immediate),
        (0x24 | 0x2C | 0x4C | 0x94 | 0xB4 | 0xBC, ..) | (0x80.., 0, 1 | 3) => (third, mode),
        (_, 0, 2) => ([Php, Plp, Pha, Pla, Dey, Tay, Iny, Inx][row], Implied),
        (_, 0, 4) => ([Bpl, Bmi, Bvc, Bvs, Bcc, Bcs, Bne, Beq][row], Relative),
        (_, 0, 6) => ([Clc, Sec, Cli, Sei, Tya, Clv, Cld, Sed][row], Implied),
        (_, 1, _) => (first, mode),
        (_, 2, 2) => ([Asl, Rol, Lsr, Ror, Txa, Tax, Dex, Nop][row], Implied),
        (_, 2, 1 | 3 | 5 | 7) => (second, mode),
        _ => return None,
    })
}
