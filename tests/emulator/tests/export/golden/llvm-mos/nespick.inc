; Made by nespick 0.1.0, with prefix = "".
; To change it, edit the spec and export again.
; SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
; Under the Zlib licence, a cartridge may include this code with no notice.
;
; Routines assume nothing about registers or flags on entry, and need no start-up code.
; Each leaves X unchanged, except to give a result there.
; Z and N describe a result of one byte, so beq and bmi can follow the call.
; They are not re-entrant: an interrupt may call only selectors that have a `stream`, and that
; nothing else is calling.
; The game defines the array alive.
; nespick.s gives each routine's inputs, result and cycles.

; the generator fair16 in the small profile
.global rng_seed
.global rng_next
.zeropage rng_state
.ifndef rng_state_size
rng_state_size = 2
.endif

; bag: items = ["I", "J", "L", "O", "S", "T", "Z"]
.global piece_init
.global piece_next
.global piece_peek
.global piece_left
.zeropage piece_state
.ifndef piece_state_size
piece_state_size = 8
.endif

; no-repeat: count = 4, instances = 2
.global side_init
.global side_next
.global side_state
.ifndef side_state_size
side_state_size = 2
.endif

; choose: array = "alive", count = 8
.global victim_init
.global victim_next
.global victim_state
.ifndef victim_state_size
victim_state_size = 0
.endif

.ifndef NESPICK_ITEMS
NESPICK_ITEMS = 1
; The items that have names.
piece_I = 0
piece_J = 1
piece_L = 2
piece_O = 3
piece_S = 4
piece_T = 5
piece_Z = 6
.endif
