import { MemoryLimitError } from "../../errors.ts";
import { bitLength, powerOfTwo } from "../../space/bits.ts";
import { EMPTY } from "../../space/nodes/node-layout.ts";
import { populationOf } from "../../space/queries/count.ts";
import type { Raster, View } from "../../space/queries/raster.ts";
import { sampleTree } from "../../space/queries/sample.ts";
import type { Space } from "../../space/space.ts";
import { checkTreeLevel, expand, Root, type Tree, trim } from "../../space/tree.ts";
import type { Engine } from "../engine.ts";
import type { LeafRule } from "./leaf-rule.ts";
import { Leap } from "./leap.ts";

/**
 * Gosper's algorithm. It advances in leaps that start at one generation and double, which costs
 * little more than one great leap, and always leaves a recent generation to show or fall back to.
 */
export class HashLifeEngine implements Engine {
  readonly algorithm = "hashlife";

  private readonly space: Space;
  private readonly root: Root;
  private readonly leap: Leap;
  /** The longest leap allowed: the generations run so far, unless memory has forced it down. */
  private stride = 0n;
  private awaitsRoom = false;

  constructor(
    tree: Tree,
    private readonly rule: LeafRule,
  ) {
    this.space = tree.space;
    this.root = new Root(tree);
    this.leap = new Leap(tree.space.store, rule);
  }

  get isLeaping(): boolean {
    return this.space.holders.has(this.leap);
  }

  load(tree: Tree): void {
    this.endLeap();
    this.root.tree = tree;
    this.stride = 0n;
  }

  /** Returns after each leap, even with time to spare. */
  advance(generations: bigint, deadline: number, parity: number): bigint {
    const { space, leap } = this;
    if (this.isLeaping && powerOfTwo(leap.exponent) > generations) this.endLeap();

    while (space.runMaintenance(deadline)) {
      if (this.root.tree.node === EMPTY) return generations;
      if (this.awaitsRoom) this.checkRoom();
      if (!this.isLeaping) this.beginLeap(generations, parity);
      if (!leap.hasRoom) {
        space.startMakingRoom();
        this.awaitsRoom = true;
      } else if (leap.work(deadline)) {
        return this.finishLeap();
      }
      if (performance.now() >= deadline) break;
    }
    return 0n;
  }

  snapshot(): Tree {
    return this.root.tree;
  }

  population(): bigint {
    return populationOf(this.root.tree);
  }

  sample(view: View): Raster {
    return sampleTree(this.root.tree, view);
  }

  dispose(): void {
    this.endLeap();
    this.leap.dispose();
    this.root.release();
  }

  private beginLeap(generations: bigint, parity: number): void {
    const exponent = this.exponentFor(generations);
    this.space.build(() => {
      // A result is the middle half of the root, and cells may spread 2^spread on every side.
      const spread = exponent + this.rule.halvings;
      const { tree } = this.root;
      const resultLevel = checkTreeLevel(Math.max(tree.level, spread + 1) + 1);
      this.leap.begin(expand(tree, resultLevel + 1), exponent, parity);
    });
    this.space.holders.add(this.leap);
  }

  private exponentFor(generations: bigint): number {
    const { stride } = this;
    if (generations <= stride) return bitLength(generations) - 1;
    const longest = Math.max(bitLength(stride) - 1, 0);
    // A remainder left to the end would take many short leaps, when the pattern is at its largest.
    // So each low bit of the count is dealt with on the way up.
    return longest > 0 && (generations & powerOfTwo(longest - 1)) !== 0n ? longest - 1 : longest;
  }

  private finishLeap(): bigint {
    const { leap } = this;
    this.endLeap();
    this.root.tree = trim({ ...this.root.tree, ...leap.result });
    const length = powerOfTwo(leap.exponent);
    this.stride += length;
    return length;
  }

  private checkRoom(): void {
    const { space, leap } = this;
    this.awaitsRoom = false;
    if (!this.isLeaping || (leap.hasRoom && !space.isNearlyFull)) return;
    // The leap's unfinished parts may be what crowds the store, and a shorter leap has fewer.
    this.endLeap();
    if (leap.exponent === 0) throw new MemoryLimitError(space.limitBytes);
    this.stride = powerOfTwo(leap.exponent) / 8n;
  }

  private endLeap(): void {
    this.space.holders.delete(this.leap);
  }
}
