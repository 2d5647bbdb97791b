/*
 * How nodes lie in memory.
 *
 *   | empty node | drafts | control words | two threads' areas | slots ... | a tag for each slot | table | work area |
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
 * - Those two words are read and written as one, so that two threads can share the memos.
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
const CACHE_LINE_WORDS = 16;

/** Where a leaf is composed before `NodeStore.internDraft` gives it an id. */
export const DRAFT_LEAF = MAX_LEAF_SLOTS * SLOT_WORDS;

/** Where `NodeStore.join` composes a branch. */
export const DRAFT_BRANCH = 2 * DRAFT_LEAF;

/* The words that describe the store to its kernels. */
/** The byte addresses of the tags and of the table. */
export const TAGS = DRAFT_BRANCH + CACHE_LINE_WORDS;
export const TABLE = TAGS + 1;
/** How many low bits of a hash an entry of the table keeps. */
export const CHECK_BITS = TAGS + 2;
/** 1 while a helper thread may be at work, so that kernels must write atomically. */
export const IS_SHARED = TAGS + 3;
/** The first of `LENT_SLOTS` slots that have been set aside for the helper, or 0 once it has taken them. */
export const LENT = TAGS + CACHE_LINE_WORDS;
export const LENT_SLOTS = 16_384;
/** A cache line for the messages between the two threads. See engine/hashlife/leap-helper.ts. */
export const MAILBOX = LENT + CACHE_LINE_WORDS;

/** The most nodes that one call looks up together. */
export const MAX_BATCH = 576;
export const BATCH_LEAF_SLOTS = 128;

/** A thread's own words, as offsets. See table-kernels.ts. */
export interface ThreadArea {
  /** The slot for its next node, and the end of the slots that it may fill. */
  readonly used: number;
  readonly limit: number;
  /** Takes what a kernel writes only to avoid a branch, or so that the compiler keeps a read. */
  readonly discarded: number;
  /** A batch of branches, as four children each, and a batch of leaves' cells. */
  readonly quarters: number;
  readonly leaves: number;
  readonly ids: number;
  readonly hashes: number;
  readonly misses: number;
  /** The table does not use these. A caller may note here what each look-up is for. */
  readonly targets: number;
  readonly end: number;
}

function areaAt(used: number): ThreadArea {
  const quarters = used + CACHE_LINE_WORDS;
  const leaves = quarters + 4 * MAX_BATCH;
  const [ids, hashes, misses, targets, end] = [0, 1, 2, 3, 4].map(
    (list) => leaves + BATCH_LEAF_SLOTS * SLOT_WORDS + list * MAX_BATCH,
  );
  return {
    used,
    limit: used + 1,
    discarded: used + 2,
    quarters,
    leaves,
    ids,
    hashes,
    misses,
    targets,
    end,
  };
}

export const OWNER_AREA = areaAt(MAILBOX + CACHE_LINE_WORDS);
export const HELPER_AREA = areaAt(OWNER_AREA.end);

/** Nodes start after those areas, at a multiple of 32 so that the collector's mark bits align. */
export const FIRST_SLOT = 32 * Math.ceil(HELPER_AREA.end / SLOT_WORDS / 32);

/**
 * Each slot has a tag byte. It is 0 for a branch. For a leaf it is the `tag` of its format, whose
 * low four bits are the number of slots that the leaf takes.
 */
export const BRANCH_TAG = 0;
/** A slot that was set aside for the helper thread, and holds no node. */
export const UNFILLED_TAG = 0x21;
export const TAG_SLOTS_MASK = 0x0f;
