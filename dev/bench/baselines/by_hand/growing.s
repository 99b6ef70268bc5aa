; The lists that grow and shrink, up to a CAPACITY of 128. Their state is in the zero page.

.macro growing_names
count = state + CAPACITY
at = count + 1
started = count + 2
item = scratch
base = scratch + 1
left = scratch + 2
drawn = scratch + 3
end = scratch + 4
mask = scratch + 5
.endmacro

.macro base_in_x
    .if INSTANCES
        ldx base
    .endif
.endmacro

; Puts ITEMS - 1 down to 0 in the first slots, and 0 in the others.
.macro refill
        .local again
        count_down
    .if INSTANCES
        lda #ITEMS
        sta count - ITEMS,x
        lda #0
        ldy #CAPACITY - ITEMS
again:  sta state,x
        inx
        dey
    .else
        sty count
        txa
        ldx #CAPACITY - ITEMS
again:  sta state + ITEMS - 1,x
        dex
    .endif
        bne again
.endmacro

.macro give_count
        growing_names
        enter 0, INSTANCES
        offset_in_y
        field lda, count, y
        return_flagged 1
        offset_table
.endmacro

; Takes out the last entry equal to A, or gives 0. `drawn` is then its offset from `state`.
.macro take_out
        .local find, absent, found, down, test
    .if INSTANCES
        sta item
        find_base
        lda count,y
        beq absent
        add_base
        tax
        sta end
        lda item
find:   dex
        cmp state,x
        beq found
        cpx base
        bne find
absent: give {lda #0}
found:  lda count,y
        sbc #1
        sta count,y
        dec end
    .else
        ldx count
find:   dex
        bmi absent
        cmp state,x
        bne find
        dec count
    .endif
    .ifdef NEEDS_SLOT
        stx drawn
    .endif
        bcs test
    .if (INSTANCES = 0)
absent: give {lda #0}
    .endif
down:   lda state+1,x
        sta state,x
        inx
    .if INSTANCES
test:   cpx end
    .else
test:   cpx count
    .endif
        bne down
        lda #0
        sta state,x
.endmacro

.macro growing_lru_init
        growing_names
        enter 1, 1
        refill
        return
        offset_table
.endmacro

.macro growing_lru_count
        give_count
.endmacro

.macro growing_lru_next
        growing_names
        enter 1, 1
        find_base
        field ldx, count, y
        beq none
    .if INSTANCES
        stx end
    .endif
        cpx #WINDOW
        bcc short
        ldx #WINDOW
short:  stx left
        clc
        draw_among {masks-1,x}, left, WINDOW
        eor #$FF
    .if INSTANCES
        adc end
        tay
        add_base
        tax
        lda state,x
        dey
        bmi done
        sta item
shift:  lda state-1,x
        sta state,x
        dex
        dey
        bpl shift
        lda item
        sta state,x
done:   return
    .else
        adc count
        tax
        beq front
        ldy state,x
shift:  lda state-1,x
        sta state,x
        dex
        bne shift
        sty state
        give tya, , 1
front:  give {lda state}
    .endif
none:   give {lda #255}
        mask_table WINDOW
        offset_table
.endmacro

.macro growing_lru_add
        growing_names
        enter 1, INSTANCES
        sta item
        offset_in_x
        field lda, count, x
        cmp #CAPACITY
        beq full
        field inc, count, x
    .if INSTANCES
        stx base
        tay
        adc base
        tax
        tya
    .else
        tax
    .endif
        beq put
shift:  lda state-1,x
        sta state,x
        dex
    .if INSTANCES
        dey
    .endif
        bne shift
put:    lda item
        field sta, state, x
        give {lda #1}
full:   give {lda #0}
        offset_table
.endmacro

.macro growing_lru_remove
        growing_names
        enter 1, INSTANCES
        take_out
        give {lda #1}
        offset_table
.endmacro

; Swaps slot A with one drawn from those up to it.
.macro redraw
        tax
        inx
        stx left
        add_base
        sta end
        lda masks-1,x
        sta mask
        beq :+
        draw_masked mask, left, CAPACITY
:
        add_base
        ldx end
        ldy state,x
        tax
        lda state,x
        sty state,x
        ldx end
        sta state,x
.endmacro

.macro growing_bag_init
        growing_names
SELDOM = 1
        enter 1, 1
        refill
    .if INSTANCES
        sta started - CAPACITY,x
        lda #ITEMS - 1
        sta at - CAPACITY,x
    .else
        sta started
        dey
        sty at
    .endif
        draw_below ITEMS
    .if INSTANCES
        sta <(state + ITEMS - 1 - CAPACITY),x
        stx end
        eor #$FF
        clc
        adc end
        tax
        lda #0
        sta <(state + ITEMS - CAPACITY),x
    .else
        sta state + ITEMS - 1
        eor #$FF
        tax
        lda #0
        sta state + ITEMS,x
    .endif
        return
        offset_table
.endmacro

.macro growing_bag_count
        give_count
.endmacro

.macro growing_bag_left
        growing_names
        enter 0, INSTANCES
        offset_in_y
        field lda, count, y
        beq none
        field lda, at, y
        clc
        adc #1
none:   return_flagged 1
        offset_table
.endmacro

.macro growing_bag_peek
        growing_names
        enter_with_spare 1
        offset_in_y
        field lda, count, y
        beq none
    .if INSTANCES
        tya
        clc
        adc at,y
        tay
    .else
        either {ldx at}, {ldy at}
    .endif
        either {lda state,x}, {lda state,y}
        return_flagged 1
none:   give {lda #255}
        offset_table
.endmacro

.macro growing_bag_next
        growing_names
        enter 1, 1
        find_base
        field ldx, at, y
        beq empty
deal:   lda #1
        field sta, started, y
        deal_from CAPACITY
        give {lda state+1,x}, 1
empty:  field ldx, count, y
        beq none
        field lda, state, y
        sta item
    .if (INSTANCES = 0)
        stx at
    .endif
        jsr deal
        lda item
        rts
none:   give {lda #255}
        mask_table CAPACITY
        offset_table
.endmacro

.macro growing_bag_add
        growing_names
SELDOM = 1
        enter 1, 1
        sta item
        find_base
        field lda, count, y
        cmp #CAPACITY
        beq full
        add_base
        tax
        field lda, at, y
        add_base
        sta end
        inc end
        bne test
full:   give {lda #0}
up:     lda state-1,x
        sta state,x
        dex
test:   cpx end
        bcs up
        lda item
        sta state,x
        base_in_x
        field lda, count, x
        field inc, count, x
        tay
        beq done
        field inc, at, x
        field lda, started, x
        bne done
        field lda, at, x
        redraw
done:   give {lda #1}
        mask_table CAPACITY
        offset_table
.endmacro

.macro growing_bag_remove
        growing_names
SELDOM = 1
NEEDS_SLOT = 1
        enter 1, 1
        take_out
        base_in_x
        field lda, count, x
        bne some
        field sta, started, x
done:   give {lda #1}
some:   field lda, at, x
        add_base
        cmp drawn
        bcc done
        beq was_next
        field dec, at, x
        bcs done
was_next:
        field lda, at, x
        bne within
        field lda, count, x
within: sbc #1
        field sta, at, x
        redraw
        give {lda #1}
        mask_table CAPACITY
        offset_table
.endmacro
