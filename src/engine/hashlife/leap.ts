/*
 * One HashLife step of 2^exponent generations, which can stop and go on at any point.
 *
 * The result of a node of side 2^level is its middle half, 2^min(exponent, level - 2) generations
 * later, or less by the rule's `halvings`. It is found in two rounds:
 *
 *   1. Take the results of the nine overlapping nodes of half its side.
 *   2. Join those into four nodes. If there are generations left, take their results too;
 *      otherwise just take their middles. Join the four.
 *
 * The recursion is over batches of nodes of one level rather than over single nodes. The work is
 * the same, but the look-ups of a batch can overlap (see frame-kernels.ts).
 *
 * There is one frame for each level from the root down. The frames are the whole state, so pausing
 * is returning, and they keep unfinished work alive in a collection. A result is stored only whole.
 */
import type { NodeHolder } from "../../space/nodes/collector.ts";
import {
  BATCH_LEAF_SLOTS,
  EMPTY,
  type NodeId,
  RESULT,
  TAG_SLOTS_MASK,
} from "../../space/nodes/node-layout.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import { type InternBatch, internBranches, internLeaves } from "../../space/nodes/table-kernels.ts";
import type { Tree } from "../../space/tree.ts";
import type { LeafKernel } from "../kernel/leaf-kernel.ts";
import { type FrameKernels, frameKernelsOn } from "./frame-kernels.ts";
import type { LeafRule } from "./leaf-rule.ts";
import {
  FIRST_ROUND_PARTS,
  FRAME_WORDS_PER_NODE,
  LeapFrame,
  MAX_FRAME_NODES,
  SECOND_ROUND_PARTS,
} from "./leap-frame.ts";

const NODES_BETWEEN_CLOCK_READINGS = 1024;
const MARKS = 1 << 30;

/** Counts the frames that have been gathered, by any leap, so that each has a mark of its own. */
let lastMark = 0;

export class Leap implements NodeHolder {
  exponent = 0;
  /** The root's result and its level, once `work` has returned true. */
  result: NodeId = EMPTY;
  resultLevel = 0;

  private readonly frames: LeapFrame[] = [];
  /** The frames' words during a pause, when another leap may use the work area. */
  private paused = new Int32Array(0);
  private workArea = 0;
  private readonly leafLevel: number;
  private readonly slotsPerLeaf: number;
  private kernels!: FrameKernels;
  private internBranches!: InternBatch;
  private internLeaves!: InternBatch;
  private leafKernel!: LeafKernel;
  private parity = 0;
  private rootLevel = 0;
  /** The level of the deepest frame in use. */
  private level = 0;

  constructor(
    private readonly store: NodeStore,
    private readonly rule: LeafRule,
  ) {
    this.leafLevel = rule.leaves.level;
    this.slotsPerLeaf = rule.leaves.tag & TAG_SLOTS_MASK;
  }

  /** Whether the store has room for all the nodes that one more pass might add. */
  get hasRoom(): boolean {
    return this.store.used + 5 * MAX_FRAME_NODES * this.slotsPerLeaf <= this.store.capacity;
  }

  /** The tree must be at least `exponent + halvings + 2` levels high, and two above its leaves. */
  begin(tree: Tree, exponent: number, parity: number): void {
    // Every part of a leap starts at this parity, since only a leap of one generation is odd.
    this.parity = parity;
    this.exponent = exponent;
    this.rootLevel = tree.level;
    this.resultLevel = tree.level - 1;
    this.level = tree.level;
    while (this.frames.length <= tree.level) this.frames.push(new LeapFrame());
    for (let level = this.leafLevel + 1; level <= tree.level; level++) {
      this.frames[level].key = this.rule.resultKey(this.exponentAt(level), parity);
    }
    this.frames[tree.level].open(0, 1);
    this.paused = Int32Array.of(tree.node);
  }

  /** Works until about the deadline, or until out of room. Returns whether it is complete. */
  work(deadline: number): boolean {
    const { store } = this;
    const start = store.workArea(this.rootLevel * FRAME_WORDS_PER_NODE * MAX_FRAME_NODES);
    const { words, memory } = store;
    this.workArea = start;
    words.set(this.paused, start);
    // The store moves to another memory when it shrinks.
    this.kernels = frameKernelsOn(memory);
    this.internBranches = internBranches.on(memory);
    this.internLeaves = internLeaves.on(memory);
    try {
      do {
        this.leafKernel = this.rule.leafKernel(store, this.parity);
        if (this.workThrough(NODES_BETWEEN_CLOCK_READINGS)) {
          this.result = words[words[start] + RESULT];
          return true;
        }
      } while (this.hasRoom && performance.now() < deadline);
      return false;
    } finally {
      this.paused = words.slice(start, start + this.frames[this.level].end);
    }
  }

  updateNodes(update: (node: NodeId) => NodeId): void {
    const { paused } = this;
    for (const { start, nodeCount, partsPerNode } of this.frames.slice(
      this.level,
      this.rootLevel + 1,
    )) {
      const end = start + nodeCount * (1 + partsPerNode);
      for (let word = start; word < end; word++) paused[word] = update(paused[word]);
    }
  }

  /** Makes passes over about this many nodes. Returns whether the root has its result. */
  private workThrough(nodeCount: number): boolean {
    const { frames } = this;
    for (let effort = 0; effort < nodeCount && this.hasRoom; ) {
      const frame = frames[this.level];
      effort += frame.nodeCount;
      if (frame.cursor < frame.waitingCount) {
        effort += this.descend(frame, frames[this.level - 1]);
      } else if (frame.partsPerNode === 0) {
        this.beginFirstRound(frame);
      } else if (frame.partsPerNode === FIRST_ROUND_PARTS) {
        this.beginSecondRound(frame);
      } else {
        this.finish(frame);
        if (this.level === this.rootLevel) return true;
        // The results are taken before the next pause, since a collection might drop them.
        this.takeResults(frames[++this.level], frame.key);
      }
    }
    return false;
  }

  /** The result of a node at this level is 2 to this power generations later. */
  private exponentAt(level: number): number {
    return Math.min(this.exponent, level - 2 - this.rule.halvings);
  }

  private beginFirstRound(frame: LeapFrame): void {
    const quarterCount = 4 * frame.nodeCount;
    const count = this.kernels.split(this.workArea + frame.start, frame.nodeCount);
    this.internBranches(count, quarterCount, 0);
    this.awaitResults(frame, FIRST_ROUND_PARTS, quarterCount + count);
  }

  private beginSecondRound(frame: LeapFrame): void {
    const { kernels, level } = this;
    const count = kernels.regroup(this.workArea + frame.start, frame.nodeCount);
    if (this.exponentAt(level) > this.exponentAt(level - 1)) {
      this.internBranches(count, 0, 0);
      this.awaitResults(frame, SECOND_ROUND_PARTS, count);
      return;
    }
    if (level - 2 === this.leafLevel) {
      this.stepLeaves(count, 0);
    } else {
      kernels.takeMiddles(count);
      this.internBranches(count, 0, 0);
    }
    kernels.deliver(count);
    frame.beginRound(SECOND_ROUND_PARTS, 0);
  }

  private awaitResults(frame: LeapFrame, partsPerNode: number, idCount: number): void {
    const { key } = this.frames[this.level - 1];
    const start = this.workArea + frame.start;
    frame.beginRound(
      partsPerNode,
      this.kernels.deliverResults(start, frame.nodeCount, idCount, key),
    );
  }

  private finish({ start, nodeCount, key }: LeapFrame): void {
    const count = this.kernels.finish(this.workArea + start, nodeCount, key);
    this.internBranches(count, 0, 0);
    this.kernels.deliver(count);
  }

  /** Starts on some of the parts that a frame is waiting for, and returns how many. */
  private descend(frame: LeapFrame, below: LeapFrame): number {
    const { kernels, workArea } = this;
    const { start, nodeCount, cursor, waitingCount } = frame;
    lastMark = (lastMark + 1) % MARKS;
    const count = kernels.gather(
      workArea + start,
      nodeCount,
      cursor,
      waitingCount,
      below.key,
      ~lastMark,
    );
    // The count is 0 if, during a pause, another board has worked out all that was waiting.
    if (count > 0 && this.level - 1 > this.leafLevel + 1) {
      below.open(frame.end, count);
      this.level--;
    } else {
      kernels.requestLeaves(workArea + frame.end, count);
      this.stepLeaves(count, 1 << this.exponentAt(this.leafLevel + 1));
      kernels.remember(count, below.key);
      this.takeResults(frame, below.key);
    }
    return count;
  }

  private takeResults(frame: LeapFrame, key: number): void {
    const { start, nodeCount, cursor, waitingCount } = frame;
    frame.cursor = this.kernels.takeResults(
      this.workArea + start,
      nodeCount,
      cursor,
      waitingCount,
      key,
    );
  }

  /** Answers each request with the middle of its four leaves, some generations later. */
  private stepLeaves(count: number, generations: number): void {
    const { rule } = this;
    const leavesAtOnce = Math.floor(BATCH_LEAF_SLOTS / this.slotsPerLeaf);
    rule.recordSteps(count * generations);
    for (let first = 0; first < count; first += leavesAtOnce) {
      const length = Math.min(leavesAtOnce, count - first);
      this.leafKernel(first, length, generations);
      this.internLeaves(length, first, rule.leaves.tag);
    }
  }
}
