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
; Link with -mreserve-zp=12, or the compiler may use up the zero page.

.pushsection .text

.section .zp.bss.nespick,"zaw",@nobits

; +0 rng_low, +1 rng_high
.global rng_state
rng_state: .zero 2

; +0 piece_items (7 bytes), +7 piece_at
.global piece_state
piece_state: .zero 8

; Scratch, used only during a call.
nespick_temp: .zero 2

.section .bss.nespick,"aw",@nobits

; +0 side_previous
.global side_state
side_state: .zero 2
.global victim_state
victim_state:

.section .rodata.nespick,"a",@progbits

; For each number, the fewest low bits that can hold it.
rng_masks:
        .byte $00,$01,$03,$03,$07,$07,$07,$07

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    44
; Cycles:   67 at worst, about 67 on average
.section .text.nespick,"ax",@progbits
.global rng_next
rng_next:
        lda mos8(rng_state+1)
        asl
        bcs .Lrng_next_carry
        eor #$5F
.Lrng_next_carry:
        eor mos8(rng_state)
        sta mos8(rng_state+1)
        eor mos8(rng_state)
        sta mos8(rng_state)
        asl
        adc #$D5
        eor #$15
        asl
        adc #$D3
        eor #$15
        asl
        adc #$4D
        eor #$AD
        asl
        adc #$AD
        eor #$A6
        asl
        adc #$5D
        eor #$5A
        asl
        adc #$DB
        rts

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   572 at worst, about 201 on average
.global piece_init
piece_init:
        stx mos8(nespick_temp)
        ldy #$06
        ldx #$00
.Lpiece_init_loop:
        sty mos8(piece_state),x
        inx
        dey
        bpl .Lpiece_init_loop
        lda #$06
        sta mos8(piece_state+7)
.Lpiece_init_again:
        jsr rng_next
        and #$07
        cmp #$07
        bcs .Lpiece_init_again
        sta mos8(piece_state+6)
        eor #$FF
        adc #$07
        tax
        lda #$00
        sta mos8(piece_state),x
        ldx mos8(nespick_temp)
        rts

; Says how many deals this round has left.
; In:       nothing
; Out:      A = 1 to 7
; Clobbers: A, Y, flags
; Bytes:    5
; Cycles:   19 at worst, about 19 on average
.global piece_left
piece_left:
        ldy mos8(piece_state+7)
        iny
        tya
        rts

; Deals the next item.
; In:       nothing
; Out:      A = 0 to 6
; Clobbers: A, Y, flags
; Bytes:    57
; Cycles:   930 at worst, about 140 on average
.global piece_next
piece_next:
        stx mos8(nespick_temp)
        ldx mos8(piece_state+7)
        lda mos8(piece_state),x
        cpx #$02
        bcs .Lpiece_next_at_least
        ldx mos8(piece_state+7)
        bne .Lpiece_next_not_zero
        ldx #$07
        stx mos8(piece_state+7)
.Lpiece_next_at_least:
        sta mos8(nespick_temp+1)
.Lpiece_next_again:
        jsr rng_next
        and rng_masks-1,x
        cmp mos8(piece_state+7)
        bcs .Lpiece_next_again
        ldy mos16lo(piece_state-1),x
        tax
        lda mos8(piece_state),x
        sty mos8(piece_state),x
        ldx mos8(piece_state+7)
        sta mos16lo(piece_state-1),x
        dex
        stx mos8(piece_state+7)
        ldx mos8(nespick_temp)
        lda mos8(nespick_temp+1)
        rts
.Lpiece_next_not_zero:
        ldx #$00
        stx mos8(piece_state+7)
        ldx mos8(nespick_temp)
        tay
        rts

; Shows the next item, and changes nothing.
; In:       nothing
; Out:      A = the item
; Clobbers: A, Y, flags
; Bytes:    6
; Cycles:   20 at worst, about 19 on average
.global piece_peek
piece_peek:
        ldy mos8(piece_state+7)
        lda piece_state,y
        rts

; Starts the sequence from any number, such as a count of frames.
; In:       A (low), X (high) = seed
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    24
; Cycles:   162 at worst, about 159 on average
.global rng_seed
rng_seed:
        stx mos8(rng_state)
        sta mos8(rng_state+1)
        jsr rng_next
        eor mos8(rng_state+1)
        sta mos8(rng_state+1)
        lda mos8(rng_state)
        eor #$5F
        ora mos8(rng_state+1)
        bne .Lrng_seed_not_zero
        sta mos8(rng_state)
.Lrng_seed_not_zero:
        jmp rng_next

; Starts afresh. It draws, so seed first.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    17
; Cycles:   96 at worst, about 94 on average
.global side_init
side_init:
        txa
        bne .Lside_init_not_zero
        tay
        beq .Lside_init_done ; always
.Lside_init_not_zero:
        ldy #$01
.Lside_init_done:
        jsr rng_next
        and #$03
        sta side_state,y
        rts

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    29
; Cycles:   561 at worst, about 132 on average
.global side_next
side_next:
        txa
        bne .Lside_next_not_zero
        tay
        beq .Lside_next_again ; always
.Lside_next_not_zero:
        ldy #$01
.Lside_next_again:
        jsr rng_next
        and #$03
        cmp #$03
        bcs .Lside_next_again
        cmp side_state,y
        bne .Lside_next_done
        lda #$03
.Lside_next_done:
        sta side_state,y
        tay
        rts

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    61
; Cycles:   1150 at worst, about 278 on average
.global victim_next
victim_next:
        stx mos8(nespick_temp)
        ldx #$08
        ldy #$00
.Lvictim_next_loop:
        lda mos16(alive-1),x
        beq .Lvictim_next_zero
        iny
.Lvictim_next_zero:
        dex
        bne .Lvictim_next_loop
        cpy #$02
        bcs .Lvictim_next_at_least
        tya
        beq .Lvictim_next_done
        bne .Lvictim_next_next ; always
.Lvictim_next_at_least:
        sty mos8(nespick_temp+1)
.Lvictim_next_again:
        jsr rng_next
        and rng_masks-1,y
        cmp mos8(nespick_temp+1)
        bcs .Lvictim_next_again
        tax
.Lvictim_next_next:
        inx
        ldy #$08
.Lvictim_next_loop2:
        lda mos16(alive-1),y
        beq .Lvictim_next_zero2
        dex
        beq .Lvictim_next_zero3
.Lvictim_next_zero2:
        dey
        bne .Lvictim_next_loop2
.Lvictim_next_done:
        ldx mos8(nespick_temp)
        lda #$FF
        rts
.Lvictim_next_zero3:
        dey
        ldx mos8(nespick_temp)
        tya
; It runs on into the rts below.

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    0
; Cycles:   12 at worst, about 12 on average
.global victim_init
victim_init:
        rts

.popsection

.ifndef rng_state_size
rng_state_size = 2
.endif
.global rng_state_size
.ifndef piece_state_size
piece_state_size = 8
.endif
.global piece_state_size
.ifndef side_state_size
side_state_size = 2
.endif
.global side_state_size
.ifndef victim_state_size
victim_state_size = 0
.endif
.global victim_state_size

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
.global piece_I
.global piece_J
.global piece_L
.global piece_O
.global piece_S
.global piece_T
.global piece_Z

; The names that nespick.h uses. They take no bytes.
side_init_ = side_init
.global side_init_
side_next_ = side_next
.global side_next_
