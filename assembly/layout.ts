// The kernel deals sixteen shoes side by side, one in each byte lane of a vector. The memory for
// that is laid out here, and a loop's own tables beside the loop; nothing is allocated afterwards.

export const LANES: i32 = 16;
/** Bytes in a vector, and so in a row of the shoes. */
export const ROW: i32 = 16;
export const ROW_SHIFT: i32 = 4;
/** A generator's words are 32 bits wide, so one vector of them serves four shoes: a quad. */
export const QUAD: i32 = 4;

export const MAX_CARDS: i32 = 12 * 52;
export const LONGEST_COUP: i32 = 6;
export const SHORTEST_COUP: i32 = 4;
export const BATCH_COUPS: i32 = 100;
const MAX_DRAWS: i32 = MAX_CARDS / 2;
export const MAX_SLOTS: i32 = MAX_CARDS / SHORTEST_COUP;
/** The most shoes whose stream or cards fit in OUTPUT. */
export const OUTPUT_SHOES: i32 = 256;

/** A coup's code is below this: 400 × pairing + 200 × Player drew + 100 × Banker drew + totals. */
export const COUP_CODES: i32 = 3600;

/** Input: the unshuffled cards. A card has its value in bits 0–3, court rank 4–5 and suit 6–7. */
export const DECK: usize = memory.data(MAX_CARDS, ROW);
/** Input: byte t is 0xff if Player draws on a total of t. */
export const PLAYER_DRAWS: usize = memory.data(ROW, ROW);
/** Input: bit t of byte c is set if Banker draws on t against a third card c; 10 is no card. */
export const BANKER_DRAWS: usize = memory.data(ROW, ROW);

/** For each quad, the four state words of its generators, a vector to each word. */
export const GENERATORS: usize = memory.data(LANES * 16, ROW);
/** For each draw of two indices, the four words that random.ts calls its plan. */
export const PLAN_SIZE: i32 = 16;
export const PLANS: usize = memory.data(MAX_DRAWS * PLAN_SIZE, 64);
/** For each draw, two 16-bit indices for each shoe. */
export const DRAW_SIZE: i32 = 4 * LANES;
export const DRAWN: usize = memory.data(MAX_DRAWS * DRAW_SIZE, 64);
/** Row i holds card i of every shoe. The spare rows let the last window read past the end. */
export const SHOES: usize = memory.data((MAX_CARDS + 16) * ROW, 64);
/**
 * A slot has a 16-bit code for every shoe: a coup's, or one from COUP_CODES up for no coup. It is
 * shifted left, which makes it the offset of its count.
 */
export const CODE_SHIFT: i32 = 2;
export const SLOT_SIZE: i32 = 2 * LANES;
/** The stream reads this many of a shoe's slots at once, and so may read past the last. */
export const PACKED_SLOTS: i32 = 8;
export const SLOTS: usize = memory.data((MAX_SLOTS + PACKED_SLOTS) * SLOT_SIZE, 64);

/** For each slot of a cut shoe, a row: how far below the top of its window each coup starts. */
export const WAITS: usize = memory.data(MAX_SLOTS * ROW, 64);

/** Output: a 32-bit count for each code, and a hundred more that soak up the empty slots. */
export const COUNTS: usize = memory.data((COUP_CODES + 100) * 4, 64);
/** Output: 16-bit coup codes, or cards, shoe after shoe. */
export const OUTPUT: usize = memory.data(OUTPUT_SHOES * MAX_CARDS, 64);
/** Output: for each shoe, the 32-bit count of the codes in OUTPUT up to its end. */
export const ENDS: usize = memory.data(OUTPUT_SHOES * 4, ROW);
