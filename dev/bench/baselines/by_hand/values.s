; The selectors that draw a value, with no list.

; The `init` of a selector with no state.
.macro idle_init
        rts
.endmacro

.macro range_next
        enter_with_spare ::DRAWS_INDEXED
        draw_below COUNT
        return_flagged {IS_POWER_OF_TWO {COUNT}}
.endmacro

.macro no_repeat_init
SELDOM = 1
        enter INSTANCES, 0
        offset_in_x
        draw_below COUNT
        field sta, state, x
        return
.endmacro

.macro draw_another
        .local keep
        draw_below (COUNT - 1)
        field cmp, state, x
        bne keep
        lda #COUNT - 1
keep:   field sta, state, x
.endmacro

.macro no_repeat_next
        enter_with_state_in_x
        draw_another
        return
.endmacro

.macro balancer_init
STEP = 255 / CAP
        enter 0, INSTANCES
        offset_in_y
        lda #(CAP + 1) / 2 * STEP
        field sta, state, y
    .if (CAP + 1) / 2 > 1
        lda #STEP
    .endif
        field sta, state+1, y
        lda #CAP * STEP - 1
        field sta, state+2, y
        return
        offset_table
.endmacro

.macro balancer_reset
cap = scratch
quotient = scratch + 1
        enter 0, INSTANCES
        cmp #2
        bcc toggle
        sta cap
        offset_in_y
        lda #1                          ; this bit leaves after eight rounds
        sta quotient
        lda #0
divide: sec
        rol
        cmp cap
        bcc less
        sbc cap
less:   rol quotient
        bcc divide
        eor #$FF
        sbc #1
        field sta, state+2, y
        adc #0
        lsr cap
        bcc halve
        clc
        adc quotient
halve:  ror
        field sta, state, y
        lda quotient
        field sta, state+1, y
        return
toggle: jsr rng_next
        offset_in_y
        and #1
        beq tails
        lda #255
tails:  field sta, state, y
        lda #254
        field sta, state+2, y
        lda #255
        field sta, state+1, y
        return
        offset_table
.endmacro

; The cap is fixed here, where the library's can change at run time.
.macro balancer_next
STEP = 255 / CAP
        enter_with_spare {::DRAWS_INDEXED || INSTANCES}
again:  draw
        cmp #CAP * STEP
        redraw_if_carry again, {CAP * STEP <= $E1}
        offset_in_y
        field cmp, state, y
        field lda, state, y
        bcs tails
        sbc #STEP - 1
        field sta, state, y
        give {lda #1}
tails:  adc #STEP - 1
        field sta, state, y
        give {lda #0}
        offset_table
.endmacro

.macro history_init
        enter 0, INSTANCES
        offset_in_y
        lda #255
        .repeat DEPTH, age
        field sta, state + age, y
        .endrepeat
        return
        offset_table
.endmacro

.macro history_next
left = scratch
        enter 1, 1
    .if INSTANCES
        offset_in_x
      .if ::DRAWS_INDEXED
        lda #ROLLS
        sta left
      .else
        ldy #ROLLS
      .endif
    .else
        ldx #ROLLS
    .endif
roll:   draw_below COUNT
    .if (INSTANCES = 0)
        dex
    .elseif ::DRAWS_INDEXED
        dec left
    .else
        dey
    .endif
        beq keep
        .repeat DEPTH, age
        field cmp, state + DEPTH - 1 - age, x
        beq roll
        .endrepeat
keep:   .repeat DEPTH - 1, age
      .if INSTANCES
        ldy state + DEPTH - 2 - age,x
        sty state + DEPTH - 1 - age,x
      .else
        ldy state + DEPTH - 2 - age
        sty state + DEPTH - 1 - age
      .endif
        .endrepeat
        field sta, state, x
        return
        offset_table
.endmacro

; TOTALS are the running sums of the weights, which must stay below 256.
.macro weighted_next
        enter_with_spare {::DRAWS_INDEXED || OUTCOMES > 2}
        draw_below SUM
    .if OUTCOMES = 2
        cmp #TOTALS0
        lda #0
        rol
        return_flagged 1
    .else
        either {ldx #$FF}, {ldy #$FF}
scan:   either inx, iny
        either {cmp totals,x}, {cmp totals,y}
        bcs scan
      .ifdef VALUES0
        either {lda values,x}, {lda values,y}
        return_flagged 1
values: bytes_of "VALUES", OUTCOMES
      .else
        either txa, tya
        return_flagged 1
      .endif
totals: bytes_of "TOTALS", OUTCOMES
    .endif
.endmacro

.macro zero_state
        lda #0
        .repeat STRIDE, index
        field sta, state + index, x
        .endrepeat
.endmacro

.macro pity_init
        enter INSTANCES, 0
        offset_in_x
        zero_state
        return
        offset_table
.endmacro

; The chance has STRIDE bytes, and is LAST on the last try that can miss. With a cap, STEP must
; change its top byte.
.macro pity_next
top = state + STRIDE - 1
        enter_with_state_in_x
    .if (INSTANCES = 0) || STRIDE > 2
        clc
    .endif
        .repeat STRIDE, index
        field lda, state + index, x
        adc #<(STEP >> (8 * index))
      .if index < STRIDE - 1
        field sta, state + index, x
      .endif
        .endrepeat
    .if LAST + STEP < (1 << (8 * STRIDE))
        cmp #(LAST + STEP) >> (8 * (STRIDE - 1))
    .endif
        bcs hit
        field sta, top, x
        draw
        field cmp, top, x
        bcc hit
        beq tie
miss:   give {lda #0}
tie:    field lda, top - 1, x
        beq miss
        draw
        field cmp, top - 1, x
        bcs miss
hit:    zero_state
        give {lda #1}
        offset_table
.endmacro

; A sweep here has more than 256 cells. TOP is the highest bit of TAPS.
.macro sweep_init
SELDOM = 1
        enter INSTANCES, 0
        offset_in_x
again:  draw
        and #MASK_FOR {>(COUNT - 1)}
        field sta, state+1, x
        field sta, state+3, x
        draw
        field sta, state, x
        field sta, state+2, x
        cmp #<COUNT
        field lda, state+1, x
        sbc #>COUNT
        redraw_if_carry again, 1
        lda #0
        field sta, state+4, x
        return
        offset_table
.endmacro

.macro sweep_next
        enter 0, INSTANCES
        offset_in_x
        lda #1
        field sta, state+4, x
        field lda, state+1, x
again:  lsr
        field ror, state, x
        bcs one
    .if INSTANCES
        tay
    .else
        tax
    .endif
        field lda, state, x
        eor #<TAPS
        field sta, state, x
    .if INSTANCES
        tya
    .else
        txa
    .endif
    .if >(TAPS ^ TOP)
        eor #>(TAPS ^ TOP)
    .endif
done:   field sta, state+1, x
    .if INSTANCES
        ldy state,x
        tax
        tya
    .else
        tax
        lda state
    .endif
        return
one:    eor #>TOP                       ; only this step can leave the cells
        cmp #>COUNT
        bcc done
        bne again
    .if INSTANCES
        ldy state,x
        cpy #<COUNT
    .else
        ldx state
        cpx #<COUNT
    .endif
        bcs again
        bcc done
        offset_table
.endmacro

.macro sweep_done
        enter 0, INSTANCES
        offset_in_y
        field lda, state, y
        field cmp, state+2, y
        bne no
        field lda, state+1, y
        field cmp, state+3, y
        bne no
        field lda, state+4, y
        return_flagged 1
no:     give {lda #0}
        offset_table
.endmacro
