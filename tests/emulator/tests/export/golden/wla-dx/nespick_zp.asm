; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 12 bytes of zero page. Include it after defining nespick_zp_slot as the slot of that memory.

.ramsection "nespick_zp" slot nespick_zp_slot
; +0 rng_low, +1 rng_high
rng_state dsb 2

; +0 piece_items (7 bytes), +7 piece_at
piece_state dsb 8

; Scratch, used only during a call.
nespick_temp dsb 2
.ends
