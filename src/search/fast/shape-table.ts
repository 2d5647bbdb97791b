import type { CellList } from "../../analysis/cells/cell-list.ts";
import { type Sublattices, sublatticeAt } from "../../rules/lattice.ts";
import { type ClusterFinder, packShape } from "./cluster-finder.ts";

interface Entry<Value> {
  readonly shape: Int32Array;
  readonly sublattice: number;
  readonly value: Value;
  /** An earlier entry with the same hash. */
  next: Entry<Value> | undefined;
  /** How often it has been found. Callers look a shape up just after adding it, so 1 is no sign of use. */
  hits: number;
}

/** A cell takes about 100 bytes, with its share of the values. */
const MAX_CELLS = 100_000;

/** It has 30 bits, since a `Map` is quickest with small integers. */
function hashOf(shape: Int32Array, size: number): number {
  let hash = size;
  for (let cell = 0; cell < size; cell++)
    hash = Math.imul(hash ^ (hash >>> 15) ^ shape[cell], 0x9e3779b1);
  return hash >> 2;
}

/** A cache whose keys are shapes of cells, wherever the rule treats them alike. */
export class ShapeTable<Value> {
  /** How many cells the keys have in all. */
  private cellCount = 0;
  private entries = new Map<number, Entry<Value>>();

  constructor(private readonly sublattices: Sublattices) {}

  /** The value for a finder's present cluster. */
  get({ shape, size, x, y }: Pick<ClusterFinder, "shape" | "size" | "x" | "y">): Value | undefined {
    const sublattice = sublatticeAt(this.sublattices, x, y);
    for (let entry = this.entries.get(hashOf(shape, size)); entry; entry = entry.next) {
      if (entry.shape.length !== size || entry.sublattice !== sublattice) continue;
      let cell = 0;
      while (cell < size && entry.shape[cell] === shape[cell]) cell++;
      if (cell < size) continue;
      entry.hits++;
      return entry.value;
    }
    return undefined;
  }

  getByCells(cells: CellList): Value | undefined {
    const shape = packShape(cells);
    return this.get({ shape, size: shape.length, x: cells[0], y: cells[1] });
  }

  /** Does nothing if the shape is there already. */
  add(cells: CellList, value: Value): void {
    if (this.getByCells(cells) !== undefined) return;
    const shape = packShape(cells);
    const hash = hashOf(shape, shape.length);
    const sublattice = sublatticeAt(this.sublattices, cells[0], cells[1]);
    this.insert(hash, { shape, sublattice, value, next: undefined, hits: 0 });
  }

  /** If the table is full, drops the shapes that have not come up again since the last eviction. Most never do. */
  evictIfFull(): void {
    if (this.cellCount <= MAX_CELLS) return;
    const old = this.entries;
    this.entries = new Map();
    this.cellCount = 0;
    for (const [hash, first] of old) {
      for (let entry: Entry<Value> | undefined = first; entry; entry = entry.next) {
        if (entry.hits > 1) this.insert(hash, { ...entry, hits: 1 });
      }
    }
  }

  private insert(hash: number, entry: Entry<Value>): void {
    entry.next = this.entries.get(hash);
    this.entries.set(hash, entry);
    this.cellCount += entry.shape.length;
  }
}
