import { lowestBit } from "../../space/bits.ts";
import { GROUP_SHIFT, NO_TILE } from "../kernel/tile-layout.ts";

/** 32 marks, a byte each. */
const GROUP_WORDS = 8;

/**
 * A set of tiles inside the kernel's memory: a byte for each tile, and then a byte for each group
 * of 32 tiles, so that sleeping regions are passed over. A mark is 0 or 1.
 */
export class WakeMarks {
  readonly groupMarks: number;
  private readonly end: number;
  private readonly bytes: Uint8Array;

  /** Starts empty, at the word offset `tileMarks`. */
  constructor(
    private readonly words: Int32Array,
    readonly tileMarks: number,
    private readonly capacity: number,
  ) {
    this.groupMarks = tileMarks + groupsFor(capacity) * GROUP_WORDS;
    this.end = tileMarks + WakeMarks.wordsFor(capacity);
    this.bytes = new Uint8Array(words.buffer);
    words.fill(0, tileMarks, this.end);
  }

  static wordsFor(capacity: number): number {
    const groups = groupsFor(capacity);
    return (groups + groupsFor(groups)) * GROUP_WORDS;
  }

  /** It may be false of an empty set, since a group may be marked when none of its tiles is. */
  get isEmpty(): boolean {
    return this.words.subarray(this.groupMarks, this.end).every((word) => word === 0);
  }

  has(tile: number): boolean {
    return this.bytes[this.tileMarks * 4 + tile] !== 0;
  }

  set(tile: number): void {
    this.bytes[this.tileMarks * 4 + tile] = 1;
    this.bytes[this.groupMarks * 4 + (tile >> GROUP_SHIFT)] = 1;
  }

  /** Has every group looked through at the next draining, so that nobody need mark any. */
  markAllGroups(): void {
    this.bytes.fill(1, this.groupMarks * 4, this.groupMarks * 4 + groupsFor(this.capacity));
  }

  list(): number[] {
    const tiles: number[] = [];
    for (let tile = NO_TILE + 1; tile < this.capacity; tile++) {
      if (this.has(tile)) tiles.push(tile);
    }
    return tiles;
  }

  /** Empties the set into an array, in order, and returns how many tiles it held. */
  drainInto(tiles: Int32Array): number {
    const { tileMarks, groupMarks, end } = this;
    if (this.capacity > 0) this.bytes[tileMarks * 4 + NO_TILE] = 0;
    let count = 0;
    for (let word = groupMarks; word < end; word += GROUP_WORDS) {
      for (let groups = this.take(word); groups !== 0; groups &= groups - 1) {
        const group = (word - groupMarks) * 4 + lowestBit(groups);
        for (let rest = this.take(tileMarks + group * GROUP_WORDS); rest !== 0; rest &= rest - 1) {
          tiles[count++] = (group << GROUP_SHIFT) + lowestBit(rest);
        }
      }
    }
    return count;
  }

  /** Clears 32 marks, and returns them as the bits of a word. */
  private take(start: number): number {
    const { words } = this;
    let bits = 0;
    for (let word = 0; word < GROUP_WORDS; word++) {
      // The product gathers the low bit of each byte into the top four bits.
      bits |= (Math.imul(words[start + word], 0x10204080) >>> 28) << (4 * word);
      words[start + word] = 0;
    }
    return bits;
  }
}

function groupsFor(marks: number): number {
  return Math.ceil(marks / (1 << GROUP_SHIFT));
}
