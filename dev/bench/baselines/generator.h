/* fair16 for cc65, inlined. FAST chooses the profile, and MIXED gives its table.
 * DRAW() gives the next byte, and DRAWN gives it again. */

typedef unsigned char u8;

/* llvm-mos ignores the pragmas, and places the other variables itself. */
#ifdef __mos__
#define STATE __zeropage u8
#else
#define STATE u8
#endif

#pragma bss-name(push, "ZEROPAGE")
STATE rng_state[2];
u8 spare;
#pragma bss-name(pop)
#pragma zpsym("rng_state")
#pragma zpsym("spare")

#define LOW rng_state[0]
#define HIGH rng_state[1]

static const u8 mixed[] = {MIXED};

#define ADVANCE() ( \
    spare = (signed char)HIGH < 0 ? (u8)(HIGH << 1) : (u8)(HIGH << 1) ^ 0x5F, \
    HIGH = spare ^ LOW, LOW = spare)

#if FAST
#define DRAWN mixed[LOW]
#define DRAW() (ADVANCE(), DRAWN)
#else
#define DRAWN spare
#define ROUND(addend, flip) spare = (u8)((u8)(spare << 1 | spare >> 7) + addend) ^ flip
#define DRAW() ( \
    ADVANCE(), ROUND(0xD5, 0x15), ROUND(0xD3, 0x15), ROUND(0x4D, 0xAD), ROUND(0xAD, 0xA6), \
    ROUND(0x5D, 0x5A), ROUND(0xDB, 0))
#endif

