import { MemoryLimitError } from "../../errors.ts";
import { offsetIn, type Rect, sizeOf } from "../../rules/grid/rect.ts";
import { countBits, occupiedBytes } from "../../space/bits.ts";
import { BlockMap, NO_BLOCK } from "../../space/block-map.ts";
import { copyNodeToCells, nodeFromCells } from "../../space/nodes/cell-grid.ts";
import { EMPTY, type NodeId, SLOT_WORDS } from "../../space/nodes/node-layout.ts";
import { applyPatch } from "../../space/operations/patch.ts";
import { forEachDifference } from "../../space/queries/differences.ts";
import { type Raster, RasterBuilder, type View } from "../../space/queries/raster.ts";
import { CENTRE, emptyTree, Root, type Tree } from "../../space/tree.ts";
import { copyCells } from "./byte-kernels.ts";
import type { ChunkMemory } from "./chunk-memory.ts";

const FIRST_ROW = Number(CENTRE.y);
/** Beyond those that are reserved: a result, the same when widened, and a new chunk that a change is applied to. */
const WORKING_SLOTS = 3;

export interface Chunk {
  /** See chunk-memory.ts. */
  readonly slot: number;
  readonly population: number;
}

export interface ChunkChange {
  /** A box around the cells that change. */
  readonly box: Rect;
  /** The slot that holds the new cells until the change is applied, and the address of the box's first. */
  readonly slot: number;
  readonly corner: number;
  /** The change in population. */
  readonly gain: number;
}

/** The plane as squares of bytes. Only squares with cells in them are kept. */
export class ChunkGrid {
  readonly side: number;
  population = 0;

  private readonly level: number;
  private readonly map = new BlockMap(16);
  /** By the map's index. A square that has emptied stays in the map until the next snapshot. */
  private readonly chunks: (Chunk | undefined)[] = [];
  private readonly unsaved = new Set<number>();
  private readonly mirror: Root;
  private keptCount = 0;
  private reserved = 0;

  constructor(
    tree: Tree,
    private readonly home: ChunkMemory,
  ) {
    this.side = home.side;
    this.level = Math.log2(home.side);
    this.mirror = new Root(emptyTree(tree.space, tree.leaves));
  }

  /** The cells that a chunk covers. */
  boxOf(x: number, y: number): Rect {
    const { side } = this;
    const top = y * side + FIRST_ROW;
    return { left: x * side, top, right: x * side + side - 1, bottom: top + side - 1 };
  }

  /** Visits the chunks, kept or not, that a box of cells meets. */
  forEachIn({ left, top, right, bottom }: Rect, visit: (x: number, y: number) => void): void {
    const { side } = this;
    for (let y = Math.floor((top - FIRST_ROW) / side); y * side + FIRST_ROW <= bottom; y++) {
      for (let x = Math.floor(left / side); x * side <= right; x++) visit(x, y);
    }
  }

  get(x: number, y: number): Chunk | undefined {
    return this.chunks[this.map.find(x, y)];
  }

  /** Changes the chunk that holds the change's box, and frees the change's slot. */
  apply(change: ChunkChange): void {
    const { side, home } = this;
    const { box, corner, gain } = change;
    const [x, y] = [Math.floor(box.left / side), Math.floor((box.top - FIRST_ROW) / side)];
    const old = this.get(x, y);
    const slot = old?.slot ?? home.allocateBlank();
    const { width, height } = sizeOf(box);
    const target = slot + offsetIn(this.boxOf(x, y), box, side);
    copyCells.on(home.memory)(corner, side, target, side, width, height);
    home.free(change.slot);
    this.set(x, y, slot, (old?.population ?? 0) + gain);
  }

  /** The slot must be the chunk's own, if it has one. */
  private set(x: number, y: number, slot: number, population: number): void {
    const { map } = this;
    const chunk = population > 0 ? { slot, population } : undefined;
    if (!chunk) this.home.free(slot);
    if (map.size === map.capacity) map.grow(2 * map.capacity);
    const found = map.find(x, y);
    const index = found === NO_BLOCK ? map.add(x, y) : found;
    this.population += population - (this.chunks[index]?.population ?? 0);
    this.keptCount += Number(Boolean(chunk)) - Number(Boolean(this.chunks[index]));
    this.chunks[index] = chunk;
    this.unsaved.add(index);
  }

  /** Visits the kept chunks that a box meets, with the cells that each covers. */
  forEachKeptIn(box: Rect, visit: (chunk: Chunk, covered: Rect) => void): void {
    this.forEachIn(box, (x, y) => {
      const chunk = this.get(x, y);
      if (chunk) visit(chunk, this.boxOf(x, y));
    });
  }

  /** Borrows from the memory budget for this many more chunks than there are now, or throws. */
  reserve(extra: number): void {
    const { space } = this.mirror;
    const needed = this.map.size + extra;
    if (needed > this.reserved) this.borrowFor(needed);
    if (!this.home.makeRoomFor(needed + WORKING_SLOTS))
      throw new MemoryLimitError(space.bytesInUse);
  }

  private borrowFor(needed: number): void {
    const { space, tree } = this.mirror;
    const leaves = 4 ** (this.level - tree.leaves.level);
    const slotsToSave = needed * leaves * (tree.leaves.wordCount / SLOT_WORDS + 0.4);
    if (!space.reserveBytes((needed - this.reserved) * this.side ** 2, slotsToSave)) {
      throw new MemoryLimitError(space.limitBytes);
    }
    this.reserved = needed;
  }

  snapshot(): Tree {
    const { map, chunks, level, side, home } = this;
    const blocks = Int32Array.from(this.unsaved);
    this.mirror.update((tree) => {
      const nodeOf = (index: number): NodeId => {
        const chunk = chunks[index];
        if (!chunk) return EMPTY;
        return nodeFromCells(tree, { cells: home.cellsOf(chunk.slot), stride: side }, 0, level);
      };
      return applyPatch(tree, { origin: CENTRE, level, map, blocks, nodeOf });
    });
    for (const index of blocks) {
      if (!chunks[index]) map.remove(index);
    }
    this.unsaved.clear();
    return this.mirror.tree;
  }

  /** Whether emptied chunks have piled up, so that a snapshot is due to drop them. */
  get hasManyEmptied(): boolean {
    return this.map.size > 64 + 2 * this.keptCount;
  }

  /** Makes the chunks match a tree, and calls `onChange` with the box of each one that changed. */
  load(target: Root, onChange: (box: Rect) => void): void {
    const { space } = target;
    const { level, side, home } = this;
    this.snapshot();
    const compare = (visit: (x: number, y: number, node: NodeId) => boolean): void =>
      space.build(() => forEachDifference(this.mirror.tree, target.tree, level, visit));
    let count = 0;
    compare(() => ++count * side ** 2 < space.limitBytes);
    this.reserve(count);
    compare((x, y, node) => {
      const slot = this.get(x, y)?.slot ?? home.allocate();
      const cells = home.cellsOf(slot).fill(0);
      copyNodeToCells(target.tree, node, { cells, stride: side }, 0, level);
      this.set(x, y, slot, populationOf(cells));
      onChange(this.boxOf(x, y));
      return true;
    });
  }

  sample(requested: View): Raster {
    const raster = new RasterBuilder(requested);
    const { map, side, level } = this;
    const { scale } = raster.view;
    this.chunks.forEach((chunk, index) => {
      const corner = chunk && raster.placeBlock(map.xs[index], map.ys[index], level);
      if (!corner) return;
      if (scale >= level) {
        raster.add(corner.x, corner.y, chunk.population);
        return;
      }
      const cells = this.home.cellsOf(chunk.slot);
      for (let cell = 0; cell < side * side; cell++) {
        const state = cells[cell];
        if (state === 0) continue;
        raster.add(
          corner.x + ((cell & (side - 1)) >> scale),
          corner.y + (cell >> (level + scale)),
          scale ? 1 : state,
        );
      }
    });
    return raster.finish();
  }

  dispose(): void {
    this.mirror.space.releaseBytes(this.reserved * this.side ** 2);
    this.reserved = 0;
    this.mirror.release();
  }
}

function populationOf(cells: Uint8Array): number {
  let population = 0;
  const words = new Int32Array(cells.buffer, cells.byteOffset, cells.length / 4);
  for (let index = 0; index < words.length; index++) {
    if (words[index] !== 0) population += countBits(occupiedBytes(words[index]));
  }
  return population;
}
