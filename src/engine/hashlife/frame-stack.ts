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
import {
  BATCH_LEAF_SLOTS,
  type NodeId,
  TAG_SLOTS_MASK,
  type ThreadArea,
} from "../../space/nodes/node-layout.ts";
import type { LeafKernel } from "../kernel/leaf-kernel.ts";
import type { FrameKernels } from "./frame-kernels.ts";
import {
  FIRST_ROUND_PARTS,
  FRAME_WORDS_PER_NODE,
  LeapFrame,
  MAX_FRAME_NODES,
  SECOND_ROUND_PARTS,
} from "./leap-frame.ts";

const MARKS = 1 << 30;
/**
 * When two threads share a leap, each takes only half of a frame's waiting parts at a time, so that they
 * seldom take the same ones. Small batches are slow, so that is done only near the root, or for many parts.
 */
const HALVED_LEVELS = 6;
const MIN_HALVED_PARTS = 48;

/** Counts the frames that this thread has gathered, so that each has a mark of its own. */
let lastMark = 0;

/** What the stack needs to know of a rule. */
export interface LeafShape {
  readonly level: number;
  readonly tag: number;
  /** See `LeafRule`. */
  readonly halvings: number;
}

export interface LeapPlan {
  readonly root: NodeId;
  readonly rootLevel: number;
  readonly exponent: number;
  /** The result key for each level. */
  readonly keys: ArrayLike<number>;
}

/** Where a thread works, for as long as the store is not collected or resized. */
export interface Workplace {
  readonly words: Int32Array;
  /** The first of `wordsForFrames` words. */
  readonly start: number;
  readonly kernels: FrameKernels;
  readonly leafKernel: LeafKernel;
  readonly isShared: boolean;
}

export function wordsForFrames(rootLevel: number): number {
  return rootLevel * FRAME_WORDS_PER_NODE * MAX_FRAME_NODES;
}

/** The result of a node at this level is 2 to this power generations later. */
export function exponentAt(level: number, leapExponent: number, { halvings }: LeafShape): number {
  return Math.min(leapExponent, level - 2 - halvings);
}

export class FrameStack {
  /** The steps of one leaf by one generation, since the caller last set this to 0. */
  leafSteps = 0;

  private readonly frames: LeapFrame[] = [];
  /** The frames' words during a pause, when another leap may use the workplace. */
  private paused = new Int32Array(0);
  private readonly slotsPerLeaf: number;
  private place!: Workplace;
  private exponent = 0;
  private rootLevel = 0;
  /** The level of the deepest frame in use. */
  private level = 0;

  constructor(
    private readonly area: ThreadArea,
    private readonly leaf: LeafShape,
  ) {
    this.slotsPerLeaf = leaf.tag & TAG_SLOTS_MASK;
  }

  /** During a pause, the root's present id. */
  get root(): NodeId {
    return this.paused[0];
  }

  /** Once the leap is complete and paused, the root's result. */
  get result(): NodeId {
    return this.paused[1];
  }

  /** Whether this thread has slots for all the nodes that one more pass might add. */
  hasRoom(words: Int32Array): boolean {
    return (
      words[this.area.used] + 5 * MAX_FRAME_NODES * this.slotsPerLeaf <= words[this.area.limit]
    );
  }

  /** Begins a leap, paused. */
  begin({ root, rootLevel, exponent, keys }: LeapPlan): void {
    const { frames } = this;
    this.exponent = exponent;
    this.rootLevel = this.level = rootLevel;
    while (frames.length <= rootLevel) frames.push(new LeapFrame());
    for (let level = 0; level <= rootLevel; level++) frames[level].key = keys[level];
    frames[rootLevel].open(0, 1);
    this.paused = Int32Array.of(root);
  }

  resume(place: Workplace): void {
    this.place = place;
    place.words.set(this.paused, place.start);
  }

  pause(): void {
    const { words, start } = this.place;
    this.paused = words.slice(start, start + this.frames[this.level].end);
  }

  /** Replaces the id of every node that the paused frames hold. */
  updateNodes(update: (node: NodeId) => NodeId): void {
    const { paused, frames, level, rootLevel } = this;
    for (const { start, nodeCount, partsPerNode } of frames.slice(level, rootLevel + 1)) {
      const end = start + nodeCount * (1 + partsPerNode);
      for (let word = start; word < end; word++) paused[word] = update(paused[word]);
    }
  }

  /** Makes passes over about this many nodes, or until out of room. Returns whether the leap is complete. */
  workThrough(nodeCount: number): boolean {
    const { frames } = this;
    const { words } = this.place;
    for (let effort = 0; effort < nodeCount && this.hasRoom(words); ) {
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

  private beginFirstRound(frame: LeapFrame): void {
    const { kernels } = this.place;
    const start = this.place.start + frame.start;
    const { key } = this.frames[this.level - 1];
    this.answerWithBranches(kernels.split(start, frame.nodeCount));
    frame.beginRound(FIRST_ROUND_PARTS, kernels.recallNine(start, frame.nodeCount, key));
  }

  private beginSecondRound(frame: LeapFrame): void {
    const { level, exponent, leaf } = this;
    const { kernels } = this.place;
    const start = this.place.start + frame.start;
    const count = kernels.regroup(start, frame.nodeCount);
    let waitingCount = 0;
    if (exponentAt(level, exponent, leaf) > exponentAt(level - 1, exponent, leaf)) {
      this.answerWithBranches(count);
      waitingCount = kernels.recallFour(start, frame.nodeCount, this.frames[level - 1].key);
    } else if (level - 2 === leaf.level) {
      this.answerWithLeaves(count, 0);
    } else {
      kernels.takeMiddles(count);
      this.answerWithBranches(count);
    }
    frame.beginRound(SECOND_ROUND_PARTS, waitingCount);
  }

  private finish(frame: LeapFrame): void {
    const { kernels } = this.place;
    const start = this.place.start + frame.start;
    this.answerWithBranches(kernels.joinParts(start, frame.nodeCount));
    kernels.remember(start, frame.nodeCount, frame.key);
  }

  /** Starts on some of the parts that a frame is waiting for, and returns how many. */
  private descend(frame: LeapFrame, below: LeapFrame): number {
    const { level, leaf } = this;
    const { kernels, start, isShared } = this.place;
    const { nodeCount, cursor, waitingCount } = frame;
    const takesHalf =
      isShared &&
      (level > this.rootLevel - HALVED_LEVELS || waitingCount - cursor >= MIN_HALVED_PARTS);
    const end = takesHalf ? (cursor + waitingCount + 1) >> 1 : waitingCount;
    lastMark = (lastMark + 1) % MARKS;
    const count = kernels.gather(start + frame.start, nodeCount, cursor, end, below.key, ~lastMark);
    if (count > 0 && level - 1 > leaf.level + 1) {
      below.open(frame.end, count);
      this.level--;
      return count;
    }
    // These are the base case. There may be none, if another board or thread has worked them all out.
    const requests = kernels.requestLeaves(start + frame.end, count);
    this.answerWithLeaves(requests, 1 << exponentAt(leaf.level + 1, this.exponent, leaf));
    kernels.remember(start + frame.end, count, below.key);
    this.takeResults(frame, below.key);
    return count;
  }

  private takeResults(frame: LeapFrame, key: number): void {
    const { kernels, start } = this.place;
    frame.cursor = kernels.takeResults(
      start + frame.start,
      frame.nodeCount,
      frame.cursor,
      frame.waitingCount,
      key,
    );
  }

  private answerWithBranches(count: number): void {
    const { kernels } = this.place;
    kernels.internBranches(count, 0, 0);
    kernels.deliver(count);
  }

  /** Answers each request with the middle of its four leaves, some generations later. */
  private answerWithLeaves(count: number, generations: number): void {
    const { kernels, leafKernel } = this.place;
    const { quarters, leaves } = this.area;
    const leavesAtOnce = Math.floor(BATCH_LEAF_SLOTS / this.slotsPerLeaf);
    this.leafSteps += count * generations;
    for (let first = 0; first < count; first += leavesAtOnce) {
      const length = Math.min(leavesAtOnce, count - first);
      leafKernel(quarters + 4 * first, leaves, length, generations);
      kernels.internLeaves(length, first, this.leaf.tag);
    }
    kernels.deliver(count);
  }
}
