import { type Rect, union } from "../../rules/grid/rect.ts";
import { BlockMap, NO_BLOCK } from "../../space/block-map.ts";

/** A box of cells within the chunk (x, y). */
interface ChunkArea {
  readonly x: number;
  readonly y: number;
  box: Rect;
}

/** For each of some chunks, one box around all of its cells that are to be stepped. */
export class AwakeAreas {
  /** By the map's index. */
  readonly areas: ChunkArea[] = [];
  private readonly map = new BlockMap(16);

  add(x: number, y: number, box: Rect): void {
    const { map, areas } = this;
    const index = map.find(x, y);
    if (index !== NO_BLOCK) {
      areas[index].box = union(areas[index].box, box);
      return;
    }
    if (map.size === map.capacity) map.grow(2 * map.capacity);
    areas[map.add(x, y)] = { x, y, box };
  }

  clear(): void {
    this.map.clear();
    this.areas.length = 0;
  }
}
