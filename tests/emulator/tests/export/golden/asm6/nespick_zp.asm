; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 12 bytes of zero page. Include it inside an .enum for that memory.
; If nespick_zp_limit is defined, it stops where it would pass that address.

; Stops if the game gives one of these names another value.
.macro nespick_zp_name nespick_name, nespick_value
.if nespick_name != nespick_value
.error nespick_name clashes with nespick: rename it or set a prefix
.endif
.endm

; +0 rng_low, +1 rng_high
rng_state: nespick_zp_name rng_state, $
        .dsb 2

; +0 piece_items (7 bytes), +7 piece_at
piece_state: nespick_zp_name piece_state, $
        .dsb 8

; Scratch, used only during a call.
nespick_temp: nespick_zp_name nespick_temp, $
        .dsb 2

nespick_zp_name rng_state_size, 2
rng_state_size = 2
nespick_zp_name piece_state_size, 8
piece_state_size = 8

np_zp_end = $
.if np_zp_end > $100
.error "nespick_zp.asm must lie in the zero page"
.endif
.ifndef nespick_zp_limit
nespick_zp_limit = $8000
.endif
.if np_zp_end > nespick_zp_limit
.error "nespick_zp.asm goes past nespick_zp_limit"
.endif
