//! Names each label by how the code gets there, or by what it does from there.

use rustc_hash::FxHashMap;

use crate::assembly::{Instruction, Line, Mnemonic, Operand, Value};

/// The most instructions that count as only finishing up.
const LONGEST_ENDING: usize = 4;

pub fn name_labels(code: &mut [Line]) {
    let mut sources: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
    for (position, line) in code.iter().enumerate() {
        if let Line::Do(Instruction { operand: Operand::Label(label), .. }) = line {
            sources.entry(label).or_default().push(position);
        }
    }
    let mut counts: FxHashMap<&str, usize> = FxHashMap::default();
    let mut names: FxHashMap<String, String> = FxHashMap::default();
    for (position, line) in code.iter().enumerate() {
        if let Line::Label(label) = line {
            let stem = meaning(code, position, sources.get(label.as_str()).map_or(&[], |all| all));
            let count: usize = *counts.entry(stem).and_modify(|count| *count += 1).or_insert(1);
            let name = if count == 1 { stem.into() } else { format!("{stem}{count}") };
            names.insert(label.clone(), name);
        }
    }
    for line in code {
        if let Line::Label(label) | Line::Do(Instruction { operand: Operand::Label(label), .. }) =
            line
        {
            *label = names[label].clone();
        }
    }
}

/// `sources` are the positions of the branches and jumps to the label at `position`.
fn meaning(code: &[Line], position: usize, sources: &[usize]) -> &'static str {
    let rest = code[position..].iter().filter_map(Line::instruction);
    let mut straight = rest.take_while(|each| !matches!(each.operand, Operand::Label(_)));
    let to_return: Option<usize> = straight.position(|each| each.mnemonic == Mnemonic::Rts);
    if let Some(&last) = sources.last().filter(|&&last| last > position) {
        let mut body = code[position..last].iter().filter_map(Line::instruction);
        return match to_return {
            Some(_) => "done",
            None if body.any(is_step) => "loop",
            None => "again",
        };
    }
    let is_ending: bool = to_return.is_some_and(|instructions| instructions < LONGEST_ENDING);
    let is_fallen_into =
        code[..position].iter().rev().find_map(Line::instruction).is_some_and(|last| {
            !matches!(last.mnemonic, Mnemonic::Rts | Mnemonic::Jmp) && !last.is_sure
        });
    let mut reasons = sources.iter().map(|&source| reason(&code[..=source]));
    match reasons.next().flatten().filter(|&first| reasons.all(|other| other == Some(first))) {
        _ if is_ending && is_fallen_into => "done",
        Some(reason) => reason,
        None if is_ending => "done",
        None => "next",
    }
}

fn is_step(instruction: &Instruction) -> bool {
    use Mnemonic::*;
    matches!(instruction.mnemonic, Inx | Iny | Dex | Dey | Inc | Dec)
}

/// What is true when the branch that ends `code` is taken.
fn reason(code: &[Line]) -> Option<&'static str> {
    use Mnemonic::*;
    let mut earlier = code.iter().rev().map_while(Line::instruction);
    let branch = earlier.next().filter(|branch| !branch.is_sure)?;
    let compares = |each: &Instruction| matches!(each.mnemonic, Cmp | Cpx | Cpy | Sbc);
    let keeps_flags = |each: &Instruction| {
        matches!(each.mnemonic, Sta | Stx | Sty) || matches!(each.operand, Operand::Label(_))
    };
    let is_comparison = if matches!(branch.mnemonic, Bcc | Bcs) {
        let sets_carry = |each: &&Instruction| {
            compares(each) || matches!(each.mnemonic, Adc | Asl | Lsr | Rol | Ror)
        };
        earlier.find(sets_carry).is_some_and(compares)
    } else {
        let with_zero = Operand::Immediate(Value::Number(0));
        let setter = earlier.find(|each| !keeps_flags(each));
        setter.is_some_and(|each| compares(each) && each.operand != with_zero)
    };
    let [plain, compared] = match branch.mnemonic {
        Bcc => ["no_carry", "below"],
        Bcs => ["carry", "at_least"],
        Beq => ["zero", "same"],
        Bne => ["not_zero", "differs"],
        Bmi => ["minus"; 2],
        Bpl => ["plus"; 2],
        _ => return None,
    };
    Some(if is_comparison { compared } else { plain })
}

#[cfg(test)]
mod tests {
    use super::Mnemonic::*;
    use super::*;

    #[test]
    fn labels_say_why_they_are_reached() {
        let label = |name: &str| Line::Label(name.into());
        let go = |mnemonic, name: &str| Line::new(mnemonic, Operand::Label(name.into()));
        let plain = |mnemonic| Line::new(mnemonic, Operand::Implied);
        let compare = || Line::new(Cmp, Operand::Immediate(Value::Number(7)));
        #[rustfmt::skip]
        let mut code = [
            label("0"), plain(Asl), go(Bcc, "1"), plain(Asl),
            label("1"), compare(), go(Bcs, "0"), go(Beq, "4"),
            label("2"), plain(Dex), go(Bne, "2"), go(Bmi, "3"), plain(Txa),
            label("3"), plain(Rts),
            label("4"), plain(Tya), go(Bne, "3"), plain(Rts),
        ];
        name_labels(&mut code);
        let labels: Vec<&Line> = code.iter().filter(|line| line.instruction().is_none()).collect();
        assert_eq!(labels, ["again", "no_carry", "loop", "done", "same"].map(label).each_ref());
        assert_eq!(code[6], go(Bcs, "again"));
    }
}
