/* Made by nespick 0.1.0, with prefix = "".
 * To change it, edit the spec and export again.
 * SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
 * Under the Zlib licence, a cartridge may include this code with no notice.
 *
 * Assemble nespick.s with ca65 and link it with the game. It gives each routine's cycles. They are
 * not re-entrant: an interrupt may call only selectors that have a `stream`, and that nothing else
 * is calling.
 * The game defines the array alive. */

#ifndef NESPICK_H
#define NESPICK_H

/* A routine that C cannot call as it is gets a wrapper, at the end of this file. */
#if defined(__CC65__)
#define NESPICK_ROUTINE(result, call) result __fastcall__ call
#define NESPICK_WRAPPED(result, call) static result __fastcall__ call __attribute__((unused))
#define NESPICK_BYTE_ROUTINE(result, call) NESPICK_WRAPPED(result, call)
#else
#if defined(__mos__)
#define NESPICK_ROUTINE(result, call) __attribute__((leaf)) result call
#else
#define NESPICK_ROUTINE(result, call) result call
#endif
#define NESPICK_WRAPPED(result, call) static inline result call
#define NESPICK_BYTE_ROUTINE(result, call) NESPICK_ROUTINE(result, call)
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- rng: the generator fair16 in the small profile ---- */

#define rng_state_size 2
extern unsigned char rng_state[2];
/* Starts the sequence from any number, such as a count of frames. */
NESPICK_ROUTINE(void, rng_seed(unsigned int seed));
/* Draws a byte. Returns 0 to 255. */
NESPICK_BYTE_ROUTINE(unsigned char, rng_next(void));

/* ---- piece: bag: items = ["I", "J", "L", "O", "S", "T", "Z"] ---- */

#define piece_I 0
#define piece_J 1
#define piece_L 2
#define piece_O 3
#define piece_S 4
#define piece_T 5
#define piece_Z 6
#define piece_state_size 8
extern unsigned char piece_state[8];
/* Starts afresh. It draws, so seed first. */
NESPICK_ROUTINE(void, piece_init(void));
/* Deals the next item. Returns 0 to 6. */
NESPICK_BYTE_ROUTINE(unsigned char, piece_next(void));
/* Shows the next item, and changes nothing. Returns the item. */
NESPICK_BYTE_ROUTINE(unsigned char, piece_peek(void));
/* Says how many deals this round has left. Returns 1 to 7. */
NESPICK_BYTE_ROUTINE(unsigned char, piece_left(void));

/* ---- side: no-repeat: count = 4, instances = 2 ---- */

#define side_state_size 2
extern unsigned char side_state[2];
/* An instance is 0 to 1; a higher number means 1. */
/* Starts afresh. It draws, so seed first. */
NESPICK_WRAPPED(void, side_init(unsigned char instance));
/* Picks any value but the last one. Returns 0 to 3. */
NESPICK_WRAPPED(unsigned char, side_next(unsigned char instance));

/* ---- victim: choose: array = "alive", count = 8 ---- */

#define victim_state_size 0
extern unsigned char victim_state[];
/* If its array is in C for cc65, write array = "_alive" in the spec, or assemble nespick.s with -D
 * NESPICK_C_ARRAYS. */
/* Does nothing, as there is no state. */
NESPICK_ROUTINE(void, victim_init(void));
/* Picks evenly an entry of alive that is not 0. Returns its index, or 255 for none. */
NESPICK_BYTE_ROUTINE(unsigned char, victim_next(void));

#if defined(__CC65__)
/* cc65 expects a function that returns a byte to set X too, and these routines do not spend the
 * cycles. So a macro calls each as if it gave 16 bits, and drops the top 8. An instance goes in X,
 * as the high byte of the argument. Each argument is evaluated once. The functions serve for
 * pointers, and take no ROM otherwise. */
#pragma zpsym ("rng_state")
#pragma zpsym ("piece_state")

NESPICK_ROUTINE(unsigned int, rng_next_(void));
static unsigned char __fastcall__ rng_next(void) { return rng_next_(); }
#define rng_next() ((unsigned char)rng_next_() + 0)

NESPICK_ROUTINE(unsigned int, piece_next_(void));
static unsigned char __fastcall__ piece_next(void) { return piece_next_(); }
#define piece_next() ((unsigned char)piece_next_() + 0)

NESPICK_ROUTINE(unsigned int, piece_peek_(void));
static unsigned char __fastcall__ piece_peek(void) { return piece_peek_(); }
#define piece_peek() ((unsigned char)piece_peek_() + 0)

NESPICK_ROUTINE(unsigned int, piece_left_(void));
static unsigned char __fastcall__ piece_left(void) { return piece_left_(); }
#define piece_left() ((unsigned char)piece_left_() + 0)

NESPICK_ROUTINE(void, side_init_(unsigned int));
static void __fastcall__ side_init(unsigned char instance) { side_init_((unsigned int)(instance) << 8); }
#define side_init(instance) side_init_((unsigned int)(instance) << 8)

NESPICK_ROUTINE(unsigned int, side_next_(unsigned int));
static unsigned char __fastcall__ side_next(unsigned char instance) { return side_next_((unsigned int)(instance) << 8); }
#define side_next(instance) ((unsigned char)side_next_((unsigned int)(instance) << 8) + 0)

NESPICK_ROUTINE(unsigned int, victim_next_(void));
static unsigned char __fastcall__ victim_next(void) { return victim_next_(); }
#define victim_next() ((unsigned char)victim_next_() + 0)
#else
NESPICK_ROUTINE(void, side_init_(unsigned int));
static inline void side_init(unsigned char instance) { side_init_((unsigned int)(instance) << 8); }
NESPICK_ROUTINE(unsigned char, side_next_(unsigned int));
static inline unsigned char side_next(unsigned char instance) { return side_next_((unsigned int)(instance) << 8); }
#endif

#ifdef __cplusplus
}
#endif

#undef NESPICK_ROUTINE
#undef NESPICK_BYTE_ROUTINE
#undef NESPICK_WRAPPED

#endif
