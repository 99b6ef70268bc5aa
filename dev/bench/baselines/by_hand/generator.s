; The generators.

.macro generator_next
kept_x = kept_by_draw                   ; its caller may be using the other two
kept_y = kept_by_draw
        enter_with_spare ::INDEXED
    .if ::WIDE
        clc
        lda #$93
        .repeat 4, byte
        adc rng_state + byte
        sta rng_state + byte
        .endrepeat
        adc rng_state + 4
        rotate_and_add rng_state + 1
        rotate_and_add rng_state + 2
        sta rng_state + 4
    .else
        step
    .endif
        return_flagged 1
.endmacro

.macro leave_stuck
        .local moving
        lda low
        eor #$5F
        ora high
        bne moving
        sta low
moving:
.endmacro

.macro generator_seed
    .if ::WIDE
        sta low
        stx high
        sta rng_state + 2
        stx rng_state + 3
        sta rng_state + 4
        lda #4
        sta scratch
again:  jsr rng_next
        dec scratch
        bne again
        rts
    .else
        sta high
        stx low
        jsr rng_next
        eor high
        sta high
        lda #0
        jmp rng_stir
    .endif
.endmacro

.macro generator_stir
    .if ::WIDE
        clc
        adc rng_state + 2
        sta rng_state + 2
        jmp rng_next
    .else
        sta scratch
        leave_stuck
again:  jsr rng_next
        lda scratch
        beq done
        lsr scratch
        bpl again
done:   rts
    .endif
.endmacro
