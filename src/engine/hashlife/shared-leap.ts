/*
 * How two threads share a leap. Each works out the whole of it, with a stack of its own, but from opposite
 * corners. They share the nodes and the memos, so each finds done most of what the other has started, and
 * neither ever waits. The result cannot depend on who does what, since a node has only one.
 *
 * The helper works only while the store's owner is inside `Leap.work`. The owner makes an offer by
 * setting `STATE` to the helper's ticket, and withdraws it before anything else can touch the store:
 *
 *   PAUSED → ticket → WORKING → STOPPING → PAUSED
 *
 * Only the helper makes the second and last of those moves. Either may go to `PAUSED` early: the owner
 * from the ticket, and the helper from `WORKING`, when it has the root's result.
 */
import { instantiate } from "../../platform/wasm/function-builder.ts";
import { HELPER_AREA, LENT, LENT_SLOTS, MAILBOX } from "../../space/nodes/node-layout.ts";
import { spinUntilIdle } from "../helper-timing.ts";
import type { LeafKernel } from "../kernel/leaf-kernel.ts";
import { frameKernelsFor } from "./frame-kernels.ts";
import { FrameStack, type LeafShape } from "./frame-stack.ts";

/* The words of the mailbox. All but the first two change only while the state is `PAUSED`. */
export const STATE = MAILBOX;
/** The ticket of a helper that has been sent its set-up, and has not yet gone idle. */
export const LISTENING = MAILBOX + 1;
/** It changes whenever the helper must drop its stack and begin again. */
export const PLAN_NUMBER = MAILBOX + 2;
export const ROOT = MAILBOX + 3;
export const ROOT_LEVEL = MAILBOX + 4;
export const EXPONENT = MAILBOX + 5;
export const PARITY = MAILBOX + 6;
/** The word where the plan's keys are. The helper's frames follow them. */
export const KEYS = MAILBOX + 7;

export const PAUSED = 0;
export const WORKING = -1;
export const STOPPING = -2;

const NODES_BETWEEN_CHECKS = 128;

export interface LeapHelperSetup {
  readonly kind: "leap";
  readonly memory: WebAssembly.Memory;
  /** The leaf kernel for each parity. */
  readonly modules: readonly WebAssembly.Module[];
  readonly leaf: LeafShape;
  /** A positive number of its own, so that a helper that is being ended takes no other's offer. */
  readonly ticket: number;
}

const kernelsOn = frameKernelsFor(HELPER_AREA);

/** Runs on a helper. It takes offers for as long as they keep coming. */
export function helpWithLeaps({ memory, modules, leaf, ticket }: LeapHelperSetup): void {
  const kernels = kernelsOn(memory);
  const leafKernels = modules.map((module) => instantiate<LeafKernel>(module, memory));
  const stack = new FrameStack(HELPER_AREA, leaf);
  const mailbox = new Int32Array(memory.buffer);
  let planNumber: number | undefined;
  let isComplete = false;

  function work(): void {
    // Once the memory has grown, its buffer is a new and longer one.
    const words = new Int32Array(memory.buffer);
    const rootLevel = words[ROOT_LEVEL];
    const start = words[KEYS] + rootLevel + 1;
    if (planNumber !== words[PLAN_NUMBER]) {
      planNumber = words[PLAN_NUMBER];
      isComplete = false;
      stack.begin({
        root: words[ROOT],
        rootLevel,
        exponent: words[EXPONENT],
        keys: words.subarray(words[KEYS], start),
      });
    }
    stack.resume({ words, start, kernels, leafKernel: leafKernels[words[PARITY]], isShared: true });
    while (!isComplete && Atomics.load(words, STATE) === WORKING) {
      if (stack.hasRoom(words)) isComplete = stack.workThrough(NODES_BETWEEN_CHECKS);
      else takeLentSlots(words);
    }
    stack.pause();
  }

  spinUntilIdle(() => {
    if (Atomics.load(mailbox, STATE) !== ticket) return false;
    if (Atomics.compareExchange(mailbox, STATE, ticket, WORKING) !== ticket) return false;
    try {
      work();
    } finally {
      Atomics.store(mailbox, STATE, PAUSED);
    }
    return true;
  });
  Atomics.compareExchange(mailbox, LISTENING, ticket, 0);
}

function takeLentSlots(words: Int32Array): void {
  const first = Atomics.load(words, LENT);
  if (first === 0) return;
  words[HELPER_AREA.used] = first;
  words[HELPER_AREA.limit] = first + LENT_SLOTS;
  Atomics.store(words, LENT, 0);
}
