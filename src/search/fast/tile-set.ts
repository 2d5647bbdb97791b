import { SET_LIST, SET_MARKS, SET_SIZE, SET_WORDS, TILE_COUNT } from "./field-layout.ts";

/** A set of tiles, in the order in which they were added. Kernels read and change those in the field's memory. */
export class TileSet {
  readonly tiles: Int32Array;
  private readonly marks: Uint8Array;

  constructor(private readonly words: Int32Array = new Int32Array(SET_WORDS)) {
    this.tiles = words.subarray(SET_LIST, SET_MARKS);
    this.marks = new Uint8Array(words.buffer, words.byteOffset + 4 * SET_MARKS, TILE_COUNT);
  }

  get size(): number {
    return this.words[SET_SIZE];
  }

  has(tile: number): boolean {
    return this.marks[tile] !== 0;
  }

  add(tile: number): void {
    if (this.marks[tile] !== 0) return;
    this.marks[tile] = 1;
    this.tiles[this.words[SET_SIZE]++] = tile;
  }

  /** A view that is valid until the set changes. A hot loop should index `tiles` instead. */
  list(): Int32Array {
    return this.tiles.subarray(0, this.size);
  }

  /** `tiles` keeps its contents until they are written over. */
  clear(): void {
    const { marks, tiles, size } = this;
    for (let index = 0; index < size; index++) marks[tiles[index]] = 0;
    this.words[SET_SIZE] = 0;
  }
}
