; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 2 bytes of RAM. Include it inside an .enum for that memory.
; If nespick_ram_limit is defined, it stops where it would pass that address.

; Stops if the game gives one of these names another value.
.macro nespick_ram_name nespick_name, nespick_value
.if nespick_name != nespick_value
.error nespick_name clashes with nespick: rename it or set a prefix
.endif
.endm

; +0 side_previous
side_state: nespick_ram_name side_state, $
        .dsb 2

nespick_ram_name victim_state, $
victim_state = $

nespick_ram_name side_state_size, 2
side_state_size = 2
nespick_ram_name victim_state_size, 0
victim_state_size = 0

np_ram_end = $
.if (np_ram_end < 4) | ((np_ram_end > $800) & (np_ram_end < $6002)) | (np_ram_end > $8000)
.error "nespick_ram.asm must lie within $0002 to $07FF, or $6000 to $7FFF"
.endif
.ifndef nespick_ram_limit
nespick_ram_limit = $8000
.endif
.if np_ram_end > nespick_ram_limit
.error "nespick_ram.asm goes past nespick_ram_limit"
.endif
