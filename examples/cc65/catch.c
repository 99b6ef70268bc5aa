/* Catch: press Start, then move left and right under the drops. */

#include <string.h>

#include "nes_io.h"
#include "nespick.h"

enum { FLOOR = 208, SPEED = 4, BLACK = 0x0F, GREEN = 0x0A, RED = 0x06 };

struct sprite {
    unsigned char top, tile, palette, left;
};

#pragma bss-name (push, "OAM")
static struct sprite sprites[64];
#pragma bss-name (pop)
#define paddle sprites[0]
#define drop sprites[1]

static const unsigned char tiles[32] = {
    0x3C, 0x7E, 0xFF, 0xFF, 0xFF, 0xFF, 0x7E, 0x3C, 0, 0, 0, 0, 0, 0, 0, 0, /* drop */
    0x81, 0x81, 0xC3, 0xFF, 0x7E,                                           /* paddle */
};
static const unsigned char colours[] = {BLACK, 0x30, 0, 0, BLACK, 0x28}; /* white, gold */
static const struct sprite first_paddle = {FLOOR, 1, 0, 124};
static unsigned char backdrop = BLACK;

extern volatile unsigned char blanks;

static void upload(unsigned address, const unsigned char *bytes, unsigned char count) {
    PPU_ADDRESS = address >> 8;
    PPU_ADDRESS = address;
    while (count--) PPU_DATA = *bytes++;
}

static void show_frame(void) {
    unsigned char before = blanks;
    while (blanks == before) {}
    OAM_DMA = (unsigned)sprites >> 8;
    upload(0x3F00, &backdrop, 1);
    PPU_MASK = 0x14; /* sprites only */
}

void main(void) {
    unsigned waited = 0;
    unsigned char buttons;

    upload(0x0000, tiles, sizeof tiles);
    upload(0x3F10, colours, sizeof colours);
    memset(sprites, 0xFF, sizeof sprites); /* below the screen */
    memcpy(&paddle, &first_paddle, sizeof paddle);
    PPU_CONTROL = 0x80; /* NMI on */

    do {
        show_frame();
        ++waited;
    } while (!(read_pad() & START));

    rng_seed(waited);
    column_init();
    golden_init();

    for (;;) {
        drop.left = 36 + 16 * column_next();
        drop.palette = golden_next();
        drop.tile = 0;
        for (drop.top = 0; drop.top < FLOOR; drop.top += SPEED) {
            show_frame();
            buttons = read_pad();
            if (buttons & LEFT) paddle.left -= SPEED;
            else if (buttons & RIGHT) paddle.left += SPEED;
        }
        backdrop = (unsigned char)(drop.left - paddle.left + 7) < 15 ? GREEN : RED;
    }
}
