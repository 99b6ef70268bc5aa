; A pool of 256 to 1,024 free cells. Cells and slots are words, passed in A and X.
; Each pointer's low byte is that of its array, so that Y can be the index's.

.macro wide_names
AREA = WIDTH * HEIGHT
cells = state
marks = state + 2 * AREA
len = state + 4 * AREA
empties = len + 2
in_cells = wide_scratch
in_marks = wide_scratch + 2
in_board = wide_scratch + 4
cell = wide_scratch + 6
slot = wide_scratch + 8
other = wide_scratch + 10
owed = wide_scratch + 12
mask = scratch
first = scratch + 1
tries = scratch + 2
.endmacro

.macro aim pointer, start
        lda #<(start)
        sta pointer
.endmacro

; Points (pointer),y at the word of index A and X. It keeps X, and clears the carry.
.macro point pointer, start
        asl
        tay
        txa
        rol
        adc #>(start)
        sta pointer+1
.endmacro

; The same for the index in memory. It keeps X.
.macro point_by index, pointer, start
        lda index
        asl
        tay
        lda index+1
        rol
        adc #>(start)
        sta pointer+1
.endmacro

.macro decrement word
        .local low_only
        lda word
        bne low_only
        dec word+1
low_only:
        dec word
.endmacro

.macro increment word
        .local done
        inc word
        bne done
        inc word+1
done:
.endmacro

.macro unless_on_board target
        .local inside
        cpx #>AREA
        bcc inside
        bne target
        cmp #<AREA
        bcs target
inside:
.endmacro

; X = the first byte under `bits`, and A = the second.
.macro draw_word bits
        draw
        and bits
    .if ::BY_X && .defined(SELDOM)
        sta first
        draw
        ldx first
    .else
        tax
        draw
    .endif
.endmacro

; A and X = a value below the word at `count`, which is not 0.
.macro draw_below_word count
        .local several, short, found, again, wide, large, done
        lda count
        sec
        sbc #1
        tay
        lda count+1
        sbc #0
        bne wide
        tax
        tya
        bne several
        jmp done
several:
        sta first
        smear_into mask
short:  draw
        and mask
    .if ::BY_X
        ldx #0
    .endif
        cmp first
        bcc found
        beq found
        redraw_if_carry short, 1
    .if ::INLINE && (::INDEXED = 0) && (.defined(SELDOM) = 0)
found:  jmp done                        ; too far for a branch
    .else
found = done
    .endif
wide:
    .if AREA <= 512
again:  draw_word #1
    .else
        ora #1
        sta mask
again:  draw_word mask
    .endif
        cpx count+1
        bcc done
        bne large
        cmp count
large:  redraw_if_carry again, 1
done:
.endmacro

; Reads the cell at (in_cells),y into Y and X, and its square into A. The carry must be clear.
.macro read_square
        iny
        lda (in_cells),y
        tax
        adc #>array
        sta in_board+1
        dey
        lda (in_cells),y
        tay
        lda (in_board),y
.endmacro

; Clears the mark of the cell in A and X.
.macro unmark
        point in_marks, marks
        lda #0
        sta (in_marks),y
        iny
        sta (in_marks),y
.endmacro

; Marks the cell in A and X as being in the slot at `place`.
.macro mark_with place
        point in_marks, marks
        lda place
        eor #$FF
        sta (in_marks),y
        iny
        lda place+1
        eor #$FF
        sta (in_marks),y
.endmacro

; Drops the filled cell in Y and X from `slot`, and goes to `next`.
.macro wide_drop next
        .local moves
        aim in_marks, marks
        tya
        unmark
        decrement len
        lda len
        cmp slot
        bne moves
        ldx len+1
        cpx slot+1
        bne moves
        jmp next
moves:  ldx len+1
        point in_cells, cells
        lda (in_cells),y
        sta cell
        iny
        lda (in_cells),y
        tax
        point_by slot, in_cells, cells
        txa
        iny
        sta (in_cells),y
        dey
        lda cell
        sta (in_cells),y
        mark_with slot
        jmp next
.endmacro

.macro give_none
        lda #255
        tax
        return
.endmacro

.macro wide_cells_init
        wide_names
SELDOM = 1
        enter 1, 1
        aim in_cells, cells
        aim other, cells - 2
        aim in_marks, marks
        aim in_board, array
        lda #>array
        sta in_board+1
        ldy #0
        sty slot
        sty slot+1
        sty cell+1
survey: sty cell
        lda (in_board),y
        beq empty
        tya
        ldx cell+1
        unmark
        jmp next
empty:  increment slot
        draw_below_word slot
        point in_cells, cells
        sty first
        lda (in_cells),y
        tax
        iny
        lda (in_cells),y
        sta mask
        point_by slot, other, cells - 2
        txa
        sta (other),y
        iny
        lda mask
        sta (other),y
        ldy first
        lda cell
        sta (in_cells),y
        iny
        lda cell+1
        sta (in_cells),y
next:   ldy cell
        iny
        bne same_page
        inc cell+1
        inc in_board+1
same_page:
        cpy #<AREA
        bne more
        lda cell+1
        cmp #>AREA
        beq listed
more:   jmp survey
listed: sty cell
        lda slot
        sta len
        sta empties
        lda slot+1
        sta len+1
        sta empties+1
clear:  lda cell
        cmp slot
        bne wipe
        ldx cell+1
        cpx slot+1
        beq mark
wipe:   decrement cell
        point_by cell, in_cells, cells
        lda #0
        sta (in_cells),y
        iny
        sta (in_cells),y
        bne clear
mark:   lda slot
        bne low_only
        dec slot+1
        bmi done
low_only:
        dec slot
        point_by slot, in_cells, cells
        iny
        lda (in_cells),y
        tax
        dey
        lda (in_cells),y
        mark_with slot
        bne mark
done:   return
.endmacro

.macro wide_cells_filled
        wide_names
        unless_on_board done
        lda empties
        bne low_only
        lda empties+1
        beq done
        dec empties+1
low_only:
        dec empties
done:   rts
.endmacro

.macro wide_cells_freed
        wide_names
        cpx #>AREA
        bcc inside
        bne outside
        cmp #<AREA
        bcc inside
outside:
        rts
inside: enter 1, 1
        sta cell
        stx cell+1
        ldy #<cells
        sty in_cells
        ldy #<marks
        sty in_marks
        point in_marks, marks
        iny
        lda (in_marks),y
        bne listed
        lda len
        sta slot
        ldx len+1
        stx slot+1
        point in_cells, cells
        lda cell
        sta (in_cells),y
        iny
        lda cell+1
        sta (in_cells),y
        increment len
        jmp chosen
listed: eor #$FF
        tax
        dey
        lda (in_marks),y
        eor #$FF
        sta slot
        stx slot+1
chosen: lda len
        ora len+1
        bne some                        ; only so that its worst case can be worked out
        return
some:   draw_below_word len
        sta other
        stx other+1
        lda cell
        ldx cell+1
        mark_with other
        point_by other, in_cells, cells
        lda (in_cells),y
        sta other
        lda cell
        sta (in_cells),y
        iny
        lda (in_cells),y
        tax
        lda cell+1
        sta (in_cells),y
        point_by slot, in_cells, cells
        txa
        iny
        sta (in_cells),y
        dey
        lda other
        sta (in_cells),y
        mark_with slot
        lda empties
        cmp #<AREA
        lda empties+1
        sbc #>AREA
        bcs done
        increment empties
done:   return
.endmacro

.macro wide_cells_next
        wide_names
        enter 0, 1
        aim in_cells, cells - 2
        aim in_board, array
walk:   ldx len+1
        lda len
        bne some
        cpx #0
        beq none
some:   point in_cells, cells - 2
        read_square
        bne stale
        tya
        return
stale:  aim in_marks, marks
        tya
        unmark
        decrement len
        jmp walk
none:   give_none
.endmacro

.macro wide_cells_pick
        wide_names
        enter 0, 1
        aim in_cells, cells
        aim in_board, array
retry:  lda len
        ora len+1
        bne some
        give_none
some:   draw_below_word len
        sta slot
        stx slot+1
        point in_cells, cells
        read_square
        bne stale
        tya
        return
stale:  wide_drop retry
.endmacro

.macro wide_cells_open
        wide_names
SELDOM = 1
        enter 0, 1
        sta tries
        aim in_cells, cells
        lda len
        sta slot
        lda len+1
        sta slot+1
        lda #<AREA
        sta owed
        lda #>AREA
        sta owed+1
owe:    lda tries
        beq gamble
        dec tries
        lda owed
        sec
        sbc empties
        sta owed
        tax
        lda owed+1
        sbc empties+1
        sta owed+1
        bcc paid
        ora owed
        bne owe
paid:   txa
        clc
        adc #<AREA
        sta owed
        lda owed+1
        adc #>AREA
        jmp test
gamble: lda #<AREA
        sec
        sbc owed
        sta other
        lda #>AREA
        sbc owed+1
        sta other+1
        ora other
        beq none
again:  draw_word {#MASK_FOR {>(AREA - 1)}}
        unless_on_board again
        cmp other
        txa
        sbc other+1
        bcc won
none:   give_none
won:    lda #<AREA
        sta owed
        lda #>AREA
test:   sta owed+1
walk:   lda slot
        bne low_only
        dec slot+1
        bmi none
low_only:
        dec slot
        aim in_board, array
        point_by slot, in_cells, cells
        read_square
        bne stale
        aim in_board, edges
        txa
        clc
        adc #>edges
        sta in_board+1
        lda (in_board),y
        bne closed
        sty cell
        tya
        adc #<(array - WIDTH - 1)
        sta in_board
        txa
        adc #>(array - WIDTH - 1)
        sta in_board+1
        ldy #0
        lda (in_board),y
        .repeat 8, later
place .set later + 1
          .if place <> 4
        ldy #place / 3 * WIDTH + place .mod 3
        ora (in_board),y
          .endif
        .endrepeat
        bne closed
        lda cell
        return
closed: jmp owe
stale:  wide_drop walk
edges:  .repeat AREA, square
        .byte square < WIDTH || square >= AREA - WIDTH || (square + 1) .mod WIDTH < 2
        .endrepeat
.endmacro
