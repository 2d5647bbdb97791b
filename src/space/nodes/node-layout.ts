/*
 * How nodes lie in memory.
 *
 *   | empty node | draft | areas for a batch | slots ... | a tag for each slot | table | work area |
 *
 * Slots are 32 bytes, and are filled from the low end. A NodeId is the index of a node's
 * first 32-bit word, so `words[node + NORTH_WEST]` needs no arithmetic.
 *
 *   branch, one slot:  | nw | ne | sw | se | result | result key | population (float64) |
 *   leaf, 1-8 slots:   cells, as its LeafFormat arranges them
 *
 * Invariants:
 * - Equal regions have equal ids (hash-consing), so comparing ids compares cells.
 * - Id 0 is the empty region, at every level and in every leaf format. The slots at 0 stay zero,
 *   so its children are empty and, read as a leaf, it has no cells.
 * - `result` is HashLife's memo. It holds only while `result key` names the rule and step size
 *   that are being asked for; a key that is not positive names none.
 * - `population` is 0 until it is first counted.
 * - Ids last until the next collection, which moves nodes. Hold a Root to keep one for longer.
 */

export type NodeId = number;

export const EMPTY: NodeId = 0;

export const SLOT_WORDS = 8;
export const SLOT_SHIFT = 3;
export const SLOT_BYTES = 32;

export const NORTH_WEST = 0;
export const NORTH_EAST = 1;
export const SOUTH_WEST = 2;
export const SOUTH_EAST = 3;
export const RESULT = 4;
export const RESULT_KEY = 5;
export const POPULATION = 6;

const MAX_LEAF_SLOTS = 8;

/** Where a leaf is composed before `NodeStore.internDraft` gives it an id. */
export const DRAFT_LEAF = MAX_LEAF_SLOTS * SLOT_WORDS;

/** Where `NodeStore.join` composes a branch. */
export const DRAFT_BRANCH = 2 * DRAFT_LEAF;

/** The most nodes that one call looks up together. */
export const MAX_BATCH = 576;

/* The areas for a batch of look-ups, as word offsets. See table-kernels.ts. */
/** Four children for each branch. */
export const BATCH_QUARTERS = DRAFT_BRANCH + 2 * SLOT_WORDS;
/** The cells of leaves, one after another. */
export const BATCH_LEAVES = BATCH_QUARTERS + 4 * MAX_BATCH;
export const BATCH_LEAF_SLOTS = 128;
export const BATCH_IDS = BATCH_LEAVES + BATCH_LEAF_SLOTS * SLOT_WORDS;
export const BATCH_HASHES = BATCH_IDS + MAX_BATCH;
export const BATCH_MISSES = BATCH_HASHES + MAX_BATCH;
/** The table does not use this area. A caller may note here what each look-up is for. */
export const BATCH_TARGETS = BATCH_MISSES + MAX_BATCH;

/* The words that describe the store to its kernels. */
export const USED = BATCH_TARGETS + MAX_BATCH;
export const CAPACITY = USED + 1;
/** The byte addresses of the tags and of the table. */
export const TAGS = USED + 2;
export const TABLE = USED + 3;
/** How many low bits of a hash an entry of the table keeps. */
export const CHECK_BITS = USED + 4;
/** Where reads that only warm the cache end up, so that the compiler cannot drop them. */
export const DISCARDED = USED + 5;

/** Nodes start after those words, at a multiple of 32 so that the collector's mark bits align. */
export const FIRST_SLOT = 32 * Math.ceil((DISCARDED + 1) / SLOT_WORDS / 32);

/**
 * Each slot has a tag byte. It is 0 for a branch. For a leaf it is the `tag` of its format, whose
 * low four bits are the number of slots that the leaf takes.
 */
export const BRANCH_TAG = 0;
export const TAG_SLOTS_MASK = 0x0f;
