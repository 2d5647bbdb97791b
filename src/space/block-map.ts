export const NO_BLOCK = -1;

/**
 * Numbers the blocks of a sparse grid with small, reusable indexes, so that callers can keep their
 * contents in flat arrays. Coordinates are any safe integers.
 *
 * Buckets and the free list are both chains through `next`, which holds index + 1, or 0 at an end.
 */
export class BlockMap {
  /** Each block's coordinates, by its index. A free index has NaN for its x. */
  xs = new Float64Array(0);
  ys = new Float64Array(0);
  /** Every index that has been handed out is below this. */
  end = 0;
  size = 0;

  private buckets = new Int32Array(1);
  private next = new Int32Array(0);
  private firstFree = 0;

  constructor(capacity: number) {
    this.grow(capacity);
  }

  get capacity(): number {
    return this.xs.length;
  }

  find(x: number, y: number): number {
    let block = this.buckets[this.bucketOf(x, y)] - 1;
    while (block !== NO_BLOCK && (this.xs[block] !== x || this.ys[block] !== y)) {
      block = this.next[block] - 1;
    }
    return block;
  }

  /** Adds a block that is not there yet. The map must have room. */
  add(x: number, y: number): number {
    const block = this.firstFree === 0 ? this.end++ : this.firstFree - 1;
    if (this.firstFree !== 0) this.firstFree = this.next[block];
    this.xs[block] = x;
    this.ys[block] = y;
    this.link(block);
    this.size++;
    return block;
  }

  remove(block: number): void {
    this.unlink(block);
    this.xs[block] = Number.NaN;
    this.next[block] = this.firstFree;
    this.firstFree = block + 1;
    this.size--;
  }

  has(block: number): boolean {
    return !Number.isNaN(this.xs[block]);
  }

  isAt(block: number, x: number, y: number): boolean {
    return block < this.end && this.xs[block] === x && this.ys[block] === y;
  }

  clear(): void {
    for (let block = 0; block < this.end; block++) {
      this.buckets[this.bucketOf(this.xs[block], this.ys[block])] = 0;
    }
    this.end = 0;
    this.size = 0;
    this.firstFree = 0;
  }

  /** Gives the indexes from `start` on to the blocks that are listed. A free index must be listed in its own place. */
  reorder(start: number, blocks: Int32Array): void {
    const end = start + blocks.length;
    const [xs, ys] = [this.xs.slice(start, end), this.ys.slice(start, end)];
    for (let block = start; block < end; block++) if (this.has(block)) this.unlink(block);
    for (let block = start; block < end; block++) {
      this.xs[block] = xs[blocks[block - start] - start];
      this.ys[block] = ys[blocks[block - start] - start];
      if (this.has(block)) this.link(block);
    }
  }

  grow(capacity: number): void {
    this.xs = copyToLarger(this.xs, new Float64Array(capacity));
    this.ys = copyToLarger(this.ys, new Float64Array(capacity));
    this.next = copyToLarger(this.next, new Int32Array(capacity));
    if (capacity <= this.buckets.length) return;
    this.buckets = new Int32Array(2 ** Math.ceil(Math.log2(capacity)));
    for (let block = 0; block < this.end; block++) {
      if (this.has(block)) this.link(block);
    }
  }

  private link(block: number): void {
    const bucket = this.bucketOf(this.xs[block], this.ys[block]);
    this.next[block] = this.buckets[bucket];
    this.buckets[bucket] = block + 1;
  }

  private unlink(block: number): void {
    const bucket = this.bucketOf(this.xs[block], this.ys[block]);
    let previous = this.buckets[bucket] - 1;
    if (previous === block) {
      this.buckets[bucket] = this.next[block];
    } else {
      while (this.next[previous] - 1 !== block) previous = this.next[previous] - 1;
      this.next[previous] = this.next[block];
    }
  }

  private bucketOf(x: number, y: number): number {
    const low = Math.imul(x, 0x9e3779b1) + Math.imul(y, 0x85ebca77);
    const high = Math.imul(x / 2 ** 32, 0xc2b2ae3d) + Math.imul(y / 2 ** 32, 0x27d4eb2f);
    const hash = low ^ high;
    return (hash ^ (hash >>> 15)) & (this.buckets.length - 1);
  }
}

/** Copies an array into the start of a larger one, and returns that. */
export function copyToLarger<Values extends Float64Array | Int32Array | Uint16Array | Uint8Array>(
  values: Values,
  larger: Values,
): Values {
  larger.set(values);
  return larger;
}
