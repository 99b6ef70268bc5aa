; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; rng: the generator fair16 in the small profile
; piece: bag: items = ["I", "J", "L", "O", "S", "T", "Z"]
; side: no-repeat: count = 4, instances = 2
; victim: choose: array = "alive", count = 8
;
; Takes 290 bytes of ROM (282 code, 8 data), 2 of RAM, 12 of zero page.
; Routines assume nothing about registers or flags on entry, and need no start-up code.
; Each leaves X unchanged, except to give a result there.
; Z and N describe a result of one byte, so beq and bmi can follow the call.
; They are not re-entrant: an interrupt may call only selectors that have a `stream`, and that
; nothing else is calling.
; Cycles include jsr and rts. The worst case holds wherever code and data lie.
; The game defines the array alive.

.pushseg

; The game exports what it defines. For an array in the zero page, write `.export NAME: absolute`,
; or ld65 will give a harmless warning.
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
nespick_temp: .res 2

.segment "BSS"

; +0 side_previous
.export side_state
side_state: .res 2
.export victim_state
victim_state: .res 0

.segment "RODATA"

; For each number, the fewest low bits that can hold it.
rng_masks:
        .byte $00,$01,$03,$03,$07,$07,$07,$07

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    44
; Cycles:   67 at worst, about 67 on average
.segment "CODE"
.export rng_next
.proc rng_next
rng_low = rng_state
rng_high = rng_state+1
        lda rng_high
        asl a
        bcs @carry
        eor #$5F
@carry:
        eor rng_low
        sta rng_high
        eor rng_low
        sta rng_low
        asl a
        adc #$D5
        eor #$15
        asl a
        adc #$D3
        eor #$15
        asl a
        adc #$4D
        eor #$AD
        asl a
        adc #$AD
        eor #$A6
        asl a
        adc #$5D
        eor #$5A
        asl a
        adc #$DB
        rts
.endproc

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   572 at worst, about 201 on average
.export piece_init
.proc piece_init
saved_x = nespick_temp
piece_items = piece_state
piece_at = piece_state+7
        stx saved_x
        ldy #$06
        ldx #$00
@loop:
        sty piece_items,x
        inx
        dey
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

; Says how many deals this round has left.
; In:       nothing
; Out:      A = 1 to 7
; Clobbers: A, Y, flags
; Bytes:    5
; Cycles:   19 at worst, about 19 on average
.export piece_left
.proc piece_left
piece_at = piece_state+7
        ldy piece_at
        iny
        tya
        rts
.endproc

; Deals the next item.
; In:       nothing
; Out:      A = 0 to 6
; Clobbers: A, Y, flags
; Bytes:    57
; Cycles:   930 at worst, about 140 on average
.export piece_next
.proc piece_next
saved_x = nespick_temp
piece_items = piece_state
piece_at = piece_state+7
        stx saved_x
        ldx piece_at
        lda piece_items,x
        cpx #$02
        bcs @at_least
        ldx piece_at
        bne @not_zero
        ldx #$07
        stx piece_at
@at_least:
        sta nespick_temp+1
@again:
        jsr rng_next
        and rng_masks-1,x
        cmp piece_at
        bcs @again
        ldy <(piece_items-1),x
        tax
        lda piece_items,x
        sty piece_items,x
        ldx piece_at
        sta <(piece_items-1),x
        dex
        stx piece_at
        ldx saved_x
        lda nespick_temp+1
        rts
@not_zero:
        ldx #$00
        stx piece_at
        ldx saved_x
        tay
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
; Bytes:    24
; Cycles:   162 at worst, about 159 on average
.export rng_seed
.proc rng_seed
rng_low = rng_state
rng_high = rng_state+1
        stx rng_low
        sta rng_high
        jsr rng_next
        eor rng_high
        sta rng_high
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
; Bytes:    17
; Cycles:   96 at worst, about 94 on average
.export side_init
.proc side_init
side_previous = side_state
        txa
        bne @not_zero
        tay
        beq @done ; always
@not_zero:
        ldy #$01
@done:
        jsr rng_next
        and #$03
        sta side_previous,y
        rts
.endproc

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    29
; Cycles:   561 at worst, about 132 on average
.export side_next
.proc side_next
side_previous = side_state
        txa
        bne @not_zero
        tay
        beq @again ; always
@not_zero:
        ldy #$01
@again:
        jsr rng_next
        and #$03
        cmp #$03
        bcs @again
        cmp side_previous,y
        bne @done
        lda #$03
@done:
        sta side_previous,y
        tay
        rts
.endproc

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    61
; Cycles:   1150 at worst, about 278 on average
.export victim_next
.proc victim_next
saved_x = nespick_temp
        stx saved_x
        ldx #$08
        ldy #$00
@loop:
        lda a:.loword(alive-1),x
        beq @zero
        iny
@zero:
        dex
        bne @loop
        cpy #$02
        bcs @at_least
        tya
        beq @done
        bne @next ; always
@at_least:
        sty nespick_temp+1
@again:
        jsr rng_next
        and rng_masks-1,y
        cmp nespick_temp+1
        bcs @again
        tax
@next:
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
.endproc
; It runs on into the rts below.

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    0
; Cycles:   12 at worst, about 12 on average
.export victim_init
.proc victim_init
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

.ifndef NESPICK_ITEMS
NESPICK_ITEMS = 1
; The items that have names.
piece_I = 0
piece_J = 1
piece_L = 2
piece_O = 3
piece_S = 4
piece_T = 5
piece_Z = 6
.endif
.export piece_I: zeropage
.export piece_J: zeropage
.export piece_L: zeropage
.export piece_O: zeropage
.export piece_S: zeropage
.export piece_T: zeropage
.export piece_Z: zeropage

; The names that nespick.h uses. They take no bytes.
.exportzp _rng_state := rng_state
.export _rng_seed := rng_seed
.export _rng_next_ := rng_next
.exportzp _piece_state := piece_state
.export _piece_init := piece_init
.export _piece_next_ := piece_next
.export _piece_peek_ := piece_peek
.export _piece_left_ := piece_left
.export _side_state := side_state
.export _side_init_ := side_init
side_init_ = side_init
.export side_init_
.export _side_next_ := side_next
side_next_ = side_next
.export side_next_
.export _victim_state := victim_state
.export _victim_init := victim_init
.export _victim_next_ := victim_next
