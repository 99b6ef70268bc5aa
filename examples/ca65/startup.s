; Starts a UxROM cartridge and jumps to `main`. It leaves RAM as it finds it: nespick's routines
; do not need it cleared.

.import main, nmi
.export read_pad

.segment "HEADER"
        .byte "NES", $1A, 4, 0, $21     ; four banks, CHR RAM, mapper 2

.code

.proc reset
        sei
        ldx #$FF
        txs
        inx
        stx $2000                       ; no NMI
        stx $2001                       ; no picture
        bit $2002
        ldx #2                          ; the PPU is ready after two vertical blanks
warm_up:
        bit $2002
        bpl warm_up
        dex
        bne warm_up
        jmp main
.endproc

; Returns the buttons in A. From bit 7 down: A, B, Select, Start, Up, Down, Left, Right.
.proc read_pad
        ldx #1
        stx $4016
        dex
        stx $4016
        txa
next_button:
        tay
        lda $4016
        lsr a
        tya
        rol a
        inx
        cpx #8
        bne next_button
        rts
.endproc

.segment "VECTORS"
        .addr nmi, reset, reset
