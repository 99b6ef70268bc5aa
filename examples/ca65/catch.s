; Catch: press Start, then move left and right under the drops.

.include "nespick.inc"
.import read_pad
.export main, nmi

PPU_CONTROL = $2000
PPU_MASK    = $2001
PPU_ADDRESS = $2006
PPU_DATA    = $2007
OAM_DMA     = $4014

START = $10
LEFT  = $02
RIGHT = $01

FLOOR = 208
SPEED = 4
BLACK = $0F
GREEN = $0A
RED   = $06

.struct Sprite
        top     .byte
        tile    .byte
        palette .byte
        left    .byte
.endstruct

.segment "OAM"
sprites: .res 256
paddle = sprites
drop   = sprites + .sizeof(Sprite)

.zeropage
blanks:   .res 1
waited:   .res 2
backdrop: .res 1

.rodata
tiles:  .byte $3C, $7E, $FF, $FF, $FF, $FF, $7E, $3C, 0, 0, 0, 0, 0, 0, 0, 0   ; drop
        .byte $81, $81, $C3, $FF, $7E, $00, $00, $00, 0, 0, 0, 0, 0, 0, 0, 0   ; paddle
colours: .byte BLACK, $30, 0, 0, BLACK, $28                                    ; white, gold
; The ROM answers a write too, so a bank's number must be written over a byte that equals it.
banks:  .byte 0, 1, 2

.code

.proc main
        jsr set_up_picture
        ldx #<.bank(column_next)        ; nespick's code and tables share this bank
        txa
        sta banks,x

        lda #0
        sta waited
        sta waited + 1
title:  jsr show_frame
        inc waited
        bne :+
        inc waited + 1
:       jsr read_pad
        and #START
        beq title

        lda waited
        ldx waited + 1
        jsr rng_seed
        jsr column_init
        jsr golden_init

new_drop:
        jsr column_next
        asl a
        asl a
        asl a
        asl a
        adc #36
        sta drop + Sprite::left
        jsr golden_next
        sta drop + Sprite::palette
        lda #0
        sta drop + Sprite::tile
fall:   sta drop + Sprite::top
        jsr show_frame
        jsr move_paddle
        lda drop + Sprite::top
        clc
        adc #SPEED
        cmp #FLOOR
        bcc fall

        lda drop + Sprite::left         ; the carry is set
        sbc paddle + Sprite::left
        clc
        adc #7
        ldx #GREEN
        cmp #15
        bcc :+
        ldx #RED
:       stx backdrop
        jmp new_drop
.endproc

.proc move_paddle
        jsr read_pad
        ldx #SPEED
        and #LEFT | RIGHT
        beq done
        cmp #RIGHT
        beq :+
        ldx #<-SPEED
:       txa
        clc
        adc paddle + Sprite::left
        sta paddle + Sprite::left
done:   rts
.endproc

.macro upload address, bytes, count
        lda #>address
        sta PPU_ADDRESS
        lda #<address
        sta PPU_ADDRESS
        ldx #0
:       lda bytes,x
        sta PPU_DATA
        inx
        cpx #count
        bne :-
.endmacro

.proc set_up_picture
        upload $0000, tiles, 32
        upload $3F10, colours, 6
        lda #$FF                        ; below the screen
        ldx #0
hide:   sta sprites,x
        inx
        bne hide
        stx paddle + Sprite::palette
        inx
        stx paddle + Sprite::tile
        lda #FLOOR
        sta paddle + Sprite::top
        lda #124
        sta paddle + Sprite::left
        lda #BLACK
        sta backdrop
        lda #$80                        ; NMI on
        sta PPU_CONTROL
        rts
.endproc

.proc show_frame
        lda blanks
:       cmp blanks
        beq :-
        lda #>sprites
        sta OAM_DMA
        upload $3F00, backdrop, 1
        lda #$14                        ; sprites only
        sta PPU_MASK
        rts
.endproc

.proc nmi
        inc blanks
        rti
.endproc
