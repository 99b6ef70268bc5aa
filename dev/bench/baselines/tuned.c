/* Each job tuned for cc65: bytes, variables in the zero page, no division, and the generator
 * inlined. The sequences and the state are the library's. One KIND_ macro chooses the job, others
 * give its sizes, and MASKS gives the contents of a table. It is compiled after generator.h. */

#pragma bss-name(push, "ZEROPAGE")
STATE pick_state[STATE_BYTES];
u8 value, slot, item;
#pragma bss-name(pop)
#pragma zpsym("pick_state")
#pragma zpsym("value")
#pragma zpsym("slot")
#pragma zpsym("item")

#define WORD (*(unsigned *)pick_state)

static const u8 masks[] = {MASKS};

/* Sets `value` to a draw below LIMIT, whose mask is MASK. */
#if LIMIT == MASK + 1
#define DRAW_BELOW_LIMIT() value = DRAW() & MASK
#else
#define DRAW_BELOW_LIMIT() do value = DRAW() & MASK; while (value >= LIMIT)
#endif
#define DRAW_UP_TO(max) do { value = DRAW(); value &= masks[max]; } while (max < value)

#ifdef KIND_FREE_CELLS
#define LEN pick_state[0]
#define EMPTIES pick_state[1]
u8 pick_board[ITEMS], pick_rejected[ITEMS], cells[ITEMS], marks[ITEMS];

/* Swaps `item`, which is in `slot`, with a random entry of the list. */
static void shuffle_in(void) {
    value = 0;
    if (LEN != 1) do { value = DRAW(); value &= (masks - 1)[LEN]; } while (value >= LEN);
    spare = cells[value];
    cells[slot] = spare;
    slot = ~slot;
    marks[spare] = slot;
    cells[value] = item;
    value = ~value;
    marks[item] = value;
}

static void insert(void) {
    slot = LEN;
    cells[slot] = item;
    ++LEN;
    shuffle_in();
}

void pick_init(void) {
    LEN = 0;
    for (item = 0; item != ITEMS; ++item) {
        if (pick_board[item]) marks[item] = 0;
        else insert();
    }
    EMPTIES = LEN;
}

void __fastcall__ pick_filled(u8) { --EMPTIES; }

void __fastcall__ pick_freed(u8 cell) {
    item = cell;
    ++EMPTIES;
    if (slot = marks[item]) {
        slot = ~slot;
        shuffle_in();
    } else {
        insert();
    }
}
#endif

#pragma code-name("MEASURED")

#ifdef KIND_SWEEP
unsigned pick_next(void) {
    pick_state[4] = 1;
    do {
        value = pick_state[0] & 1;
        WORD >>= 1;
        if (value) WORD ^= TOP;
        else WORD ^= TAPS ^ TOP;
    } while (WORD >= COUNT);
    return WORD;
}
#else

u8 pick_next(void) {
#if defined(KIND_GENERATOR)
    return DRAW();

#elif defined(KIND_RANGE)
    DRAW_BELOW_LIMIT();
    return value;

#elif defined(KIND_LRU)
    DRAW_BELOW_LIMIT();
    slot = ITEMS - 1 - value;
    item = pick_state[slot];
#if WINDOW == ITEMS
    if (!slot) return item;
#endif
    do {
        spare = (pick_state - 1)[slot];
        pick_state[slot] = spare;
    } while (--slot);
    return pick_state[0] = item;

#elif defined(KIND_RING_LRU)
#define HEAD pick_state[ITEMS]
    DRAW_BELOW_LIMIT();
    slot = HEAD - value;
    if (HEAD < value) slot += ITEMS;
    item = pick_state[slot];
    spare = pick_state[HEAD];
    pick_state[slot] = spare;
    pick_state[HEAD] = item;
    if (!HEAD) HEAD = ITEMS;
    --HEAD;
    return item;

#elif defined(KIND_NO_REPEAT)
    DRAW_BELOW_LIMIT();
    if (value == pick_state[0]) value = COUNT - 1;
    return pick_state[0] = value;

#elif defined(KIND_BALANCER)
    while (DRAW() >= 255 / CAP * CAP) {}
    if (DRAWN < pick_state[0]) {
        pick_state[0] -= 255 / CAP;
        return 1;
    }
    pick_state[0] += 255 / CAP;
    return 0;

#elif defined(KIND_BAG)
#define AT pick_state[ITEMS]
    item = pick_state[AT];
    if (!AT) AT = ITEMS;
    if (!--AT) return item;
    DRAW_UP_TO(AT);
    slot = pick_state[value];
    spare = pick_state[AT];
    pick_state[value] = spare;
    pick_state[AT] = slot;
    return item;

#elif defined(KIND_HISTORY)
    item = ROLLS;
roll:
    DRAW_BELOW_LIMIT();
    if (--item) {
        slot = DEPTH;
        do if ((pick_state - 1)[slot] == value) goto roll; while (--slot);
    }
    slot = DEPTH - 1;
    do {
        spare = (pick_state - 1)[slot];
        pick_state[slot] = spare;
    } while (--slot);
    return pick_state[0] = value;

#elif defined(KIND_WEIGHTED)
    static const u8 totals[] = {TOTALS};
    DRAW_BELOW_LIMIT();
    for (slot = 0; value >= totals[slot]; ++slot) {}
    return slot;

#elif defined(KIND_PITY)
    if (WORD != LAST) {
        WORD += STEP;
        value = DRAW();
        if (pick_state[1] < value) return 0;
        if (value == pick_state[1]) {
            if (!pick_state[0]) return 0;
            value = DRAW();
            if (value >= pick_state[0]) return 0;
        }
    }
    WORD = 0;
    return 1;

#elif defined(KIND_SHUFFLE)
    slot = ITEMS - 1;
    do {
        DRAW_UP_TO(slot);
        item = pick_state[value];
        spare = pick_state[slot];
        pick_state[value] = spare;
        pick_state[slot] = item;
    } while (--slot);
    return 0;

#elif defined(KIND_FREE_CELLS)
    for (slot = LEN; slot;) {
        --slot;
        item = cells[slot];
        if (pick_board[item]) {
            marks[item] = 0;
            if (--LEN != slot) {
                spare = cells[LEN];
                cells[slot] = spare;
                value = ~slot;
                marks[spare] = value;
            }
        } else if (!pick_rejected[item]) {
            return item;
        }
    }
    return 255;
#endif
}
#endif
