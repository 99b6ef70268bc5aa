/* Made by nespick 0.1.0. To change it, edit the spec and export again.
 * SPDX-License-Identifier: Zlib OR MIT OR Apache-2.0
 * Under the Zlib licence, a cartridge may include this code with no notice.
 *
 * Assemble nespick.s with ca65 and link it with the game. It gives each routine's cycles.
 * The routines are not re-entrant: an interrupt needs its own copy, made with `prefix`. */

#ifndef NESPICK_H
#define NESPICK_H

#if defined(__CC65__)
/* cc65 trusts a function that returns a byte to leave 0 in X, and these routines do not spend
 * the cycles. So each is declared to return 16 bits, and a macro of its name drops the top 8.
 * For a function pointer, wrap the call in a function of your own. */
#define NESPICK_ROUTINE(result) result __fastcall__
#define NESPICK_BYTE unsigned int
#define NESPICK_SIGNED_BYTE unsigned int
#elif defined(__mos__)
#define NESPICK_ROUTINE(result) __attribute__((leaf)) result
#define NESPICK_BYTE unsigned char
#define NESPICK_SIGNED_BYTE signed char
#else
#define NESPICK_ROUTINE(result) result
#define NESPICK_BYTE unsigned char
#define NESPICK_SIGNED_BYTE signed char
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- rng: the generator fair16 in the fast profile ---- */

#define rng_state_size 2
extern unsigned char rng_state[2];
/* Starts the sequence from any number, such as a count of frames. */
NESPICK_ROUTINE(void) rng_seed(unsigned int seed);
/* Draws a byte. Returns 0 to 255. */
NESPICK_ROUTINE(NESPICK_BYTE) rng_next(void);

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
NESPICK_ROUTINE(void) piece_init(void);
/* Deals the next item. Returns 0 to 6. */
NESPICK_ROUTINE(NESPICK_BYTE) piece_next(void);
/* Shows the next item, and changes nothing. Returns the item. */
NESPICK_ROUTINE(NESPICK_BYTE) piece_peek(void);

/* ---- side: no-repeat: count = 4, instances = 2 ---- */

#define side_state_size 2
extern unsigned char side_state[2];
/* The last argument is the instance: 0 to 1; a higher number means 1. */
/* Starts afresh. It draws, so seed first. Call it as side_init(instance). */
NESPICK_ROUTINE(void) side_init(unsigned int);
/* Picks any value but the last one. Returns 0 to 3. Call it as side_next(instance). */
NESPICK_ROUTINE(NESPICK_BYTE) side_next(unsigned int);

/* ---- victim: choose: array = "alive", count = 8 ---- */

#define victim_state_size 0
extern unsigned char victim_state[];
/* The game defines the global array alive. If it does so in C for cc65, write array = "_alive" in
 * the spec, or assemble nespick.s with -D NESPICK_C_ARRAYS. */
/* Does nothing, as there is no state. */
NESPICK_ROUTINE(void) victim_init(void);
/* Picks evenly an entry of alive that is not 0. Returns its index, or 255 for none. */
NESPICK_ROUTINE(NESPICK_BYTE) victim_next(void);

/* A routine wants its instance in X, where both compilers put the high byte of an argument.
 * So a macro of its name packs the instance there, and evaluates each argument once. */
#ifdef __CC65__
#pragma zpsym ("rng_state")
#define rng_next() ((unsigned char)(rng_next() & 0xFF))
#pragma zpsym ("piece_state")
#define piece_next() ((unsigned char)(piece_next() & 0xFF))
#define piece_peek() ((unsigned char)(piece_peek() & 0xFF))
#define side_init(instance) side_init((unsigned int)(instance) << 8)
#define side_next(instance) ((unsigned char)(side_next((unsigned int)(instance) << 8) & 0xFF))
#define victim_next() ((unsigned char)(victim_next() & 0xFF))
#else
#define side_init(instance) side_init((unsigned int)(instance) << 8)
#define side_next(instance) side_next((unsigned int)(instance) << 8)
#endif

#ifdef __cplusplus
}
#endif

#undef NESPICK_ROUTINE
#undef NESPICK_BYTE
#undef NESPICK_SIGNED_BYTE

#endif
