/* The jobs of ordinary.rs, as someone who knows cc65 would write them: with its library, and with
 * variables that are static, in the zero page and no wider than they need be. One JOB_ macro
 * chooses the job. It is compiled after generator.h. */

#include <string.h>

unsigned char from[BYTES], to[BYTES];

#pragma bss-name(push, "ZEROPAGE")
u8 i, j, x, y;
unsigned word;
u8 *read, *written;
#pragma bss-name(pop)
#pragma zpsym("i")
#pragma zpsym("j")
#pragma zpsym("x")
#pragma zpsym("y")
#pragma zpsym("word")
#pragma zpsym("read")
#pragma zpsym("written")

struct actor { u8 x, y, dx, dy, alive; };
struct enemy { u8 x, y, health, targets[12]; };
#define ACTOR ((struct actor *)read)

#pragma code-name("MEASURED")

unsigned __fastcall__ run(unsigned input) {
#if defined(JOB_FILL)
    memset(to, input, BYTES);
    return 0;

#elif defined(JOB_COPY)
    memcpy(to, from, BYTES);
    return 0;

#elif defined(JOB_COPY_SOME)
    memcpy(to, from, input & 511);
    return 0;

#elif defined(JOB_SCROLL)
    memmove(to + 32, to, BYTES - 32);
    return 0;

#elif defined(JOB_SIXTEENTH)
    /* cc65 2.19 turns `/ 16` into a shift, which rounds negative numbers the wrong way. */
    if ((int)input < 0) input += 15;
    return (int)input >> 4;

#elif defined(JOB_PRODUCT)
    return (input & 255) * (input >> 8);

#elif defined(JOB_QUOTIENT)
    return input / (input & 255 | 1);

#elif defined(JOB_DIGITS)
    word = input;
    i = BYTES;
    do {
        x = word % 10;
        (to - 1)[i] = x;
        word /= 10;
    } while (--i);
    return 0;

#elif defined(JOB_RUN_LENGTHS)
    written = to;
    for (read = from; i = *read; read += 2) {
        x = read[1];
        do {
            *written = x;
            ++written;
        } while (--i);
    }
    return written - to;

#elif defined(JOB_CHECKSUM)
    word = 0;
    for (i = 0; i != BYTES; ++i) word += from[i];
    return word;

#elif defined(JOB_SORT)
    for (i = 1; i != BYTES; ++i) {
        x = to[i];
        for (j = i; j; --j) {
            y = (to - 1)[j];
            if (x >= y) break;
            to[j] = y;
        }
        to[j] = x;
    }
    return 0;

#elif defined(JOB_MOVE_ACTORS)
    for (read = to, i = 16; i; --i, read += sizeof(struct actor)) {
        if (ACTOR->alive & 1) {
            ACTOR->x += ACTOR->dx;
            ACTOR->y += ACTOR->dy;
        }
    }
    return 0;

#elif defined(JOB_COLLISIONS)
    x = input;
    y = input >> 8;
    j = 0;
    for (read = to, i = 16; i; --i, read += sizeof(struct actor))
        if ((u8)(x - ACTOR->x) < 64 && (u8)(y - ACTOR->y) < 64) ++j;
    return j;

#else /* JOB_ENEMIES_8 and JOB_ENEMIES_32 */
    written = ((struct enemy *)to)[(u8)input % (BYTES / sizeof(struct enemy))].targets;
    read = written - 1;
    i = DRAW() & 7;
    i = 11 - i;
    x = written[i];
    do {
        y = read[i];
        written[i] = y;
    } while (--i);
    return *written = x;
#endif
}
