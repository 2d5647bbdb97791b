import type { NodeHolder } from "../../space/nodes/collector.ts";
import { type NodeId, OWNER_AREA } from "../../space/nodes/node-layout.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import type { Tree } from "../../space/tree.ts";
import { frameKernelsFor } from "./frame-kernels.ts";
import {
  exponentAt,
  FrameStack,
  type LeafShape,
  type LeapPlan,
  wordsForFrames,
} from "./frame-stack.ts";
import type { LeafRule } from "./leaf-rule.ts";
import { LeapHelper } from "./leap-helper.ts";

const NODES_BETWEEN_CLOCK_READINGS = 1024;

/** In milliseconds. The helper and a minimised kernel can be taken up only between slices. */
const MAX_SLICE = 8;

const kernelsOn = frameKernelsFor(OWNER_AREA);

/** One HashLife step (see frame-stack.ts) on a store, with a helper thread when that would save time. */
export class Leap implements NodeHolder {
  private readonly leaf: LeafShape;
  private readonly stack: FrameStack;
  private readonly helper: LeapHelper;
  /** It is replaced whenever the ids in it are. */
  private plan!: LeapPlan;
  private parity = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly rule: LeafRule,
  ) {
    this.leaf = { level: rule.leaves.level, tag: rule.leaves.tag, halvings: rule.halvings };
    this.stack = new FrameStack(OWNER_AREA, this.leaf);
    this.helper = new LeapHelper(store, rule, this.leaf);
  }

  get exponent(): number {
    return this.plan.exponent;
  }

  /** The root's result, once `work` has returned true. */
  get result(): Pick<Tree, "node" | "level"> {
    return { node: this.stack.result, level: this.plan.rootLevel - 1 };
  }

  get hasRoom(): boolean {
    return this.stack.hasRoom(this.store.words);
  }

  /** The tree must be at least `exponent + halvings + 2` levels high, and two above its leaves. */
  begin({ node, level: rootLevel }: Tree, exponent: number, parity: number): void {
    const { rule, leaf } = this;
    // Every part of a leap starts at this parity, since only a leap of one generation is odd.
    this.parity = parity;
    const keys = new Int32Array(rootLevel + 1);
    for (let level = leaf.level + 1; level <= rootLevel; level++) {
      keys[level] = rule.resultKey(exponentAt(level, exponent, leaf), parity);
    }
    this.plan = { root: node, rootLevel, exponent, keys };
    this.stack.begin(this.plan);
  }

  /** Works for a slice, until about the deadline, or until out of room. Returns whether it is complete. */
  work(deadline: number): boolean {
    const { store, rule, stack, helper, plan, parity } = this;
    const frameWords = wordsForFrames(plan.rootLevel);
    const start = store.workArea(2 * frameWords + plan.keys.length);
    const [kernels, leafKernel] = [kernelsOn(store.memory), rule.leafKernel(store, parity)];
    const end = Math.min(deadline, performance.now() + MAX_SLICE);
    const isShared = helper.offer(plan, parity, start + frameWords);
    stack.resume({ words: store.words, start, kernels, leafKernel, isShared });
    try {
      do {
        if (isShared) store.lendSlots();
        if (stack.workThrough(NODES_BETWEEN_CLOCK_READINGS)) return true;
      } while (this.hasRoom && performance.now() < end);
      return false;
    } finally {
      helper.withdraw();
      stack.pause();
      rule.recordSteps(stack.leafSteps);
      stack.leafSteps = 0;
    }
  }

  updateNodes(update: (node: NodeId) => NodeId): void {
    this.stack.updateNodes(update);
    this.plan = { ...this.plan, root: this.stack.root };
  }

  dispose(): void {
    this.helper.stop();
  }
}
