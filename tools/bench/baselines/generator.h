/* fair16 for cc65, inlined. FAST chooses the profile, and MIXED gives its table.
 * DRAW() gives the next byte, and DRAWN gives it again. */

typedef unsigned char u8;

#pragma bss-name(push, "ZEROPAGE")
u8 rng_state[2], spare;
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
    ADVANCE(), ROUND(0xAB, 0x96), ROUND(0xD9, 0x86), ROUND(0x87, 0xB6), ROUND(0x33, 0x2E), \
    ROUND(0xB3, 0xA9), ROUND(0xCB, 0))
#endif

