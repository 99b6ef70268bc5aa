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
; For NESASM. Include this in a bank that has room for all of it.
; Its variables are in nespick_zp.asm and nespick_ram.asm.

        .ifndef np_zp_end
        .fail ; include nespick_zp.asm before nespick.asm
        .endif
        .ifndef np_ram_end
        .fail ; include nespick_ram.asm before nespick.asm
        .endif

; The items that have names.
piece_I = 0
piece_J = 1
piece_L = 2
piece_O = 3
piece_S = 4
piece_T = 5
piece_Z = 6

; Draws a byte.
; In:       nothing
; Out:      A = 0 to 255
; Clobbers: A, Y, flags
; Bytes:    44
; Cycles:   67 at worst, about 67 on average
rng_next:
.rng_low = rng_state
.rng_high = rng_state+1
        lda <.rng_high
        asl a
        bcs .carry
        eor #$5F
.carry:
        eor <.rng_low
        sta <.rng_high
        eor <.rng_low
        sta <.rng_low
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
.saved_x = nespick_temp
.piece_items = piece_state
.piece_at = piece_state+7
        stx <.saved_x
        ldy #$06
        ldx #$00
.loop:
        sty <.piece_items,x
        inx
        dey
        bpl .loop
        lda #$06
        sta <.piece_at
.again:
        jsr rng_next
        and #$07
        cmp #$07
        bcs .again
        sta <.piece_items+6
        eor #$FF
        adc #$07
        tax
        lda #$00
        sta <.piece_items,x
        ldx <.saved_x
        rts

; Says how many deals this round has left.
; In:       nothing
; Out:      A = 1 to 7
; Clobbers: A, Y, flags
; Bytes:    5
; Cycles:   19 at worst, about 19 on average
piece_left:
.piece_at = piece_state+7
        ldy <.piece_at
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
.saved_x = nespick_temp
.piece_items = piece_state
.piece_at = piece_state+7
        stx <.saved_x
        ldx <.piece_at
        lda <.piece_items,x
        cpx #$02
        bcs .at_least
        ldx <.piece_at
        bne .not_zero
        ldx #$07
        stx <.piece_at
.at_least:
        sta <nespick_temp+1
.again:
        jsr rng_next
        and rng_masks-1,x
        cmp <.piece_at
        bcs .again
        ldy <LOW(.piece_items-1),x
        tax
        lda <.piece_items,x
        sty <.piece_items,x
        ldx <.piece_at
        sta <LOW(.piece_items-1),x
        dex
        stx <.piece_at
        ldx <.saved_x
        lda <nespick_temp+1
        rts
.not_zero:
        ldx #$00
        stx <.piece_at
        ldx <.saved_x
        tay
        rts

; Shows the next item, and changes nothing.
; In:       nothing
; Out:      A = the item
; Clobbers: A, Y, flags
; Bytes:    6
; Cycles:   20 at worst, about 19 on average
piece_peek:
.piece_items = piece_state
.piece_at = piece_state+7
        ldy <.piece_at
        lda .piece_items,y
        rts

; Starts the sequence from any number, such as a count of frames.
; In:       A (low), X (high) = seed
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    24
; Cycles:   162 at worst, about 159 on average
rng_seed:
.rng_low = rng_state
.rng_high = rng_state+1
        stx <.rng_low
        sta <.rng_high
        jsr rng_next
        eor <.rng_high
        sta <.rng_high
        lda <.rng_low
        eor #$5F
        ora <.rng_high
        bne .not_zero
        sta <.rng_low
.not_zero:
        jmp rng_next

; Starts afresh. It draws, so seed first.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    17
; Cycles:   96 at worst, about 94 on average
side_init:
.side_previous = side_state
        txa
        bne .not_zero
        tay
        beq .done ; always
.not_zero:
        ldy #$01
.done:
        jsr rng_next
        and #$03
        sta .side_previous,y
        rts

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    29
; Cycles:   561 at worst, about 132 on average
side_next:
.side_previous = side_state
        txa
        bne .not_zero
        tay
        beq .again ; always
.not_zero:
        ldy #$01
.again:
        jsr rng_next
        and #$03
        cmp #$03
        bcs .again
        cmp .side_previous,y
        bne .done
        lda #$03
.done:
        sta .side_previous,y
        tay
        rts

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    61
; Cycles:   1150 at worst, about 278 on average
victim_next:
.saved_x = nespick_temp
        stx <.saved_x
        ldx #$08
        ldy #$00
.loop:
        lda $FFFF&(alive-1),x
        beq .zero
        iny
.zero:
        dex
        bne .loop
        cpy #$02
        bcs .at_least
        tya
        beq .done
        bne .next ; always
.at_least:
        sty <nespick_temp+1
.again:
        jsr rng_next
        and rng_masks-1,y
        cmp <nespick_temp+1
        bcs .again
        tax
.next:
        inx
        ldy #$08
.loop2:
        lda $FFFF&(alive-1),y
        beq .zero2
        dex
        beq .zero3
.zero2:
        dey
        bne .loop2
.done:
        ldx <.saved_x
        lda #$FF
        rts
.zero3:
        dey
        ldx <.saved_x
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
