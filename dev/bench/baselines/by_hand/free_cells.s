; A pool of up to 255 free cells. `array` is the board. `counts`, if defined, is another place for
; the state's last two bytes.

.macro pool_names
AREA = WIDTH * HEIGHT
cells = state
marks = state + AREA
.ifndef counts
counts = state + 2 * AREA
.endif
len = counts
empties = counts + 1
cell = scratch
slot = scratch + 1
.endmacro

.macro free_cells_init
        pool_names
listed = scratch + 2
        enter 1, 1
        ldx #0
        stx listed
        ldy #0
survey: lda array,y
        bne filled
        sty cell
        inx
        stx listed
        draw_among {masks-1,x}, listed, AREA
        tay
        lda cells,y
        sta cells-1,x
        lda cell
        sta cells,y
        tay
next:   iny
        cpy #AREA
        bne survey
        stx len
        stx empties
        lda #0
clear:  cpx #AREA
        beq mark
        sta cells,x
        inx
        bne clear
filled: lda #0
        sta marks,y
        beq next
mark:   ldx listed
        beq done
again:  ldy cells-1,x
        dex
        txa
        eor #$FF
        sta marks,y
        txa
        bne again
done:   return
        mask_table AREA
.endmacro

.macro free_cells_filled
        pool_names
        cmp #AREA
        bcs done
        lda empties
        beq done
        dec empties
done:   rts
.endmacro

.macro free_cells_freed
        pool_names
        enter 1, 1
        cmp #AREA
        bcs done
        tay
        lda marks,y
        bne listed
        ldx len
        inc len
        stx slot
        tya
        sta cells,x
chosen: sta cell
        draw_among {masks,x}, len, AREA
        tax
        eor #$FF
        ldy cell
        sta marks,y
        tya
        ldy cells,x
        sta cells,x
        ldx slot
        tya
        sta cells,x
        txa
        eor #$FF
        sta marks,y
        lda empties
        cmp #AREA
        bcs done
        inc empties
done:   return
listed: ldx len
        beq done                        ; only so that its worst case can be worked out
        dex
        eor #$FF
        cmp len
        bcc inside
        txa                             ; a mark from an earlier release
inside: sta slot
        tay
        lda cells,y
        jmp chosen
        mask_table AREA
.endmacro

; Drops the filled cell Y from slot X, and keeps X.
.macro drop
        .local dropped
        lda #0
        sta marks,y
        dec len
        cpx len
        beq dropped
        ldy len
        lda cells,y
        sta cells,x
        tay
        txa
        eor #$FF
        sta marks,y
dropped:
.endmacro

.macro free_cells_next
        pool_names
        enter 1, 1
        ldx len
        beq none
walk:   ldy cells-1,x
        lda array,y
        beq found
        lda #0
        sta marks,y
        dex
        bne walk
none:   ldy #255
found:  stx len
        give tya, , 1
.endmacro

; As `free_cells_next`, but it passes over the cells that the table `pick_rejected` marks.
.macro free_cells_filter
        pool_names
        enter 1, 1
        ldx len
        beq none
walk:   ldy cells-1,x
        lda array,y
        bne stale
        lda pick_rejected,y
        bne on
        give tya, , 1
stale:  dex
        drop
        inx
on:     dex
        bne walk
none:   give {lda #255}
.endmacro

.macro free_cells_pick
        pool_names
        enter 1, 1
retry:  ldx len
        beq none
        draw_among {masks-1,x}, len, AREA
        tax
        ldy cells,x
        lda array,y
        bne stale
        give tya, , 1
stale:  drop
        jmp retry
none:   give {lda #255}
        mask_table AREA
.endmacro

.macro free_cells_open
        pool_names
SELDOM = 1
tries = scratch + 2
left = scratch + 3
        enter 1, 1
        sta tries
        ldx len
        lda #AREA                       ; what is owed for the next test
owe:    ldy tries
        beq gamble
spend:  cmp empties
        beq paid
        bcc paid
        sbc empties
        dey
        bne spend
gamble: sty tries
        eor #$FF
        sec
        adc #AREA
        beq none
        sta left
        stx slot
        draw_below AREA
        ldx slot
        cmp left
        lda #AREA
        bcc test
none:   give {lda #255}
paid:   dey
        sty tries
        sec
        sbc empties
        clc
        adc #AREA
test:   sta left
walk:   txa
        beq none
        dex
        ldy cells,x
        lda array,y
        bne stale
        lda edges,y
        bne closed
        .repeat 9, place
          .if place <> 4
        ora array + (place / 3 - 1) * WIDTH + place .mod 3 - 1,y
          .endif
        .endrepeat
        bne closed
        give tya, , 1
closed: lda left
        jmp owe
stale:  drop
        jmp walk
edges:  .repeat AREA, place
        .byte place < WIDTH || place >= AREA - WIDTH || (place + 1) .mod WIDTH < 2
        .endrepeat
.endmacro
