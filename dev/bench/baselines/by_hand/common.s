; The benchmark's hand-written baselines are macros named KIND_VERB, so that they come in any size.
; Each gives the library's results from the library's state layout. This file has what they share.
;
; The including file defines WIDE, INDEXED, CAN_STICK, INLINE, KEEP_X and KEEP_Y as 1 or 0: WIDE for fair32, and
; INDEXED where a draw needs an index register. It puts each macro in a .proc that defines
; `state`, `array`, the kind's sizes, STRIDE, and INSTANCES, or 0 for none.

.zeropage
rng_state:      .res 2 + 3 * WIDE
scratch:        .res 6
wide_scratch:   .res 14
kept_x:         .res 1
kept_y:         .res 1
kept_by_draw:   .res 1

low = rng_state
high = rng_state + 1

.code

; Whether X is the cheaper register to give a draw.
BY_X = KEEP_Y && (KEEP_X = 0)

.define IS_POWER_OF_TWO(n) (((n) & ((n) - 1)) = 0)
.define MASK_FOR(m) ((m) | (m) >> 1 | (m) >> 2 | (m) >> 3 | (m) >> 4 | (m) >> 5 | (m) >> 6 | (m) >> 7)

; Whether a routine's draws change an index register that it must save itself.
DRAWS_INDEXED = INDEXED && INLINE
; The including file gives each entry of a list a symbol of its own.
.define ENTRY(list, index) .ident(.sprintf("%s%d", list, index))

.macro bytes_of list, count
        .repeat count, index
        .byte ENTRY list, index
        .endrepeat
.endmacro

; Starts a routine that changes these registers. Its draws use Y.
.macro enter changes_x, changes_y
SAVES_X = ::KEEP_X && (changes_x)
SAVES_Y = ::KEEP_Y && (changes_y)
    .if SAVES_X
        stx kept_x
    .endif
    .if SAVES_Y
        sty kept_y
    .endif
.endmacro

; Starts a routine that needs one index register, if `needed`. SPARE_X says which it gets.
.macro enter_with_spare needed
SPARE_X = ::BY_X && (INSTANCES = 0)
        enter {(needed) && SPARE_X}, {(needed) && (SPARE_X = 0)}
.endmacro

.macro restore
    .if SAVES_X
        ldx kept_x
    .endif
    .if SAVES_Y
        ldy kept_y
    .endif
.endmacro

; Z and N must describe the result of a routine that defines FLAGS_RESULT.
.macro flag_result needed
    .if .defined(FLAGS_RESULT) && (needed) && ::KEEP_Y
        cmp #0
    .elseif .defined(FLAGS_RESULT) && (needed)
        tay
    .endif
.endmacro

.macro return
        restore
        flag_result 1
        rts
.endmacro

; The same where the flags describe A already, if `flagged`.
.macro return_flagged flagged
        restore
        flag_result {SAVES_X || SAVES_Y || (flagged) = 0}
        rts
.endmacro

; Returns what `load` puts in A. That needs the registers for which 1 is given.
.macro give load, needs_x, needs_y
    .if SAVES_X && .blank(needs_x)
        ldx kept_x
    .endif
    .if SAVES_Y && .blank(needs_y)
        ldy kept_y
    .endif
        load
    .if SAVES_X && (.blank(needs_x) = 0)
        ldx kept_x
        flag_result 1
    .elseif SAVES_Y && (.blank(needs_y) = 0)
        ldy kept_y
        flag_result 1
    .endif
        rts
.endmacro

; Assembles the first instruction where the spare register is X, and otherwise the second.
.macro either with_x, with_y
    .ifdef SPARE_X
      .if SPARE_X
        with_x
        .exitmacro
      .endif
    .endif
        with_y
.endmacro

; An instruction on a byte of state. With instances, `register` holds this one's offset.
.macro field operation, address, register
    .if INSTANCES
        operation address,register
    .else
        operation address
    .endif
.endmacro

; An instance beyond the last means the last.
.macro clamp_instance
        .local known
    .if INSTANCES
        cpx #INSTANCES
        bcc known
        ldx #INSTANCES - 1
known:
    .endif
.endmacro

; Turns the instance in X into its offset. It changes A.
.macro offset_in_x
        clamp_instance
    .if INSTANCES && STRIDE = 2
        txa
        asl
        tax
    .elseif INSTANCES && STRIDE > 2
        lda offsets,x
        tax
    .endif
.endmacro

; It keeps A and X.
.macro offset_in_y
        .local known
    .if INSTANCES
        ldy offsets,x
        cpx #INSTANCES
        bcc known
        ldy #(INSTANCES - 1) * STRIDE
known:
    .endif
.endmacro

; Starts a routine whose only registers are the generator's and, with instances, X for the offset.
.macro enter_with_state_in_x
    .if INSTANCES
        enter 1, ::DRAWS_INDEXED
        offset_in_x
    .else
        enter_with_spare ::DRAWS_INDEXED
    .endif
.endmacro

.macro offset_table
    .if INSTANCES && STRIDE > 2
offsets:
        .repeat INSTANCES, instance
        .byte instance * STRIDE
        .endrepeat
    .endif
.endmacro

; The mask for a draw below each of 1 to `count`.
.macro mask_table count
masks:  .repeat count, max
        .byte MASK_FOR {max}
        .endrepeat
.endmacro

; The carry completes the rotation.
.macro rotate_and_add addend
        asl
        adc addend
.endmacro

; A = the next byte of fair16.
.macro step
        .local shifted
        lda high
        asl
        bcs shifted
        eor #$5F
shifted:
    .if ::INDEXED
        either tax, tay
        eor low
        sta high
        either {stx low}, {sty low}
        either {lda rng_table,x}, {lda rng_table,y}
    .else
        eor low
        sta high
        eor low
        sta low
        rotate_and_add #$D5
        eor #$15
        rotate_and_add #$D3
        eor #$15
        rotate_and_add #$4D
        eor #$AD
        rotate_and_add #$AD
        eor #$A6
        rotate_and_add #$5D
        eor #$5A
        rotate_and_add #$DB
    .endif
.endmacro

; A = the next byte. A routine that runs seldom defines SELDOM, and calls the generator to save ROM.
.macro draw
    .if ::INLINE && (.defined(SELDOM) = 0)
        step
    .else
        jsr rng_next
    .endif
.endmacro

; Goes to `again` if the carry is set. If `sticks`, it first leaves the state that gives only $E1.
.macro redraw_if_carry again, sticks
        .local fits
    .if ::CAN_STICK && (sticks)
        bcc fits
        lda high
        bne again
        lda low
        eor #$5F
        bne again
        sta low
        beq again
fits:
    .else
        bcs again
    .endif
.endmacro

; A = a value below `count`. Clears the carry unless `count` is a power of two.
.macro draw_below count
        .local again, STUCK_MASK
    .if (count) = 1
        lda #0
        .exitmacro
    .endif
STUCK_MASK = MASK_FOR {(count) - 1}
again:  draw
    .if (count) <= 128
        and #MASK_FOR {(count) - 1}
    .endif
    .if .not IS_POWER_OF_TWO {count}
        cmp #(count)
        redraw_if_carry again, {($E1 & STUCK_MASK) >= (count)}
    .endif
.endmacro

; The byte at `mask` = every bit up to the highest in A.
.macro smear_into mask
        .repeat 3, round
        sta mask
        .repeat 1 << round
        lsr
        .endrepeat
        ora mask
        .endrepeat
        sta mask
.endmacro

; A = a value below the byte at `limit`, which is at most `most`. The carry is clear.
.macro draw_masked mask, limit, most
        .local again
again:  draw
        and mask
        cmp limit
        redraw_if_carry again, {(most) > 32}
.endmacro

; The same with the mask looked up. A mask of 0 means that there is one value, which takes no byte.
.macro draw_among mask, limit, most
        .local done
        lda mask
        beq done
        draw_masked {mask}, {limit}, most
done:
.endmacro

; With instances, this one's offset goes into Y and `base`.
.macro find_base
    .if INSTANCES
        offset_in_y
        sty base
    .endif
.endmacro

; Turns the slot in A into an offset from `state`.
.macro add_base
    .if INSTANCES
        clc
        adc base
    .endif
.endmacro
