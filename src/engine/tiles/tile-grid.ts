import { MemoryLimitError } from "../../errors.ts";
import { createMemory, PAGE_BYTES } from "../../platform/memory.ts";
import { lowestBit } from "../../space/bits.ts";
import { BlockMap, enlarged, NO_BLOCK } from "../../space/block-map.ts";
import type { Space } from "../../space/space.ts";
import {
  acrossOf,
  DIRECTIONS,
  downOf,
  FIRST_TILE,
  HEADER_WORDS,
  MISSING,
  NO_TILE,
  PLANE_WORDS,
  phaseOffset,
  tileWords,
} from "../kernel/tile-layout.ts";
import { WakeMarks } from "./wake-marks.ts";

/* A tile's flags. Each is a pair of bits, one for each phase: use `FLAG << phase`. */

/** Its cells may have changed since they were last written into the phase's tree. */
export const UNSAVED = 1 << 0;
/** Its cells may have changed since `populations` was last set. */
export const UNCOUNTED = 1 << 2;
/** The phase's tree has cells here, so the tile must stay until they are wiped. */
export const IN_TREE = 1 << 4;

const BOTH_PHASES = 3;
const FIRST_CAPACITY = 128;
/** Flags, populations, wake marks, a list, and the map's coordinates and chains. */
const SIDE_BYTES_PER_TILE = 36;

/** Making a WebAssembly memory is slow and hosts allow few, so small ones are used again. */
const spareMemories: WebAssembly.Memory[] = [];
const MOST_SPARE_MEMORIES = 8;
const LARGEST_SPARE_BYTES = 6 * PAGE_BYTES;

/** The tiles that exist, in the memory that tile-layout.ts describes, and which of them are awake. */
export class TileGrid {
  readonly memory = spareMemories.pop() ?? createMemory(1);
  readonly map = new BlockMap(0);
  readonly tileWords: number;
  words = new Int32Array(0);
  flags = new Uint8Array(0);
  /** Two for each tile, by phase. */
  populations = new Uint16Array(0);
  /** For each phase, the tiles to step from it. */
  marks = [new WakeMarks(this.words, 0, 0), new WakeMarks(this.words, 0, 0)];
  /** Once another thread has had the memory, it cannot be used again for other tiles. */
  isLent = false;

  private borrowedBytes = 0;

  constructor(
    private readonly space: Space,
    readonly planes: number,
  ) {
    this.tileWords = tileWords(planes);
  }

  /** How many tiles can be added before `makeRoom` is needed. */
  get room(): number {
    return this.map.capacity - this.map.size;
  }

  headerOf(tile: number): number {
    return FIRST_TILE + tile * this.tileWords;
  }

  cellsOf(tile: number, phase: number): number {
    return this.headerOf(tile) + phaseOffset(phase, this.planes);
  }

  tileAt(x: number, y: number): number {
    const tile = this.map.find(x, y);
    return tile === NO_BLOCK ? this.add(x, y) : tile;
  }

  /** The state of a cell, given its word in the first plane. */
  stateAt(word: number, column: number): number {
    let state = 0;
    for (let plane = 0; plane < this.planes; plane++) {
      state |= ((this.words[word + plane * PLANE_WORDS] >>> column) & 1) << plane;
    }
    return state;
  }

  /** Records that a tile's cells were set by hand. `touch` must follow before they are stepped. */
  markChanged(tile: number, phase: number): void {
    this.flags[tile] |= (UNSAVED | UNCOUNTED) << phase;
    // These cells did not come from the other phase, so they cannot be trusted to recur.
    for (const marks of this.marks) marks.set(tile);
  }

  /** The same, and wakes the tiles around, for which there must be room. */
  touch(tile: number, phase: number): void {
    this.markChanged(tile, phase);
    this.wakeAround(tile, (1 << DIRECTIONS) - 1, phase);
  }

  /** Wakes the neighbours, the tile itself among them, whose bits are set in a change mask. */
  wakeAround(tile: number, mask: number, phase: number): void {
    const { xs, ys } = this.map;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const direction = lowestBit(rest);
      const neighbour =
        this.words[this.headerOf(tile) + direction] ||
        this.add(xs[tile] + acrossOf(direction), ys[tile] + downOf(direction));
      this.marks[phase].set(neighbour);
    }
  }

  /** Frees the tiles that have died out, and grows if that is not enough. May collect the space. */
  makeRoom(): void {
    const { map } = this;
    for (let tile = NO_TILE + 1; tile < map.end; tile++) {
      if (map.has(tile) && this.isUnused(tile)) this.remove(tile);
    }
    if (this.room > map.capacity / 4) return;
    const wanted = Math.max(map.capacity, FIRST_CAPACITY);
    const grown = [wanted, wanted / 2, wanted / 8].some((extra) => this.grow(Math.ceil(extra)));
    if (!grown && this.isShortOfRoom) throw new MemoryLimitError(this.space.limitBytes);
  }

  get isShortOfRoom(): boolean {
    return this.room < DIRECTIONS + Math.min(this.map.capacity >> 4, 2048);
  }

  dispose(): void {
    this.space.giveBack(this.borrowedBytes);
    this.borrowedBytes = 0;
    const isSmall = this.memory.buffer.byteLength <= LARGEST_SPARE_BYTES;
    if (isSmall && !this.isLent && spareMemories.length < MOST_SPARE_MEMORIES)
      spareMemories.push(this.memory);
  }

  private add(x: number, y: number): number {
    const { map, words } = this;
    const tile = map.add(x, y);
    const header = this.headerOf(tile);
    words.fill(0, header, header + this.tileWords);
    this.flags[tile] = 0;
    this.populations[2 * tile] = 0;
    this.populations[2 * tile + 1] = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = map.find(x + acrossOf(direction), y + downOf(direction));
      this.link(tile, direction, neighbour === NO_BLOCK ? NO_TILE : neighbour);
      if (neighbour !== NO_BLOCK) this.link(neighbour, DIRECTIONS - 1 - direction, tile);
    }
    return tile;
  }

  private link(tile: number, direction: number, neighbour: number): void {
    const header = this.headerOf(tile);
    this.words[header + direction] = neighbour;
    if (neighbour === NO_TILE) this.words[header + MISSING] |= 1 << direction;
    else this.words[header + MISSING] &= ~(1 << direction);
  }

  private isUnused(tile: number): boolean {
    if (this.flags[tile] & (IN_TREE * BOTH_PHASES)) return false;
    if (this.marks[0].has(tile) || this.marks[1].has(tile)) return false;
    const { words } = this;
    const header = this.headerOf(tile);
    for (let word = header + HEADER_WORDS; word < header + this.tileWords; word++) {
      if (words[word] !== 0) return false;
    }
    return true;
  }

  private remove(tile: number): void {
    const { words } = this;
    const header = this.headerOf(tile);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.link(words[header + direction], DIRECTIONS - 1 - direction, NO_TILE);
    }
    this.flags[tile] = 0;
    this.populations[2 * tile] = 0;
    this.populations[2 * tile + 1] = 0;
    this.map.remove(tile);
  }

  private grow(extra: number): boolean {
    const { map, memory } = this;
    const capacity = map.capacity + extra;
    const bytes = extra * (this.tileWords * 4 + SIDE_BYTES_PER_TILE);
    // Four leaves, their branch, and a share of the branches above.
    const slotsToSave = capacity * (4 * this.planes + 1.5);
    if (!this.space.lend(bytes, slotsToSave)) return false;

    const awake = this.marks.map((marks) => marks.list());
    const marksStart = this.headerOf(capacity);
    const marksLength = WakeMarks.wordsFor(capacity);
    const missingBytes = (marksStart + 2 * marksLength) * 4 - memory.buffer.byteLength;
    try {
      if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    } catch (error) {
      this.space.giveBack(bytes);
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.borrowedBytes += bytes;
    this.words = new Int32Array(memory.buffer);
    this.flags = enlarged(this.flags, new Uint8Array(capacity));
    this.populations = enlarged(this.populations, new Uint16Array(2 * capacity));
    this.marks = awake.map((tiles, phase) => {
      const marks = new WakeMarks(this.words, marksStart + phase * marksLength, capacity);
      for (const tile of tiles) marks.set(tile);
      return marks;
    });
    map.grow(capacity);
    if (map.end === NO_TILE) {
      // The stand-in for missing tiles lies where no pattern can reach.
      map.add(Number.MAX_VALUE, Number.MAX_VALUE);
      this.words.fill(0, FIRST_TILE, this.headerOf(1));
    }
    return true;
  }
}
