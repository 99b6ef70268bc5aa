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
;
; For WLA-DX. Include this in ROM, among the game's other routines.
; Its variables are in nespick_zp.asm and nespick_ram.asm.

; The items that have names.
.define piece_I 0 export
.define piece_J 1 export
.define piece_L 2 export
.define piece_O 3 export
.define piece_S 4 export
.define piece_T 5 export
.define piece_Z 6 export

.define rng_state_size 2 export
.define piece_state_size 8 export
.define side_state_size 2 export
.define victim_state_size 0 export

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    44
; Cycles:   67 at worst, about 67 on average
rng_next:
        lda.b rng_state+1
        asl a
        bcs @carry
        eor #$5F
@carry:
        eor.b rng_state
        sta.b rng_state+1
        eor.b rng_state
        sta.b rng_state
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

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   572 at worst, about 201 on average
piece_init:
        stx.b nespick_temp
        ldy #$06
        ldx #$00
@loop:
        sty.b piece_state,x
        inx
        dey
        bpl @loop
        lda #$06
        sta.b piece_state+7
@again:
        jsr rng_next
        and #$07
        cmp #$07
        bcs @again
        sta.b piece_state+6
        eor #$FF
        adc #$07
        tax
        lda #$00
        sta.b piece_state,x
        ldx.b nespick_temp
        rts

; Says how many deals this round has left.
; In:       nothing
; Out:      A = 1 to 7
; Clobbers: A, Y, flags
; Bytes:    5
; Cycles:   19 at worst, about 19 on average
piece_left:
        ldy.b piece_state+7
        iny
        tya
        rts

; Deals the next item.
; In:       nothing
; Out:      A = 0 to 6
; Clobbers: A, Y, flags
; Bytes:    57
; Cycles:   930 at worst, about 140 on average
piece_next:
        stx.b nespick_temp
        ldx.b piece_state+7
        lda.b piece_state,x
        cpx #$02
        bcs @at_least
        ldx.b piece_state+7
        bne @not_zero
        ldx #$07
        stx.b piece_state+7
@at_least:
        sta.b nespick_temp+1
@again:
        jsr rng_next
        and.w rng_masks-1,x
        cmp.b piece_state+7
        bcs @again
        ldy.b <(piece_state-1),x
        tax
        lda.b piece_state,x
        sty.b piece_state,x
        ldx.b piece_state+7
        sta.b <(piece_state-1),x
        dex
        stx.b piece_state+7
        ldx.b nespick_temp
        lda.b nespick_temp+1
        rts
@not_zero:
        ldx #$00
        stx.b piece_state+7
        ldx.b nespick_temp
        tay
        rts

; Shows the next item, and changes nothing.
; In:       nothing
; Out:      A = the item
; Clobbers: A, Y, flags
; Bytes:    6
; Cycles:   20 at worst, about 19 on average
piece_peek:
        ldy.b piece_state+7
        lda.w piece_state,y
        rts

; Starts the sequence from any number, such as a count of frames.
; In:       A (low), X (high) = seed
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    24
; Cycles:   162 at worst, about 159 on average
rng_seed:
        stx.b rng_state
        sta.b rng_state+1
        jsr rng_next
        eor.b rng_state+1
        sta.b rng_state+1
        lda.b rng_state
        eor #$5F
        ora.b rng_state+1
        bne @not_zero
        sta.b rng_state
@not_zero:
        jmp rng_next

; Starts afresh. It draws, so seed first.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    17
; Cycles:   96 at worst, about 94 on average
side_init:
        txa
        bne @not_zero
        tay
        beq @done ; always
@not_zero:
        ldy #$01
@done:
        jsr rng_next
        and #$03
        sta.w side_state,y
        rts

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    29
; Cycles:   561 at worst, about 132 on average
side_next:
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
        cmp.w side_state,y
        bne @done
        lda #$03
@done:
        sta.w side_state,y
        tay
        rts

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    61
; Cycles:   1150 at worst, about 278 on average
victim_next:
        stx.b nespick_temp
        ldx #$08
        ldy #$00
@loop:
        lda.w $FFFF&(alive-1),x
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
        sty.b nespick_temp+1
@again:
        jsr rng_next
        and.w rng_masks-1,y
        cmp.b nespick_temp+1
        bcs @again
        tax
@next:
        inx
        ldy #$08
@loop2:
        lda.w $FFFF&(alive-1),y
        beq @zero2
        dex
        beq @zero3
@zero2:
        dey
        bne @loop2
@done:
        ldx.b nespick_temp
        lda #$FF
        rts
@zero3:
        dey
        ldx.b nespick_temp
        tya
; It runs on into the rts below.

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    0
; Cycles:   12 at worst, about 12 on average
victim_init:
        rts

; For each number, the fewest low bits that can hold it.
rng_masks:
        .db $00,$01,$03,$03,$07,$07,$07,$07
