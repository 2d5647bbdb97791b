/*
 * A frame is up to 64 nodes of one level whose results are being worked out together. Frames lie end
 * to end in the store's work area, from the root's down. With n nodes, a frame's words are:
 *
 *   | n nodes | room for 9n parts | room for 9n waiting places |
 *
 * Each node has nine parts in round 1 and four in round 2, in reading order. All have been replaced
 * by their results, except those at the waiting places, which are byte offsets into the frame. At the
 * end a node has one part, which is its result.
 */
import { MAX_BATCH } from "../../space/nodes/node-layout.ts";

export const FIRST_ROUND_PARTS = 9;
export const SECOND_ROUND_PARTS = 4;
export const MAX_FRAME_NODES = MAX_BATCH / FIRST_ROUND_PARTS;
export const FRAME_WORDS_PER_NODE = 1 + 2 * FIRST_ROUND_PARTS;

export class LeapFrame {
  /** The frame's first word, counted from the start of the work area. */
  start = 0;
  nodeCount = 0;
  /** How many parts each node has in the present round, or 0 before the first. */
  partsPerNode = 0;
  /** The result key for this level. */
  key = 0;
  /** The waiting places from `cursor` up to `waitingCount` still need their results. */
  cursor = 0;
  waitingCount = 0;

  get end(): number {
    return this.start + FRAME_WORDS_PER_NODE * this.nodeCount;
  }

  open(start: number, nodeCount: number): void {
    this.start = start;
    this.nodeCount = nodeCount;
    this.beginRound(0, 0);
  }

  beginRound(partsPerNode: number, waitingCount: number): void {
    this.partsPerNode = partsPerNode;
    this.waitingCount = waitingCount;
    this.cursor = 0;
  }
}
