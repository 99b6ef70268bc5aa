; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 12 bytes of zero page. Include it after a .rsset for that memory.
; If nespick_zp_limit is defined, it stops where it would pass that address.

; +0 rng_low, +1 rng_high
rng_state .rs 2

; +0 piece_items (7 bytes), +7 piece_at
piece_state .rs 8

; Scratch, used only during a call.
nespick_temp .rs 2

rng_state_size = 2
piece_state_size = 8

np_zp_end .rs 0
        .if np_zp_end > $100
        .fail ; nespick_zp.asm must lie in the zero page
        .endif
        .ifdef nespick_zp_limit
        .if np_zp_end > nespick_zp_limit
        .fail ; nespick_zp.asm goes past nespick_zp_limit
        .endif
        .endif
