; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Takes 2 bytes of RAM. Include it after a .rsset for that memory.
; If nespick_ram_limit is defined, it stops where it would pass that address.

; +0 side_previous
side_state .rs 2

victim_state .rs 0

side_state_size = 2
victim_state_size = 0

np_ram_end .rs 0
        .if (np_ram_end < 4) | ((np_ram_end > $800) & (np_ram_end < $6002)) | (np_ram_end > $8000)
        .fail ; nespick_ram.asm must lie within $0002 to $07FF, or $6000 to $7FFF
        .endif
        .ifdef nespick_ram_limit
        .if np_ram_end > nespick_ram_limit
        .fail ; nespick_ram.asm goes past nespick_ram_limit
        .endif
        .endif
