; Made by nespick 0.1.0. To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; rng: the generator fair16 in the fast profile
; piece: bag: items = ["I", "J", "L", "O", "S", "T", "Z"]
; side: no-repeat: count = 4, instances = 2
; victim: choose: array = "alive", count = 8
;
; Takes 553 bytes of ROM (289 code, 264 data), 2 of RAM, 12 of zero page.
; Routines assume nothing about registers or flags on entry, and need no start-up code.
; Each leaves X unchanged, except to give a result there.
; Z and N describe a result of one byte, so beq and bmi can follow the call.
; They are not re-entrant: an interrupt needs its own copy, made with `prefix`.
; Cycles include jsr and rts. The worst case holds wherever code and data lie.
; The linker's configuration must give RODATA align = $100.

.pushseg

; The game defines and exports these arrays, in any memory. For one in the zero page, write
; `.export NAME: absolute`, or ld65 will give a harmless warning.
; cc65 puts _ before a name from C. For such an array write array = "_alive" in the spec, or, if
; all are in C, assemble this file with -D NESPICK_C_ARRAYS.
.ifdef NESPICK_C_ARRAYS
.import _alive
alive := _alive
.endif
.ifndef alive
.global alive
.endif

.segment "ZEROPAGE": zeropage

; +0 rng_low, +1 rng_high
.exportzp rng_state
rng_state: .res 2

; +0 piece_items (7 bytes), +7 piece_at
.exportzp piece_state
piece_state: .res 8

; Scratch, used only during a call.
lib_temp: .res 2

.segment "BSS"

; +0 side_previous
.export side_state
side_state: .res 2
.export victim_state
victim_state: .res 0

.segment "RODATA"

; The byte that is drawn, for each new low byte.
.align 256
rng_table:
        .byte $87,$C7,$19,$53,$9A,$DA,$65,$0F,$4F,$25,$9C,$A6,$50,$61,$9B,$A5
        .byte $21,$5C,$66,$10,$E6,$8F,$72,$B1,$EC,$2B,$8D,$D8,$A3,$E4,$60,$9F
        .byte $F6,$35,$6B,$B2,$F1,$32,$8E,$CD,$18,$57,$2A,$64,$17,$58,$23,$63
        .byte $AA,$E9,$97,$CE,$0D,$4E,$29,$69,$A4,$E3,$75,$A0,$EB,$2C,$98,$D7
        .byte $0E,$4D,$24,$6A,$A9,$EA,$76,$B5,$E0,$1F,$71,$AC,$DF,$20,$6C,$AB
        .byte $F2,$31,$5F,$B6,$F5,$36,$A1,$54,$1B,$62,$13,$59,$94,$C8,$CF,$E1
        .byte $E5,$90,$A2,$DC,$22,$5B,$08,$48,$7D,$BD,$07,$3D,$88,$D4,$1A,$3E
        .byte $93,$D3,$FD,$47,$7E,$BE,$14,$DB,$99,$D9,$D0,$E2,$1C,$26,$FE,$5A
        .byte $68,$BA,$F4,$3A,$73,$86,$AF,$F0,$45,$BC,$C6,$EF,$81,$BB,$C5,$41
        .byte $7C,$6F,$B0,$05,$30,$0C,$03,$91,$D1,$C3,$0A,$43,$6D,$16,$52,$7F
        .byte $BF,$11,$4B,$92,$D2,$B8,$F7,$2E,$6E,$B7,$EE,$37,$89,$CA,$ED,$44
        .byte $84,$AD,$F8,$2D,$77,$C4,$4C,$4A,$8A,$0B,$51,$8C,$C0,$AE,$09,$38
        .byte $78,$C9,$04,$49,$83,$00,$40,$95,$D5,$FF,$55,$80,$CC,$12,$56,$8B
        .byte $CB,$15,$3F,$96,$D6,$C1,$F3,$3B,$82,$A8,$FA,$34,$5D,$70,$01,$06
        .byte $2F,$C2,$FC,$42,$7B,$9D,$E7,$27,$5E,$B4,$DE,$28,$79,$B3,$DD,$39
        .byte $74,$9E,$E8,$1E,$67,$B9,$FB,$33,$7A,$85,$02,$3C,$46,$A7,$F9,$1D

; For each number, the fewest low bits that can hold it.
rng_masks:
        .byte $00,$01,$03,$03,$07,$07,$07,$07

.segment "CODE"

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    18
; Cycles:   36 at worst, about 36 on average
.export rng_next
.proc rng_next
rng_low = rng_state
rng_high = rng_state+1
        lda rng_high
        asl a
        bcs @carry
        eor #$5F
@carry:
        tay
        eor rng_low
        sta rng_high
        lda rng_table,y
        sty rng_low
        rts
.endproc

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   386 at worst, about 166 on average
.export piece_init
.proc piece_init
saved_x = lib_temp
piece_items = piece_state
piece_at = piece_state+7
        ldy #$00
        stx saved_x
        ldx #$06
@loop:
        stx piece_items,y
        iny
        dex
        bpl @loop
        lda #$06
        sta piece_at
@again:
        jsr rng_next
        and #$07
        cmp #$07
        bcs @again
        sta piece_items+6
        eor #$FF
        adc #$07
        tax
        lda #$00
        sta piece_items,x
        ldx saved_x
        rts
.endproc

; Deals the next item.
; In:       nothing
; Out:      A = 0 to 6
; Clobbers: A, Y, flags
; Bytes:    58
; Cycles:   457 at worst, about 102 on average
.export piece_next
.proc piece_next
saved_x = lib_temp+1
piece_items = piece_state
piece_at = piece_state+7
rng_low = rng_state
rng_high = rng_state+1
        stx saved_x
        ldx piece_at
        ldy piece_items,x
        txa
        bne @not_zero
        ldx #$07
        stx piece_at
@not_zero:
        sty lib_temp
@again:
        lda rng_high
        asl a
        bcs @carry
        eor #$5F
@carry:
        tay
        eor rng_low
        sta rng_high
        lda rng_table,y
        and rng_masks-1,x
        sty rng_low
        cmp piece_at
        bcs @again
        dex
        ldy piece_items,x
        stx piece_at
        tax
        lda piece_items,x
        sty piece_items,x
        ldx piece_at
        sta piece_items,x
        ldx saved_x
        lda lib_temp
        rts
.endproc

; Shows the next item, and changes nothing.
; In:       nothing
; Out:      A = the item
; Clobbers: A, Y, flags
; Bytes:    6
; Cycles:   20 at worst, about 19 on average
.export piece_peek
.proc piece_peek
piece_items = piece_state
piece_at = piece_state+7
        ldy piece_at
        lda piece_items,y
        rts
.endproc

; Starts the sequence from any number, such as a count of frames.
; In:       A (low), X (high) = seed
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    33
; Cycles:   208 at worst, about 202 on average
.export rng_seed
.proc rng_seed
saved_x = lib_temp
rng_low = rng_state
rng_high = rng_state+1
        sta rng_low
        stx rng_high
        stx saved_x
        ldx #$03
@loop:
        jsr rng_next
        eor rng_high
        dex
        sta rng_high
        bne @loop
        ldx saved_x
        lda rng_low
        eor #$5F
        ora rng_high
        bne @not_zero
        sta rng_low
@not_zero:
        jmp rng_next
.endproc

; Starts afresh. It draws, so seed first.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    19
; Cycles:   67 at worst, about 65 on average
.export side_init
.proc side_init
saved_x = lib_temp
side_previous = side_state
        stx saved_x
        cpx #$02
        bcc @below
        ldx #$01
@below:
        jsr rng_next
        and #$03
        sta side_previous,x
        ldx saved_x
        rts
.endproc

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    45
; Cycles:   262 at worst, about 77 on average
.export side_next
.proc side_next
saved_x = lib_temp
rng_low = rng_state
rng_high = rng_state+1
side_previous = side_state
        stx saved_x
        cpx #$02
        bcc @again
        ldx #$01
@again:
        lda rng_high
        asl a
        bcs @carry
        eor #$5F
@carry:
        tay
        eor rng_low
        sta rng_high
        sty rng_low
        lda rng_table,y
        and #$03
        cmp #$03
        bcs @again
        cmp side_previous,x
        bne @done
        lda #$03
@done:
        sta side_previous,x
        ldx saved_x
        tay
        rts
.endproc

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    1
; Cycles:   12 at worst, about 12 on average
.export victim_init
.proc victim_init
        rts
.endproc

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    70
; Cycles:   647 at worst, about 236 on average
.export victim_next
.proc victim_next
saved_x = lib_temp
rng_low = rng_state
rng_high = rng_state+1
        ldy #$00
        stx saved_x
        ldx #$08
@loop:
        lda a:.loword(alive-1),x
        beq @zero
        iny
@zero:
        dex
        bne @loop
        tya
        beq @done
        ldx rng_masks-1,y
        sta lib_temp+1
@again:
        lda rng_high
        asl a
        bcs @carry
        eor #$5F
@carry:
        tay
        eor rng_low
        sta rng_high
        sty rng_low
        txa
        and rng_table,y
        cmp lib_temp+1
        bcs @again
        tax
        inx
        ldy #$08
@loop2:
        lda a:.loword(alive-1),y
        beq @zero2
        dex
        beq @zero3
@zero2:
        dey
        bne @loop2
@done:
        ldx saved_x
        lda #$FF
        rts
@zero3:
        dey
        ldx saved_x
        tya
        rts
.endproc

.popseg

.ifndef rng_state_size
rng_state_size = 2
.endif
.export rng_state_size: absolute
.ifndef piece_state_size
piece_state_size = 8
.endif
.export piece_state_size: absolute
.ifndef side_state_size
side_state_size = 2
.endif
.export side_state_size: absolute
.ifndef victim_state_size
victim_state_size = 0
.endif
.export victim_state_size: absolute

; The items that have names.
.ifndef NESPICK_ITEMS
NESPICK_ITEMS = 1
piece_I = 0
piece_J = 1
piece_L = 2
piece_O = 3
piece_S = 4
piece_T = 5
piece_Z = 6
.endif
.exportzp piece_I
.exportzp piece_J
.exportzp piece_L
.exportzp piece_O
.exportzp piece_S
.exportzp piece_T
.exportzp piece_Z

; The names that nespick.h uses. They take no bytes.
.exportzp _rng_state := rng_state
.export _rng_seed := rng_seed
.export _rng_next_ := rng_next
.exportzp _piece_state := piece_state
.export _piece_init := piece_init
.export _piece_next_ := piece_next
.export _piece_peek_ := piece_peek
.export _side_state := side_state
.export _side_init_ := side_init
.export side_init_ := side_init
.export _side_next_ := side_next
.export side_next_ := side_next
.export _victim_state := victim_state
.export _victim_init := victim_init
.export _victim_next_ := victim_next
