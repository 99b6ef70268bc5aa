; Made by nespick 0.1.0. To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; rng: the generator fair16, fast profile
; piece: bag: items = ["I", "J", "L", "O", "S", "T", "Z"]
; side: no-repeat: count = 4, instances = 2
; victim: choose: array = "alive", count = 8
;
; Takes 544 bytes of ROM (280 code, 264 data), 2 of RAM, 12 of zero page.
; Routines assume nothing about registers or flags on entry, and need no start-up code.
; Each leaves X unchanged, except to give a result there.
; They are not re-entrant: an interrupt needs its own copy, made with `prefix`.
; Cycles include jsr and rts. The worst case holds wherever code and data lie.
;
; For NESASM. Include this in a bank that has room for all of it.
; Its variables are in nespick_zp.asm and nespick_ram.asm.
; The game defines alive.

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
; Bytes:    15
; Cycles:   32 at worst, about 32 on average
rng_next:
.rng_low = rng_state
.rng_high = rng_state+1
        lda <.rng_high
        tay
        eor <.rng_low
        sta <.rng_high
        lda rng_table,y
        sta <.rng_low
        eor #$80
        rts

; Starts afresh. It draws, so seed first.
; In:       nothing
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    39
; Cycles:   402 at worst, about 162 on average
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
; Bytes:    60
; Cycles:   447 at worst, about 92 on average
piece_next:
.saved_x = lib_temp
.piece_items = piece_state
.piece_at = piece_state+7
.rng_low = rng_state
.rng_high = rng_state+1
        stx <.saved_x
        ldx <.piece_at
        bne .again
        lda <.piece_items
        ldx #$07
        sta <lib_temp+1
        stx <.piece_at
.again:
        lda <.rng_high
        tay
        eor <.rng_low
        sta <.rng_high
        lda rng_table,y
        sta <.rng_low
        and rng_masks-1,x
        cmp <.piece_at
        bcs .again
        ldy <LOW(.piece_items-1),x
        tax
        lda <.piece_items,x
        sty <.piece_items,x
        ldx <.piece_at
        sta <LOW(.piece_items-1),x
        cpx #$07
        beq .same
        lda <.piece_items,x
.loop:
        dex
        stx <.piece_at
        ldx <.saved_x
        rts
.same:
        lda <lib_temp+1
        bcs .loop ; always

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
; Bytes:    37
; Cycles:   305 at worst, about 294 on average
rng_seed:
.rng_low = rng_state
.rng_high = rng_state+1
        ldy #$08
        sta <.rng_low
        txa
        sty <lib_temp
.loop:
        asl <.rng_low
        tay
        adc <.rng_low
        cpy #$80
        eor <lib_temp
        sta <.rng_low
        tya
        rol a
        eor <.rng_low
        dec <lib_temp
        bne .loop
        sta <.rng_high
        ora <.rng_low
        bne .done
        lda #$01
        sta <.rng_low
.done:
        rts

; Starts afresh. It draws, so seed first.
; In:       X = instance (0 to 1; a higher number means 1)
; Out:      nothing
; Clobbers: A, Y, flags
; Bytes:    19
; Cycles:   63 at worst, about 62 on average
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
; Bytes:    39
; Cycles:   270 at worst, about 68 on average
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
        tay
        eor <.rng_low
        sta <.rng_high
        lda rng_table,y
        sta <.rng_low
        and #$03
        cmp #$03
        bcs .again
        cmp .side_previous,x
        bne .done
        lda #$03
.done:
        sta .side_previous,x
        ldx <.saved_x
        rts

; Does nothing, as there is no state.
; In:       nothing
; Out:      nothing
; Clobbers: flags
; Bytes:    1
; Cycles:   12 at worst, about 12 on average
victim_init:
        rts

; Picks evenly an entry of alive that is not 0.
; In:       nothing
; Out:      A = its index, or 255 for none
; Clobbers: A, Y, flags
; Bytes:    64
; Cycles:   663 at worst, about 229 on average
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
        sta <lib_temp+1
.again:
        lda <.rng_high
        tax
        eor <.rng_low
        sta <.rng_high
        lda rng_table,x
        sta <.rng_low
        and rng_masks-1,y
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
        lda #$FF
        ldx <.saved_x
        rts
.zero3:
        dey
        tya
        ldx <.saved_x
        rts

; The next low byte, for each high byte.
        .ds (256 - (* & 255)) & 255
rng_table:
        .db $00,$10,$20,$30,$40,$50,$60,$70,$80,$90,$A0,$B0,$C0,$D0,$E0,$F0
        .db $0D,$1D,$2D,$3D,$4D,$5D,$6D,$7D,$8D,$9D,$AD,$BD,$CD,$DD,$ED,$FD
        .db $B3,$A3,$93,$83,$F3,$E3,$D3,$C3,$33,$23,$13,$03,$73,$63,$53,$43
        .db $BE,$AE,$9E,$8E,$FE,$EE,$DE,$CE,$3E,$2E,$1E,$0E,$7E,$6E,$5E,$4E
        .db $27,$37,$07,$17,$67,$77,$47,$57,$A7,$B7,$87,$97,$E7,$F7,$C7,$D7
        .db $2A,$3A,$0A,$1A,$6A,$7A,$4A,$5A,$AA,$BA,$8A,$9A,$EA,$FA,$CA,$DA
        .db $94,$84,$B4,$A4,$D4,$C4,$F4,$E4,$14,$04,$34,$24,$54,$44,$74,$64
        .db $99,$89,$B9,$A9,$D9,$C9,$F9,$E9,$19,$09,$39,$29,$59,$49,$79,$69
        .db $5F,$4F,$7F,$6F,$1F,$0F,$3F,$2F,$DF,$CF,$FF,$EF,$9F,$8F,$BF,$AF
        .db $52,$42,$72,$62,$12,$02,$32,$22,$D2,$C2,$F2,$E2,$92,$82,$B2,$A2
        .db $EC,$FC,$CC,$DC,$AC,$BC,$8C,$9C,$6C,$7C,$4C,$5C,$2C,$3C,$0C,$1C
        .db $E1,$F1,$C1,$D1,$A1,$B1,$81,$91,$61,$71,$41,$51,$21,$31,$01,$11
        .db $78,$68,$58,$48,$38,$28,$18,$08,$F8,$E8,$D8,$C8,$B8,$A8,$98,$88
        .db $75,$65,$55,$45,$35,$25,$15,$05,$F5,$E5,$D5,$C5,$B5,$A5,$95,$85
        .db $CB,$DB,$EB,$FB,$8B,$9B,$AB,$BB,$4B,$5B,$6B,$7B,$0B,$1B,$2B,$3B
        .db $C6,$D6,$E6,$F6,$86,$96,$A6,$B6,$46,$56,$66,$76,$06,$16,$26,$36

; For each number, the fewest low bits that can hold it.
rng_masks:
        .db $00,$01,$03,$03,$07,$07,$07,$07
