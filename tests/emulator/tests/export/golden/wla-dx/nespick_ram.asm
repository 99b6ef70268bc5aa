; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 2 bytes of RAM. Include it after defining nespick_ram_slot as the slot of that memory.

.ramsection "nespick_ram" slot nespick_ram_slot
; +0 side_previous
side_state dsb 2

victim_state .db
.ends
