; Made by nespick 0.1.0. To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; rng: the generator fair16 in the fast profile
; piece: bag: items = ["I", "J", "L", "O", "S", "T", "Z"]
; side: no-repeat: count = 4, instances = 2
; victim: choose: array = "alive", count = 8
;
; Takes 561 bytes of ROM (297 code, 264 data), 2 of RAM, 12 of zero page.
; Routines assume nothing about registers or flags on entry, and need no start-up code.
; Each leaves X unchanged, except to give a result there.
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
        .byte $C7,$6D,$47,$F3,$BA,$74,$34,$FA,$B9,$73,$39,$81,$42,$6E,$3A,$7C
        .byte $3B,$02,$BC,$07,$AE,$88,$48,$EE,$AD,$87,$2D,$55,$16,$01,$95,$50
        .byte $0F,$D6,$90,$7B,$3C,$FB,$BB,$82,$41,$FC,$C2,$E3,$A9,$64,$86,$E4
        .byte $A4,$63,$2A,$45,$FF,$C6,$80,$32,$06,$C5,$7F,$37,$9D,$B8,$29,$38
        .byte $F8,$B7,$1E,$E9,$A3,$6A,$23,$DE,$AA,$69,$24,$2B,$F1,$AC,$1D,$2C
        .byte $EC,$AB,$71,$DD,$F7,$5E,$78,$EA,$9E,$5D,$77,$3F,$05,$C0,$72,$40
        .byte $00,$BF,$85,$31,$EB,$B2,$6C,$46,$F2,$B1,$6B,$F9,$B4,$D5,$C1,$F4
        .byte $B3,$79,$33,$4F,$10,$CF,$8F,$56,$15,$D0,$96,$ED,$C8,$7A,$2E,$08
        .byte $0E,$E7,$93,$5A,$13,$D4,$9A,$59,$14,$D9,$A1,$5C,$0D,$DA,$9C,$5B
        .byte $22,$DB,$A7,$4E,$27,$E8,$8E,$4D,$28,$CD,$F5,$B0,$21,$36,$F0,$AF
        .byte $75,$2F,$9B,$62,$1B,$DC,$A2,$61,$1C,$E1,$09,$C4,$65,$25,$04,$C3
        .byte $89,$43,$E0,$9F,$5F,$1F,$E5,$A6,$66,$20,$7D,$3E,$8A,$BD,$58,$17
        .byte $FE,$98,$03,$CA,$84,$44,$0A,$C9,$83,$49,$D2,$91,$FD,$4A,$CB,$8C
        .byte $4C,$12,$57,$18,$D7,$97,$7E,$3D,$D8,$BE,$E6,$A5,$51,$11,$DF,$A0
        .byte $60,$26,$CC,$8B,$4B,$0B,$D1,$92,$52,$0C,$99,$54,$76,$E2,$94,$53
        .byte $1A,$D3,$EF,$B6,$70,$30,$F6,$B5,$6F,$35,$8D,$68,$19,$CE,$A8,$67

; For each number, the fewest low bits that can hold it.
rng_masks:
        .byte $00,$01,$03,$03,$07,$07,$07,$07

.segment "CODE"

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    18
; Cycles:   36 at worst, about 35 on average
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
; Bytes:    65
; Cycles:   417 at worst, about 99 on average
.export piece_next
.proc piece_next
saved_x = lib_temp
piece_items = piece_state
piece_at = piece_state+7
rng_low = rng_state
rng_high = rng_state+1
        stx saved_x
        ldx piece_at
        bne @again
        lda piece_items
        ldx #$07
        sta lib_temp+1
        stx piece_at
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
        ldy <(piece_items-1),x
        tax
        lda piece_items,x
        sty piece_items,x
        ldx piece_at
        sta <(piece_items-1),x
        cpx #$07
        beq @same
        lda piece_items,x
@loop:
        dex
        stx piece_at
        ldx saved_x
        rts
@same:
        lda lib_temp+1
        bcs @loop ; always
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
; Bytes:    35
; Cycles:   214 at worst, about 208 on average
.export rng_seed
.proc rng_seed
saved_x = lib_temp
rng_low = rng_state
rng_high = rng_state+1
        sta rng_low
        stx rng_high
        stx saved_x
        ldx #$00
@loop:
        inx
        jsr rng_next
        eor rng_high
        sta rng_high
        cpx #$03
        bcc @loop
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
; Bytes:    44
; Cycles:   292 at worst, about 75 on average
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
        rts
.endproc

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: flags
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
; Cycles:   614 at worst, about 236 on average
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
        lda #$FF
        ldx saved_x
        rts
@zero3:
        dey
        tya
        ldx saved_x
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

; The names that cc65's C compiler uses. They take no bytes.
.export _rng_seed := rng_seed
.export _rng_next := rng_next
.exportzp _rng_state := rng_state
.export _piece_init := piece_init
.export _piece_next := piece_next
.export _piece_peek := piece_peek
.exportzp _piece_state := piece_state
.export _side_init := side_init
.export _side_next := side_next
.export _side_state := side_state
.export _victim_init := victim_init
.export _victim_next := victim_next
.export _victim_state := victim_state
