import { MemoryLimitError } from "../../errors.ts";
import { DRAFT_LEAF, EMPTY, type NodeId, SLOT_WORDS } from "../../space/nodes/node-layout.ts";
import { applyPatch } from "../../space/operations/patch.ts";
import { forEachDifference } from "../../space/queries/differences.ts";
import { CENTRE, emptyTree, Root, type Tree } from "../../space/tree.ts";
import { DIRECTIONS, PLANE_WORDS, TILE_LEVEL, wordOfRow } from "../kernel/tile-layout.ts";
import { IN_TREE, UNSAVED } from "./tile-flags.ts";
import type { TileGrid } from "./tile-grid.ts";

const TILES_AT_ONCE = 2048;

/**
 * Moves cells between the tiles and the tree. It keeps a tree that mirrors each buffer, so that in
 * either direction only the tiles that differ are copied. There are two because a sleeping blinker
 * differs between the buffers, and one tree would have to follow it back and forth.
 */
export class TileMirror {
  private readonly roots: [Root, Root];

  constructor(
    private readonly grid: TileGrid,
    tree: Tree,
  ) {
    const empty = emptyTree(tree.space, tree.leaves);
    this.roots = [new Root(empty), new Root(empty)];
  }

  /** A buffer's cells, as of the last `save` that finished. */
  treeOf(buffer: number): Tree {
    return this.roots[buffer].tree;
  }

  /** Copies changed tiles into the buffer's tree until the deadline. Returns whether all are in. */
  save(buffer: number, deadline: number): boolean {
    try {
      return this.saveBatches(buffer, deadline);
    } catch (error) {
      if (!(error instanceof MemoryLimitError)) throw error;
      this.forget();
      return this.saveBatches(buffer, deadline);
    }
  }

  /** Makes a buffer's tiles match a tree, until the deadline. Returns whether they do. */
  load(target: Root, buffer: number, deadline: number): boolean {
    const { grid } = this;
    if (!this.save(buffer, deadline)) return false;
    do {
      if (grid.isShortOfRoom) grid.makeRoom();
      if (this.copyDifferences(target, buffer) === 0) return true;
    } while (performance.now() < deadline);
    return false;
  }

  dispose(): void {
    for (const root of this.roots) root.release();
  }

  /** Drops both trees, since their stale nodes may be what leaves no room for a new one. */
  private forget(): void {
    const { flags, map } = this.grid;
    for (const root of this.roots) root.tree = emptyTree(root.space, root.tree.leaves);
    for (let tile = 1; tile < map.end; tile++) {
      if (map.has(tile)) flags[tile] |= UNSAVED | (UNSAVED << 1);
    }
  }

  private saveBatches(buffer: number, deadline: number): boolean {
    const { flags, map } = this.grid;
    const batch = new Int32Array(Math.min(TILES_AT_ONCE, map.end));
    for (let tile = 0; tile < map.end; ) {
      let count = 0;
      for (; tile < map.end && count < batch.length; tile++) {
        if (flags[tile] & (UNSAVED << buffer)) batch[count++] = tile;
      }
      this.saveTiles(batch.subarray(0, count), buffer);
      if (tile < map.end && performance.now() >= deadline) return false;
    }
    return true;
  }

  private saveTiles(tiles: Int32Array, buffer: number): void {
    const emptied: number[] = [];
    this.roots[buffer].update((tree) =>
      this.patched(tree, tiles, (tile) => this.nodeFromTile(tree, tile, buffer), emptied),
    );
    this.flagAsSaved(tiles, emptied, buffer);
  }

  /** Copies some of the blocks in which a tree differs from the mirror, to both, and returns how many. */
  private copyDifferences(target: Root, buffer: number): number {
    const { grid } = this;
    const nodes = new Map<number, NodeId>();
    const emptied: number[] = [];
    this.roots[buffer].update((tree) => {
      // After a collection this runs again, with new ids, and starts with tiles that it has already made.
      nodes.clear();
      forEachDifference(tree, target.tree, TILE_LEVEL, (x, y, node) => {
        const tile = grid.tileAt(x, y);
        this.tileFromNode(tree.space.store.words, node, tile, buffer);
        grid.touch(tile, buffer);
        return nodes.set(tile, node).size < TILES_AT_ONCE && grid.room >= DIRECTIONS;
      });
      return this.patched(
        tree,
        Int32Array.from(nodes.keys()),
        (tile) => nodes.get(tile) ?? EMPTY,
        emptied,
      );
    });
    this.flagAsSaved(nodes.keys(), emptied, buffer);
    return nodes.size;
  }

  /** A tree with new nodes for some tiles. Those that are empty are added to a list. */
  private patched(
    tree: Tree,
    blocks: Int32Array,
    newNode: (tile: number) => NodeId,
    emptied: number[],
  ): Tree {
    const nodeOf = (tile: number): NodeId => {
      const node = newNode(tile);
      if (node === EMPTY) emptied.push(tile);
      return node;
    };
    return applyPatch(tree, {
      origin: CENTRE,
      level: TILE_LEVEL,
      map: this.grid.map,
      blocks,
      nodeOf,
    });
  }

  private flagAsSaved(tiles: Iterable<number>, emptied: readonly number[], buffer: number): void {
    const { flags } = this.grid;
    this.grid.hasClearedFlags = true;
    for (const tile of tiles)
      flags[tile] = (flags[tile] & ~(UNSAVED << buffer)) | (IN_TREE << buffer);
    for (const tile of emptied) flags[tile] &= ~(IN_TREE << buffer);
  }

  private nodeFromTile(tree: Tree, tile: number, buffer: number): NodeId {
    const { store } = tree.space;
    const { words, planes } = this.grid;
    const cells = this.grid.cellsOf(tile, buffer);
    const leaf = (firstRow: number, firstColumn: number): NodeId => {
      const draft = store.words;
      for (let plane = 0; plane < planes; plane++) {
        const rows = cells + plane * PLANE_WORDS;
        for (let pair = 0; pair < SLOT_WORDS; pair++) {
          const upper = words[rows + wordOfRow(firstRow + 2 * pair)] >>> firstColumn;
          const lower = words[rows + wordOfRow(firstRow + 2 * pair + 1)] >>> firstColumn;
          draft[DRAFT_LEAF + plane * SLOT_WORDS + pair] = (upper & 0xffff) | (lower << 16);
        }
      }
      return store.internDraft(tree.leaves.tag);
    };
    return store.join(leaf(0, 0), leaf(0, 16), leaf(16, 0), leaf(16, 16));
  }

  private tileFromNode(nodes: Int32Array, node: NodeId, tile: number, buffer: number): void {
    const { words, planes } = this.grid;
    const cells = this.grid.cellsOf(tile, buffer);
    for (let plane = 0; plane < planes; plane++) {
      const rows = cells + plane * PLANE_WORDS;
      for (let pair = 0; pair < 2 * SLOT_WORDS; pair++) {
        const westLeaf = node + 2 * (pair >> 3);
        const word = plane * SLOT_WORDS + (pair & 7);
        const west = nodes[nodes[westLeaf] + word];
        const east = nodes[nodes[westLeaf + 1] + word];
        words[rows + wordOfRow(2 * pair)] = (west & 0xffff) | (east << 16);
        words[rows + wordOfRow(2 * pair + 1)] = (west >>> 16) | (east & ~0xffff);
      }
    }
  }
}
