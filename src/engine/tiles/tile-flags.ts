/* A tile's flags. Each of the first three is a pair of bits, one for each buffer: use `FLAG << buffer`. */

/** Its cells may have changed since they were last written into the buffer's tree. */
export const UNSAVED = 1 << 0;
/** Its cells may have changed since `populations` was last set. */
export const UNCOUNTED = 1 << 2;
/** The buffer's tree has cells here, so the tile must stay until they are wiped. */
export const IN_TREE = 1 << 4;
/** It was added after the tiles were last sorted. */
export const MISPLACED = 1 << 6;

export const BOTH_BUFFERS = 3;
export const CHANGED = (UNSAVED | UNCOUNTED) * BOTH_BUFFERS;
