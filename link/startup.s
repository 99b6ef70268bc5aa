; Takes an NROM cartridge from power-on to `main`, and from each vertical blank to `nmi`.

.import main, nmi
.import __DATA_LOAD__, __DATA_RUN__, __DATA_SIZE__
.import __ZPDATA_LOAD__, __ZPDATA_RUN__, __ZPDATA_SIZE__
.import __CHR_SIZE__

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_STATUS  = $2002
DMC_CONTROL = $4010
APU_STATUS  = $4015
APU_FRAME   = $4017

; The linker sizes only segments that some file opens, and a program may need none of these.
.segment "ZEROPAGE": zeropage
.segment "ZPDATA": zeropage
.segment "BSS"
.segment "DATA"
.segment "RODATA"
.segment "CHR"
.segment "CHR_END"

.segment "HEADER"
        .byte "NES", $1A
        .byte 2                         ; 16 KB banks of program
        .byte <(__CHR_SIZE__ > 0)       ; 8 KB banks of tiles; none means CHR RAM
        .byte %00000001                 ; mapper 0, vertical mirroring

.segment "STARTUP_ZP": zeropage
startup_in_nmi: .res 1                  ; negative while `nmi` runs
startup_from:   .res 2
startup_to:     .res 2

.segment "STARTUP"

.proc startup_reset
        sei
        cld
        ldx #$40
        stx APU_FRAME                   ; the frame counter's IRQ is on at power-up
        ldx #$FF
        txs
        inx
        stx PPU_CONTROL                 ; the reset button does not reset every console's PPU
        stx PPU_MASK
        stx DMC_CONTROL
        stx APU_STATUS

        ; The PPU ignores writes for about a frame, so let two vertical blanks pass.
        ; The flag may be set at power-up, and reading clears it.
        bit PPU_STATUS
first_blank:
        bit PPU_STATUS
        bpl first_blank

        txa
clear:
        sta $00,x
        .repeat 7, page
        sta $0100 * (page + 1),x
        .endrepeat
        inx
        bne clear

        ldx #<__ZPDATA_SIZE__
        beq copy_data
copy_zpdata:
        lda __ZPDATA_LOAD__ - 1,x
        sta <(__ZPDATA_RUN__ - 1),x     ; wraps within the zero page if the segment starts at 0
        dex
        bne copy_zpdata

copy_data:
        lda #<__DATA_LOAD__
        sta startup_from
        lda #>__DATA_LOAD__
        sta startup_from + 1
        lda #<__DATA_RUN__
        sta startup_to
        lda #>__DATA_RUN__
        sta startup_to + 1
        ldy #0                          ; X, already 0, and Y count the bytes copied
next_byte:
        cpy #<__DATA_SIZE__
        bne copy_byte
        cpx #>__DATA_SIZE__
        beq second_blank
copy_byte:
        lda (startup_from),y
        sta (startup_to),y
        iny
        bne next_byte
        inc startup_from + 1
        inc startup_to + 1
        inx
        bne next_byte                   ; always

second_blank:
        bit PPU_STATUS
        bpl second_blank

        jsr main
halt:   jmp halt
.endproc

; Compiled code keeps its variables at fixed addresses, so a second `nmi` must not start while a
; slow one is running. That frame's call is dropped.
.proc startup_nmi
        bit startup_in_nmi
        bmi startup_irq
        dec startup_in_nmi
        pha
        txa
        pha
        tya
        pha
        jsr nmi
        pla
        tay
        pla
        tax
        pla
        inc startup_in_nmi
.endproc

.assert * = startup_irq, error, "startup_nmi must fall through to an rti"
.proc startup_irq
        rti
.endproc

.segment "VECTORS"
        .addr startup_nmi, startup_reset, startup_irq
