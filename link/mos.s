; Adds to the llvm-mos SDK's start-up code, so that `main` and the handlers find what startup.s
; gives them. `nespick build` puts the settings that it tests before this text.

.zeropage __rc0, __rc1, __rc2, __rc3

; The SDK links this only for its own objects, and ca65's have DATA too.
.globl __do_copy_data

; After the first vertical blank, and before any variable is set.
.section .init.60,"axR",@progbits
        lda #$40
        sta $4017                       ; the frame counter's IRQ is on at power-up
        lda #0
        sta $4015
        tax
1:      .irp page, 0, 1, 2, 3, 4, 5, 6, 7
        sta $0100 * \page,x
        .endr
        inx
        bne 1b

; After the second, and just before `main`.
.section .init.900,"axR",@progbits
        jsr startup_variables
.if HAS_IRQ
        cli                             ; every source is off until the game turns one on
.endif

; An `interrupt` function puts its frame 256 bytes below the soft stack's pointer, which in so
; little RAM is among the variables. So each handler gets a stack of its own.
.macro call_on_stack handler, top
        pha
        lda __rc0
        pha
        lda __rc1
        pha
        lda #mos16lo(\top + 256)
        sta __rc0
        lda #mos16hi(\top + 256)
        sta __rc1
        lda #mos16hi(1f)                ; it ends in RTI
        pha
        lda #mos16lo(1f)
        pha
        php
        jmp \handler
1:      pla
        sta __rc1
        pla
        sta __rc0
        pla
.endm

.bss
startup_in_nmi: .zero 1                 ; negative while `nmi` runs

.text
.globl startup_nmi, startup_irq

startup_nmi:
.if HAS_NMI
        bit startup_in_nmi
        bmi 2f
        dec startup_in_nmi
        call_on_stack startup_saving_nmi, startup_nmi_stack
        inc startup_in_nmi
.endif
2:      rti

startup_irq:
.if HAS_IRQ
        call_on_stack startup_saving_irq, startup_irq_stack
.endif
        rti
