import { MemoryLimitError } from "../../errors.ts";
import { createMemory, PAGE_BYTES } from "../../platform/memory.ts";
import { threads } from "../../platform/threads.ts";
import { lowestBit } from "../../space/bits.ts";
import { BlockMap, copyToLarger, NO_BLOCK } from "../../space/block-map.ts";
import type { Space } from "../../space/space.ts";
import {
  acrossOf,
  bufferOffset,
  DIRECTIONS,
  downOf,
  FIRST_TILE,
  HEADER_WORDS,
  MISSING,
  NO_TILE,
  PLANE_WORDS,
  tileWords,
} from "../kernel/tile-layout.ts";
import { BOTH_BUFFERS, CHANGED, IN_TREE, MISPLACED, UNCOUNTED, UNSAVED } from "./tile-flags.ts";
import { type Segment, SortSchedule, sortTiles } from "./tile-order.ts";
import { WakeMarks } from "./wake-marks.ts";

const FIRST_CAPACITY = 128;
/** The bytes for a tile's flags, populations, epoch, marks, list entry, request and map entry. */
const SIDE_BYTES_PER_TILE = 48;

/** Making a WebAssembly memory is slow and hosts allow few, so small ones are used again. */
const spareMemories: WebAssembly.Memory[] = [];
const MAX_SPARE_MEMORIES = 8;
const MAX_SPARE_BYTES = 4 * PAGE_BYTES;

/** The tiles that exist, in the memory that tile-layout.ts describes, and which of them are awake. */
export class TileGrid {
  readonly memory = spareMemories.pop() ?? createMemory(1);
  readonly map = new BlockMap(0);
  readonly tileWords: number;
  words = new Int32Array(0);
  flags = new Uint8Array(0);
  /** Whoever clears a tile's `UNSAVED` or `UNCOUNTED` must set this. */
  hasClearedFlags = false;
  /** Two for each tile, by buffer. */
  populations = new Uint16Array(0);
  /** The awake tiles, which are stepped in this epoch. None is removed until the epoch ends. */
  list = new Int32Array(0);
  listLength = 0;
  /** For each entry of `list`, a mask of the directions in which it needs a tile to be created. */
  requests = new Int32Array(0);
  /** The tiles that are to be awake in the next epoch. */
  upcoming: WakeMarks;
  /** How many threads may step these tiles. Each has its own area of the memory. */
  readonly threadCount = threads.count;
  /** Once another thread has had the memory, it cannot be used again for other tiles. */
  isSharedWithHelpers = false;
  /** Counts the times that tiles were freed or moved. After each, an index may belong to another tile. */
  sweeps = 0;
  /** The words of the edges' area. It moves, and loses its contents, only in a sweep. */
  edgeArea = { start: 0, length: 0 };
  /** If the edges' area is shorter than this, the next `makeRoom` lengthens it. */
  wantedEdgeWords = 0;

  /** A tile is in the list of awake tiles if its entry here is the present epoch. */
  private awakeIn = new Float64Array(0);
  private epoch = 1;
  private readonly sortSchedule: SortSchedule;
  private borrowedBytes = 0;

  constructor(
    private readonly space: Space,
    readonly planes: number,
  ) {
    this.tileWords = tileWords(planes);
    this.upcoming = new WakeMarks(0, planes);
    this.sortSchedule = new SortSchedule(planes);
  }

  /** How many tiles can be added before `makeRoom` is needed. */
  get room(): number {
    return this.map.capacity - this.map.size;
  }

  headerOf(tile: number): number {
    return FIRST_TILE + tile * this.tileWords;
  }

  cellsOf(tile: number, buffer: number): number {
    return this.headerOf(tile) + bufferOffset(buffer, this.planes);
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

  /**
   * Records that a tile's cells were edited, and wakes it and the tiles around it, for which there
   * must be room. Edited cells did not come from the other buffer, so comparing the two proves
   * nothing in this epoch, and the tiles stay awake for the next one too.
   */
  touch(tile: number, buffer: number): void {
    const { flags, awakeIn, epoch } = this;
    flags[tile] |= (UNSAVED | UNCOUNTED) << buffer;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const neighbour = this.neighbourOf(tile, direction);
      this.upcoming.add(neighbour);
      if (awakeIn[neighbour] === epoch) continue;
      awakeIn[neighbour] = epoch;
      flags[neighbour] |= CHANGED;
      this.list[this.listLength++] = neighbour;
    }
  }

  /**
   * Creates the neighbours that some entries of the list have requested, to be awake in the next
   * epoch. It stops early if there may be no room, and returns the index at which it stopped.
   */
  fulfilRequests(start: number, end: number): number {
    const { list, requests } = this;
    for (let index = start; index < end; index++) {
      if (requests[index] === 0) continue;
      if (this.room < DIRECTIONS) return index;
      for (let rest = requests[index]; rest !== 0; rest &= rest - 1) {
        this.upcoming.add(this.neighbourOf(list[index], lowestBit(rest)));
      }
      requests[index] = 0;
    }
    return end;
  }

  /** Replaces the list of awake tiles with `upcoming`, in memory order. It may move the tiles. */
  beginEpoch(): void {
    this.listUpcoming();
    const segment = this.sortSchedule.takeDue(this.map.end);
    if (segment) this.sort(segment);
  }

  /** Tiles are flagged as changed when they are listed. Call this before a step, in case a reader has cleared that. */
  flagAwakeTiles(): void {
    if (!this.hasClearedFlags) return;
    this.hasClearedFlags = false;
    const { flags, list, listLength } = this;
    for (let index = 0; index < listLength; index++) flags[list[index]] |= CHANGED;
  }

  /**
   * Frees the tiles that have died out, and grows if that is not enough. It may cause a collection.
   */
  makeRoom(): void {
    const { map } = this;
    this.sweeps++;
    for (let tile = NO_TILE + 1; tile < map.end; tile++) {
      if (map.has(tile) && this.isUnused(tile)) this.remove(tile);
    }
    if (this.wantedEdgeWords > this.edgeArea.length && !this.grow(0))
      throw new MemoryLimitError(this.space.limitBytes);
    if (this.room > map.capacity / 4) return;
    const wanted = Math.max(map.capacity, FIRST_CAPACITY);
    const grown = [wanted, wanted / 2, wanted / 8].some((extra) => this.grow(Math.ceil(extra)));
    if (!grown && this.isShortOfRoom) throw new MemoryLimitError(this.space.limitBytes);
  }

  get isShortOfRoom(): boolean {
    return this.room < DIRECTIONS + Math.min(this.map.capacity >> 4, 2048);
  }

  dispose(): void {
    this.space.releaseBytes(this.borrowedBytes);
    this.borrowedBytes = 0;
    const isSmall = this.memory.buffer.byteLength <= MAX_SPARE_BYTES;
    if (isSmall && !this.isSharedWithHelpers && spareMemories.length < MAX_SPARE_MEMORIES)
      spareMemories.push(this.memory);
  }

  /** Makes `upcoming` the list of awake tiles. */
  private listUpcoming(): void {
    const { flags, list, awakeIn, sortSchedule } = this;
    const epoch = ++this.epoch;
    const listLength = this.upcoming.drainInto(list);
    for (let index = 0; index < listLength; index++) {
      const tile = list[index];
      awakeIn[tile] = epoch;
      flags[tile] |= CHANGED;
      if (flags[tile] & MISPLACED) sortSchedule.addMisplaced(tile, listLength);
    }
    this.listLength = listLength;
  }

  private sort(segment: Segment): void {
    const { list, listLength, upcoming, flags, populations } = this;
    const { start, end } = segment;
    const newIndexes = sortTiles(this.words, this.tileWords, this.map, segment);
    const oldFlags = flags.slice(start, end);
    const oldPopulations = populations.slice(2 * start, 2 * end);
    for (let old = 0; old < newIndexes.length; old++) {
      const tile = newIndexes[old];
      flags[tile] = oldFlags[old] & ~MISPLACED;
      populations[2 * tile] = oldPopulations[2 * old];
      populations[2 * tile + 1] = oldPopulations[2 * old + 1];
    }
    for (let index = 0; index < listLength; index++) {
      const tile = list[index];
      upcoming.add(tile >= start && tile < end ? newIndexes[tile - start] : tile);
    }
    this.listUpcoming();
    this.sweeps++;
  }

  /** Creates the neighbour if it does not exist. */
  private neighbourOf(tile: number, direction: number): number {
    return (
      this.words[this.headerOf(tile) + direction] ||
      this.add(this.map.xs[tile] + acrossOf(direction), this.map.ys[tile] + downOf(direction))
    );
  }

  private add(x: number, y: number): number {
    const { map, words } = this;
    const tile = map.add(x, y);
    const header = this.headerOf(tile);
    words.fill(0, header, header + this.tileWords);
    this.flags[tile] = MISPLACED;
    this.awakeIn[tile] = 0;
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
    if (this.flags[tile] & (IN_TREE * BOTH_BUFFERS)) return false;
    if (this.awakeIn[tile] === this.epoch || this.upcoming.has(tile)) return false;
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
    const edgeWords = Math.max(this.wantedEdgeWords, this.edgeArea.length);
    const bytes =
      extra * (this.tileWords * 4 + SIDE_BYTES_PER_TILE) + 4 * (edgeWords - this.edgeArea.length);
    // Saving a tile takes four leaves, their branch, and a share of the branches above.
    const slotsToSave = capacity * (4 * this.planes + 1.5);
    if (!this.space.reserveBytes(bytes, slotsToSave)) return false;

    const upcoming = new WakeMarks(capacity, this.planes);
    const listStart = this.headerOf(capacity);
    const requestsStart = listStart + capacity;
    const threadAreasStart = requestsStart + capacity + ((-2 * capacity) & (HEADER_WORDS - 1));
    const end = threadAreasStart + this.threadCount * upcoming.threadAreaWords;
    const [list, requests] = [this.list.slice(), this.requests.slice()];
    const marked = new Int32Array(map.end);
    const woken = marked.subarray(0, this.upcoming.drainInto(marked));
    const missingBytes = (end + edgeWords) * 4 - memory.buffer.byteLength;
    try {
      if (missingBytes > 0) memory.grow(Math.ceil(missingBytes / PAGE_BYTES));
    } catch (error) {
      for (const tile of woken) this.upcoming.add(tile);
      this.space.releaseBytes(bytes);
      if (error instanceof RangeError) return false;
      throw error;
    }
    this.borrowedBytes += bytes;
    this.words = new Int32Array(memory.buffer);
    this.flags = copyToLarger(this.flags, new Uint8Array(capacity));
    this.populations = copyToLarger(this.populations, new Uint16Array(2 * capacity));
    this.awakeIn = copyToLarger(this.awakeIn, new Float64Array(capacity));
    this.edgeArea = { start: end, length: edgeWords };
    this.list = copyToLarger(list, this.words.subarray(listStart, requestsStart));
    // Both are taken straight from `words`. Firefox's JIT can lose the offset of a subarray of a subarray.
    this.words.fill(0, requestsStart, threadAreasStart);
    this.requests = copyToLarger(
      requests,
      this.words.subarray(requestsStart, requestsStart + capacity),
    );
    this.upcoming = upcoming;
    upcoming.moveInto(this.words.subarray(threadAreasStart, end));
    for (const tile of woken) upcoming.add(tile);
    map.grow(capacity);
    if (map.end === NO_TILE) {
      // Tile 0, which stands in for missing tiles, is placed where no pattern can reach.
      map.add(Number.MAX_VALUE, Number.MAX_VALUE);
      this.words.fill(0, FIRST_TILE, this.headerOf(1));
    }
    return true;
  }
}
