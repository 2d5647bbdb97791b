import { sublatticeAt } from "../../rules/lattice.ts";
import type { NextState, Rule } from "../../rules/rule.ts";
import { BYTE_LEAVES } from "../../space/nodes/leaf-format.ts";
import { SLOT_WORDS } from "../../space/nodes/node-layout.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import { CENTRE } from "../../space/tree.ts";
import { LeafRule } from "../hashlife/leaf-rule.ts";
import type { LeafKernel } from "../kernel/leaf-kernel.ts";
import { dependsOnCross, MemoisedCross } from "./memoised-cross.ts";

const SIDE = 8;
const ROW_WORDS = 2;
/** Every square starts an even distance from the centre of the tree, so its rows have this parity. */
const TOP = Number(CENTRE.y);

/** Four byte leaves as an 8×8 square, at each of three generations. */
const rows = new Int32Array(3 * SIDE * ROW_WORDS);
const cells = new Uint8Array(rows.buffer);

function loadSquare(words: Int32Array, quarters: number): void {
  for (let quadrant = 0; quadrant < 4; quadrant++) {
    const leaf = words[quarters + quadrant];
    const corner = (quadrant & 1) + (quadrant >> 1) * SIDE;
    for (let row = 0; row < SIDE / 2; row++) rows[corner + ROW_WORDS * row] = words[leaf + row];
  }
}

function storeMiddle(words: Int32Array, leaf: number, generation: number): void {
  for (let row = 0; row < SLOT_WORDS / 2; row++) {
    const west = ROW_WORDS * (generation * SIDE + row + 2);
    words[leaf + row] = (rows[west] >>> 16) | (rows[west + 1] << 16);
    words[leaf + row + SLOT_WORDS / 2] = 0;
  }
}

const cache = new WeakMap<NextState, ScalarLeafRule>();

/**
 * Runs any rule of range 1 in HashLife, through its `next`. The kernel takes four 4×4 leaves, and
 * gives their middle up to two generations later.
 */
export class ScalarLeafRule extends LeafRule {
  readonly leaves = BYTE_LEAVES;
  readonly phaseCount: number;
  /** The sublattice of each cell of a square. */
  private readonly sublattices: Uint8Array;
  private readonly cross: MemoisedCross | undefined;

  private constructor(private readonly rule: Rule) {
    super();
    this.phaseCount = rule.phaseCount;
    this.cross = dependsOnCross(rule) ? new MemoisedCross(rule.next) : undefined;
    this.sublattices = new Uint8Array(SIDE * SIDE).map((_, cell) =>
      sublatticeAt(rule.sublattices, cell % SIDE, TOP + Math.floor(cell / SIDE)),
    );
  }

  static of(rule: Rule): ScalarLeafRule {
    const leafRule = cache.get(rule.next) ?? new ScalarLeafRule(rule);
    cache.set(rule.next, leafRule);
    return leafRule;
  }

  leafKernel(store: NodeStore, parity: number): LeafKernel {
    return (squares, middles, count, generations) => {
      const { words } = store;
      for (let index = 0; index < count; index++) {
        loadSquare(words, squares + 4 * index);
        for (let step = 0; step < generations; step++) {
          this.stepSquare(step, 3 - generations + step, (parity + step) % this.phaseCount);
        }
        storeMiddle(words, middles + index * SLOT_WORDS, generations);
      }
    };
  }

  /** Steps all but a margin of one square into the next. */
  private stepSquare(square: number, margin: number, phase: number): void {
    const { sublattices, cross } = this;
    const { next } = this.rule;
    for (let y = margin; y < SIDE - margin; y++) {
      if (cross) {
        const start = (square * SIDE + y) * SIDE + margin;
        cross.stepRow(cells, start, SIDE - 2 * margin, SIDE, SIDE * SIDE);
        continue;
      }
      for (let x = margin; x < SIDE - margin; x++) {
        const cell = (square * SIDE + y) * SIDE + x;
        cells[cell + SIDE * SIDE] = next(cells, cell, SIDE, phase, sublattices[y * SIDE + x]);
      }
    }
  }
}
