/* Each job as a C programmer would first write it, with rand(), % and ints. The sequences are not
 * the library's. One KIND_ macro chooses the job, and others give its sizes. */

#include <stdlib.h>
#include <string.h>

unsigned char pick_state[256];
int position;

#ifdef KIND_FREE_CELLS
unsigned char pick_board[ITEMS], pick_rejected[ITEMS];
void __fastcall__ pick_filled(unsigned char) {}
void __fastcall__ pick_freed(unsigned char) {}
#endif

void pick_init(void) {
#if defined(ITEMS) && !defined(KIND_FREE_CELLS)
    int i;
    for (i = 0; i < ITEMS; ++i) pick_state[i] = i;
#endif
#ifdef KIND_BALANCER
    position = (CAP + 1) / 2;
#endif
    srand(1);
}

#pragma code-name("MEASURED")

int pick_next(void) {
#if defined(KIND_GENERATOR)
    return rand() & 255;

#elif defined(KIND_RANGE)
    return rand() % COUNT;

#elif defined(KIND_LRU)
    int i = rand() % WINDOW;
    int item = pick_state[i];
    for (; i < ITEMS - 1; ++i) pick_state[i] = pick_state[i + 1];
    pick_state[ITEMS - 1] = item;
    return item;

#elif defined(KIND_RING_LRU)
    int slot = (position + rand() % WINDOW) % ITEMS;
    int item = pick_state[slot];
    pick_state[slot] = pick_state[position];
    pick_state[position] = item;
    position = (position + 1) % ITEMS;
    return item;

#elif defined(KIND_NO_REPEAT)
    int value;
    do value = rand() % COUNT; while (value == position);
    return position = value;

#elif defined(KIND_BALANCER)
    int heads = rand() % CAP < position;
    position += heads ? -1 : 1;
    return heads;

#elif defined(KIND_BAG)
    int slot, item;
    if (position == 0) position = ITEMS;
    slot = rand() % position--;
    item = pick_state[slot];
    pick_state[slot] = pick_state[position];
    pick_state[position] = item;
    return item;

#elif defined(KIND_HISTORY)
    int rolls = ROLLS, value;
    do value = rand() % COUNT; while (--rolls && memchr(pick_state, value, DEPTH));
    memmove(pick_state + 1, pick_state, DEPTH - 1);
    return pick_state[0] = value;

#elif defined(KIND_WEIGHTED)
    static const int totals[] = {TOTALS};
    int value = rand() % SUM, i = 0;
    while (value >= totals[i]) ++i;
    return i;

#elif defined(KIND_PITY)
    unsigned chance = position;
    position += STEP;
    if (chance != LAST && (unsigned)rand() >= (chance + STEP) / 2) return 0;
    position = 0;
    return 1;

#elif defined(KIND_SWEEP)
    if (position == 0) position = 1;
    do position = position & 1 ? position >> 1 ^ TAPS : position >> 1; while (position > COUNT);
    return position - 1;

#elif defined(KIND_SHUFFLE)
    int last, slot, item;
    for (last = ITEMS - 1; last > 0; --last) {
        slot = rand() % (last + 1);
        item = pick_state[slot];
        pick_state[slot] = pick_state[last];
        pick_state[last] = item;
    }
    return 0;

#elif defined(KIND_FREE_CELLS)
    int cell, found = 0;
    for (cell = 0; cell < ITEMS; ++cell)
        if (!pick_board[cell] && !pick_rejected[cell]) pick_state[found++] = cell;
    return found ? pick_state[rand() % found] : 255;
#endif
}
