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
;
; For NESASM. Include this in a bank that has room for all of it.
; Its variables are in nespick_zp.asm and nespick_ram.asm.
; The game defines alive.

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
; Bytes:    18
; Cycles:   36 at worst, about 36 on average
rng_next:
.rng_low = rng_state
.rng_high = rng_state+1
        lda <.rng_high
        asl a
        bcs .carry
        eor #$5F
.carry:
        tay
        eor <.rng_low
        sta <.rng_high
        lda rng_table,y
        sty <.rng_low
        rts

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   386 at worst, about 166 on average
piece_init:
.saved_x = lib_temp
.piece_items = piece_state
.piece_at = piece_state+7
        ldy #$00
        stx <.saved_x
        ldx #$06
.loop:
        stx <.piece_items,y
        iny
        dex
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

; Deals the next item.
; In:       nothing
; Out:      A = 0 to 6
; Clobbers: A, Y, flags
; Bytes:    58
; Cycles:   457 at worst, about 102 on average
piece_next:
.saved_x = lib_temp+1
.piece_items = piece_state
.piece_at = piece_state+7
.rng_low = rng_state
.rng_high = rng_state+1
        stx <.saved_x
        ldx <.piece_at
        ldy <.piece_items,x
        txa
        bne .not_zero
        ldx #$07
        stx <.piece_at
.not_zero:
        sty <lib_temp
.again:
        lda <.rng_high
        asl a
        bcs .carry
        eor #$5F
.carry:
        tay
        eor <.rng_low
        sta <.rng_high
        lda rng_table,y
        and rng_masks-1,x
        sty <.rng_low
        cmp <.piece_at
        bcs .again
        dex
        ldy <.piece_items,x
        stx <.piece_at
        tax
        lda <.piece_items,x
        sty <.piece_items,x
        ldx <.piece_at
        sta <.piece_items,x
        ldx <.saved_x
        lda <lib_temp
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
; Bytes:    33
; Cycles:   208 at worst, about 202 on average
rng_seed:
.saved_x = lib_temp
.rng_low = rng_state
.rng_high = rng_state+1
        sta <.rng_low
        stx <.rng_high
        stx <.saved_x
        ldx #$03
.loop:
        jsr rng_next
        eor <.rng_high
        dex
        sta <.rng_high
        bne .loop
        ldx <.saved_x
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
; Bytes:    19
; Cycles:   67 at worst, about 65 on average
side_init:
.saved_x = lib_temp
.side_previous = side_state
        stx <.saved_x
        cpx #$02
        bcc .below
        ldx #$01
.below:
        jsr rng_next
        and #$03
        sta .side_previous,x
        ldx <.saved_x
        rts

; Picks any value but the last one.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      A = 0 to 3
; Clobbers: A, Y, flags
; Bytes:    45
; Cycles:   262 at worst, about 77 on average
side_next:
.saved_x = lib_temp
.rng_low = rng_state
.rng_high = rng_state+1
.side_previous = side_state
        stx <.saved_x
        cpx #$02
        bcc .again
        ldx #$01
.again:
        lda <.rng_high
        asl a
        bcs .carry
        eor #$5F
.carry:
        tay
        eor <.rng_low
        sta <.rng_high
        sty <.rng_low
        lda rng_table,y
        and #$03
        cmp #$03
        bcs .again
        cmp .side_previous,x
        bne .done
        lda #$03
.done:
        sta .side_previous,x
        ldx <.saved_x
        tay
        rts

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    1
; Cycles:   12 at worst, about 12 on average
victim_init:
        rts

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    70
; Cycles:   647 at worst, about 236 on average
victim_next:
.saved_x = lib_temp
.rng_low = rng_state
.rng_high = rng_state+1
        ldy #$00
        stx <.saved_x
        ldx #$08
.loop:
        lda $FFFF&(alive-1),x
        beq .zero
        iny
.zero:
        dex
        bne .loop
        tya
        beq .done
        ldx rng_masks-1,y
        sta <lib_temp+1
.again:
        lda <.rng_high
        asl a
        bcs .carry
        eor #$5F
.carry:
        tay
        eor <.rng_low
        sta <.rng_high
        sty <.rng_low
        txa
        and rng_table,y
        cmp <lib_temp+1
        bcs .again
        tax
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
        rts

; The byte that is drawn, for each new low byte.
        .ds (256 - (* & 255)) & 255
rng_table:
        .db $87,$C7,$19,$53,$9A,$DA,$65,$0F,$4F,$25,$9C,$A6,$50,$61,$9B,$A5
        .db $21,$5C,$66,$10,$E6,$8F,$72,$B1,$EC,$2B,$8D,$D8,$A3,$E4,$60,$9F
        .db $F6,$35,$6B,$B2,$F1,$32,$8E,$CD,$18,$57,$2A,$64,$17,$58,$23,$63
        .db $AA,$E9,$97,$CE,$0D,$4E,$29,$69,$A4,$E3,$75,$A0,$EB,$2C,$98,$D7
        .db $0E,$4D,$24,$6A,$A9,$EA,$76,$B5,$E0,$1F,$71,$AC,$DF,$20,$6C,$AB
        .db $F2,$31,$5F,$B6,$F5,$36,$A1,$54,$1B,$62,$13,$59,$94,$C8,$CF,$E1
        .db $E5,$90,$A2,$DC,$22,$5B,$08,$48,$7D,$BD,$07,$3D,$88,$D4,$1A,$3E
        .db $93,$D3,$FD,$47,$7E,$BE,$14,$DB,$99,$D9,$D0,$E2,$1C,$26,$FE,$5A
        .db $68,$BA,$F4,$3A,$73,$86,$AF,$F0,$45,$BC,$C6,$EF,$81,$BB,$C5,$41
        .db $7C,$6F,$B0,$05,$30,$0C,$03,$91,$D1,$C3,$0A,$43,$6D,$16,$52,$7F
        .db $BF,$11,$4B,$92,$D2,$B8,$F7,$2E,$6E,$B7,$EE,$37,$89,$CA,$ED,$44
        .db $84,$AD,$F8,$2D,$77,$C4,$4C,$4A,$8A,$0B,$51,$8C,$C0,$AE,$09,$38
        .db $78,$C9,$04,$49,$83,$00,$40,$95,$D5,$FF,$55,$80,$CC,$12,$56,$8B
        .db $CB,$15,$3F,$96,$D6,$C1,$F3,$3B,$82,$A8,$FA,$34,$5D,$70,$01,$06
        .db $2F,$C2,$FC,$42,$7B,$9D,$E7,$27,$5E,$B4,$DE,$28,$79,$B3,$DD,$39
        .db $74,$9E,$E8,$1E,$67,$B9,$FB,$33,$7A,$85,$02,$3C,$46,$A7,$F9,$1D

; For each number, the fewest low bits that can hold it.
rng_masks:
        .db $00,$01,$03,$03,$07,$07,$07,$07
