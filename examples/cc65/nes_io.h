/* The few parts of the console that the game uses. */

#define PPU_CONTROL (*(volatile unsigned char *)0x2000)
#define PPU_MASK (*(volatile unsigned char *)0x2001)
#define PPU_STATUS (*(volatile unsigned char *)0x2002)
#define PPU_ADDRESS (*(volatile unsigned char *)0x2006)
#define PPU_DATA (*(volatile unsigned char *)0x2007)
#define OAM_DMA (*(volatile unsigned char *)0x4014)
#define PAD (*(volatile unsigned char *)0x4016)

#define START 0x10
#define LEFT 0x02
#define RIGHT 0x01

static unsigned char read_pad(void) {
    unsigned char buttons = 0, count;
    PAD = 1;
    PAD = 0;
    for (count = 0; count < 8; ++count) buttons = buttons << 1 | PAD & 1;
    return buttons;
}
