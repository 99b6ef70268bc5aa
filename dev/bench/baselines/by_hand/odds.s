; The selectors whose odds are finer than a byte, or known only at run time.

.macro below_next
count = scratch
mask = scratch + 1
        sta count
        sec
        sbc #1
        bcc any
        beq only
        smear_into mask
        enter_with_spare ::DRAWS_INDEXED
        draw_masked mask, count, 256
        return
any:    jmp rng_next
only:   rts
.endmacro

; COUNT is not a power of two.
.macro offset_range_next
        enter_with_spare ::DRAWS_INDEXED
        draw_below COUNT
        adc #MIN
        return_flagged 1
.endmacro

.macro wide_range_next
        enter 0, ::DRAWS_INDEXED
again:  draw
        and #MASK_FOR {>(COUNT - 1)}
        tax
        draw
        cpx #>COUNT
        bcc done
STUCK = ($E1 & MASK_FOR {>(COUNT - 1)}) * 256 + $E1
    .if ::CAN_STICK && STUCK >= COUNT
        bne large
    .else
        bne again
    .endif
        cmp #<COUNT
large:  redraw_if_carry again, {STUCK >= COUNT}
done:   return
.endmacro

; A = the high byte of the next byte times COUNT, and `bits` the low byte.
.macro draw_times bits
        .local again, shift
        draw
        lsr
        sta bits
        lda #0
        either {ldx #8}, {ldy #8}
again:  bcc shift
        adc #COUNT - 1
shift:  ror
        ror bits
        either dex, dey
        bne again
.endmacro

.macro scaled_range_next
fraction = scratch
whole = scratch + 1
unused = scratch + 2
        enter_with_spare 1
        draw_times fraction
        either {ldx fraction}, {ldy fraction}
        either {cpx #257 - COUNT}, {cpy #257 - COUNT}
        bcs second
        return
second: sta whole
        draw_times unused
        clc
        adc fraction
        lda whole
        adc #0
        return_flagged 1
.endmacro

; Goes on if a 16-bit draw is not below `threshold`, and otherwise may go to `maybe`.
.macro draw_against threshold, maybe
        draw
        cmp #(>threshold) + 1
        bcc maybe
.endmacro

; At `maybe`: goes on if the draw is below `threshold` after all, and otherwise to `above`.
.macro settle threshold, above
        .local below
    .if >threshold
        cmp #>threshold
        bcc below
    .endif
        draw
        cmp #<threshold
        bcs above
below:
.endmacro

.macro chance_next
        enter_with_spare ::DRAWS_INDEXED
    .if <THRESHOLD
        draw_against THRESHOLD, maybe
miss:   give {lda #0}
maybe:  settle THRESHOLD, miss
    .else
        draw
        cmp #>THRESHOLD
        bcc hit
        give {lda #0}
hit:
    .endif
        give {lda #1}
.endmacro

.macro rare_repeat_init
        no_repeat_init
.endmacro

.macro rare_repeat_next
        enter_with_state_in_x
        draw_against THRESHOLD, maybe
other:  draw_another
        return
maybe:  settle THRESHOLD, other
        field lda, state, x
        return_flagged 1
.endmacro

; ENDS has the last 16-bit draw of each share.
.macro end_tables
highs:  .repeat OUTCOMES, index
        .byte >ENTRY "ENDS", index
        .endrepeat
lows:   .repeat OUTCOMES, index
        .byte <ENTRY "ENDS", index
        .endrepeat
.endmacro

; The first byte, in A, tied with share X. CROWDED says whether several shares can tie.
.macro break_tie
        ldy lows,x
        iny
        beq done                        ; the share ends with that byte, so the next cannot matter
    .if CROWDED
        sta scratch
        draw
crowd:  cmp lows,x
        bcc done
        beq done
        inx
        ldy highs,x
        cpy scratch
        beq crowd
        bne done
    .else
        draw
        clc
        sbc lows,x
        txa
        adc #0
        return_flagged 1
    .endif
.endmacro

.macro fine_weighted_next
        enter 1, 1
        draw
        ldx #$FF
scan:   inx
        cmp highs,x
        bcc done
        bne scan
        break_tie
done:   give txa, 1
        end_tables
.endmacro

; X = the first share from `first` to `last` whose end's high byte is not below A.
.macro search first, last
        .local upper, middle
middle = ((first) + (last)) / 2
    .if (first) = (last)
        ldx #first
      .if (first) < OUTCOMES - 1
        bpl found
      .endif
    .else
        cmp #(>(ENTRY "ENDS", {middle})) + 1
        bcs upper
        search first, middle
upper:  search (middle + 1), last
    .endif
.endmacro

.macro steady_next
        enter 1, 1
        draw
        search 0, (OUTCOMES - 1)
found:  cmp highs,x
        beq tie
done:   give txa, 1
tie:    break_tie
        end_tables
.endmacro

; TOTALS has the running sums of each of TABLES tables of OUTCOMES weights.
.macro tables_next
        enter 1, 1
        cmp #TABLES
        bcc known
        lda #TABLES - 1
known:  tax
        draw_masked {masks,x}, {sums,x}, MOST
        ldy before,x
scan:   iny
        cmp totals,y
        bcs scan
        tya
        sbc before,x
        return_flagged 1
sums:   .repeat TABLES, table
        .byte ENTRY "TOTALS", (table + 1) * OUTCOMES - 1
        .endrepeat
masks:  .repeat TABLES, table
        sum .set ENTRY "TOTALS", (table + 1) * OUTCOMES - 1
        .byte MASK_FOR {sum - 1}
        .endrepeat
before: .repeat TABLES, table
        .byte <(table * OUTCOMES - 1)
        .endrepeat
totals: bytes_of "TOTALS", (TABLES * OUTCOMES)
.endmacro

.macro ramp_init
        pity_init
.endmacro

; FLAT is below 256, and STEP at least 256.
.macro ramp_next
waited = state
added = state + 2
limit = scratch
        enter_with_state_in_x
        field lda, waited, x
        cmp #FLAT
    .if INSTANCES && (::INDEXED = 0)    ; two copies of the small generator lie between
        bne flat
        jmp grow
    .else
        beq grow
    .endif
flat:   field inc, waited, x
        lda #>BASE
try:    sta limit
        draw
        cmp limit
        bcc hit
        beq tie
miss:   give {lda #0}
tie:    field lda, added, x
        clc
        adc #<BASE
        beq miss
        sta limit
        draw
        cmp limit
        bcs miss
hit:    lda #0
        field sta, waited, x
        field sta, added, x
        field sta, added+1, x
        give {lda #1}
grow:   field lda, added+1, x
        cmp #>LAST
        beq hit
        field lda, added, x
        adc #<STEP
        field sta, added, x
        field lda, added+1, x
        adc #>STEP
        field sta, added+1, x
        field lda, added, x
        adc #<BASE
        field lda, added+1, x
        adc #>BASE
        jmp try
        offset_table
.endmacro

; Among the entries of the array that are not zero. COUNT is at most 128.
.macro choose_next
found = scratch
        enter 1, 1
        ldx #COUNT
        ldy #0
count:  lda array-1,x
        beq skip
        iny
skip:   dex
        bne count
        tya
        beq none
        sta found
        tax
        draw_among {masks-1,x}, found, COUNT
        tay
        ldx #COUNT
find:   dex
        bmi none                        ; an interrupt may have changed the array
        lda array,x
        beq find
        dey
        bpl find
        give txa, 1
none:   give {lda #255}
        mask_table COUNT
.endmacro
