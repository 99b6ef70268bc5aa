; The selectors that rearrange a list. Their state is in the zero page.

; Fills the list with ITEMS - 1 down to 0. With instances, X ends at this one's offset plus ITEMS.
.macro count_down
        .local again
    .if INSTANCES
        offset_in_x
        ldy #ITEMS - 1
again:  sty state,x
        inx
        dey
        bpl again
    .else
        ldx #ITEMS
        ldy #0
again:  sty state-1,x
        iny
        dex
        bne again
    .endif
.endmacro

; After `count_down`, points the byte that follows the list at its last item.
.macro point_at_last
        lda #ITEMS - 1
    .if INSTANCES
        sta state,x
    .else
        sta state + ITEMS
    .endif
.endmacro

.macro lru_init
        enter 1, 1
        count_down
        return
        offset_table
.endmacro

.macro lru_next
item = scratch
IS_MASKED = IS_POWER_OF_TWO {WINDOW}
        enter 1, 1
        clamp_instance
        draw_below WINDOW
    .if (IS_MASKED = 0)
        eor #$FF
        adc #ITEMS
    .elseif ITEMS .mod WINDOW = 0
        eor #ITEMS - 1
    .elseif INSTANCES
        eor #$FF
        clc
        adc #ITEMS
    .endif
    .if INSTANCES                       ; the window must be smaller than the list
        tay
        clc
        adc offsets,x
        tax
        lda state,x
        sta item
shift:  lda state-1,x
        sta state,x
        dex
        dey
        bne shift
        lda item
        sta state,x
        return_flagged 1
        offset_table
        .exitmacro
    .endif
    .if IS_MASKED && ITEMS .mod WINDOW <> 0
        tay
        ldx slots,y
    .else
        tax
    .endif
    .if WINDOW = ITEMS
        bne moves
        give {lda state}
    .endif
moves:  ldy state,x
shift:  lda state-1,x
        sta state,x
        dex
        bne shift
        sty state
        give tya, , 1
    .if IS_MASKED && ITEMS .mod WINDOW <> 0
slots:  .repeat WINDOW, drawn
        .byte ITEMS - 1 - drawn
        .endrepeat
    .endif
.endmacro

.macro ring_lru_init
        enter 1, 1
        count_down
        point_at_last
        return
        offset_table
.endmacro

.macro ring_lru_next
head = state + ITEMS
slot = scratch
oldest = scratch + 1
        enter 1, 1
        clamp_instance
        draw_below WINDOW
    .if INSTANCES
        ldy offsets,x
    .endif
        eor #$FF
        sec
        field adc, head, y
        bcs inside
        adc #ITEMS
inside:
    .if INSTANCES
        adc offsets,x                   ; one too many, as the carry is set
        sta slot
        tya
        adc head,y
        sta oldest
        ldx head,y
        bne onward
        ldx #ITEMS
onward: dex
        stx head,y
        tax
        ldy state,x
        ldx slot
        lda state-1,x
        sty state-1,x
        ldx oldest
        sta state,x
        return
        offset_table
    .else
        ldx head
        ldy state,x
        tax
        lda state,x
        sty state,x
        ldx head
        sta state,x
        beq wrap
        dex
        stx head
        return
wrap:   ldx #ITEMS - 1
        stx head
        return
    .endif
.endmacro

; Fills the bag, and draws the first deal.
.macro open_bag
SELDOM = 1
top = scratch
        count_down
        point_at_last
    .if INSTANCES
        stx top
    .endif
        draw_below ITEMS
    .if INSTANCES
        sta state-1,x
        eor #$FF
        clc
        adc top
        tax
        lda #0
        sta state,x
    .else
        sta state + ITEMS - 1
        eor #$FF
        tax
        lda #0
        sta state + ITEMS,x             ; it wraps within the zero page
    .endif
.endmacro

.macro bag_init
        enter 1, 1
        open_bag
        return
        offset_table
.endmacro

.macro bag_peek
at = state + ITEMS
        enter_with_spare 1
    .if INSTANCES
        offset_in_y
        tya
        clc
        adc at,y
        tay
    .else
        either {ldx at}, {ldy at}
    .endif
        either {lda state,x}, {lda state,y}
        return_flagged 1
        offset_table
.endmacro

.macro bag_left
at = state + ITEMS
    .ifndef PREVIEW
PREVIEW = 0
    .endif
SHOWN = PREVIEW .mod ITEMS
        enter 0, INSTANCES
        offset_in_y
        field lda, at, y
    .if SHOWN
        cmp #ITEMS - SHOWN
        bcc within
        sbc #ITEMS
        clc
within:
    .else
        clc
    .endif
        adc #SHOWN + 1
        return_flagged 1
        offset_table
.endmacro

.macro preview_left
        bag_left
.endmacro

; Draws one of the X items that are left, of at most `most`, into the last of their slots, and
; leaves that slot in X. Without instances, `at` must equal X.
.macro deal_several most
    .if INSTANCES
        stx left
        draw_masked {masks-1,x}, left, most
        adc base
        sta drawn
        dex
        ldy base
        stx at,y
        txa
        adc base
        sta left
        tax
        ldy state,x
        ldx drawn
        lda state,x
        sty state,x
        ldx left
    .else
        draw_masked {masks-1,x}, at, most
        dex
        stx at
        ldy state,x
        tax
        lda state,x
        sty state,x
        ldx at
    .endif
        sta state,x
.endmacro

; The same where there may be only one, which stays where it is.
.macro deal_from most
        .local several, done
        cpx #2
        bcs several
        dex
        field stx, at, y
    .if INSTANCES
        ldx base
    .endif
        bcc done
several:
        deal_several most
done:
.endmacro

.macro bag_names
at = state + ITEMS
queue = at + 1
item = scratch
base = scratch + 1
left = scratch + 2
drawn = scratch + 3
.endmacro

.macro bag_next
        bag_names
        enter 1, 1
        find_base
        field ldx, at, y
        cpx #2
        bcc few
deal:   deal_several ITEMS
        give {lda state+1,x}, 1                   ; the item dealt, which the swap cannot have reached
few:    dex
        bne empty
        field stx, at, y
    .if INSTANCES
        give {lda state+1,y}, , 1
    .else
        give {lda state+1}
    .endif
empty:  field lda, state, y
        sta item
        ldx #ITEMS
    .if (INSTANCES = 0)
        stx at
    .endif
        jsr deal
        lda item
        rts
        mask_table ITEMS
        offset_table
.endmacro

.macro preview_init
instance = scratch + 5
    .if INSTANCES
        stx instance
    .endif
        enter 1, 1
        open_bag
        restore
        .repeat PREVIEW, deal
      .if INSTANCES
        ldx instance
      .endif
      .if deal < PREVIEW - 1
        jsr next_routine
      .else
        jmp next_routine
      .endif
        .endrepeat
        offset_table
.endmacro

.macro preview_next
        bag_names
        enter 1, 1
        find_base
        field lda, queue, y
        sta item
        .repeat PREVIEW - 1, place
      .if INSTANCES
        ldx queue + place + 1,y
        stx queue + place,y
      .else
        lda queue + place + 1
        sta queue + place
      .endif
        .endrepeat
    .if INSTANCES
        lda at,y
        add_base
        tax
    .else
        ldx at
    .endif
        lda state,x
        field sta, queue + PREVIEW - 1, y
    .if INSTANCES
        ldx at,y
    .else
        txa
    .endif
        bne deal
        ldx #ITEMS
    .if (INSTANCES = 0)
        stx at
    .endif
deal:   deal_from ITEMS
        give {lda item}
        mask_table ITEMS
        offset_table
.endmacro

.macro preview_peek
        bag_names
        cmp #PREVIEW
        bcs none
        enter_with_spare 1
    .if INSTANCES
        find_base
        add_base
    .endif
        either tax, tay
        either {lda queue,x}, {lda queue,y}
        return_flagged 1
none:   lda #255
        rts
        offset_table
.endmacro

; IN_ZERO_PAGE says where the array is.
.macro shuffle_next
left = scratch
        enter 1, 1
        ldx #ITEMS
next:   stx left
        draw_masked {masks-1,x}, left, ITEMS
    .if IN_ZERO_PAGE
        ldy array-1,x
        tax
        lda array,x
        sty array,x
    .else
        tay
        lda array-1,x
        ldx array,y
        sta array,y
        txa
    .endif
        ldx left
        sta array-1,x
        dex
        cpx #2
        bcs next
        return
        mask_table ITEMS
.endmacro
