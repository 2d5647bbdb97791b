import type { LeafFormat } from "../../space/nodes/leaf-format.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import type { LeafKernel } from "../kernel/leaf-kernel.ts";

let lastResultKey = 0;

/** All that HashLife knows of a rule: its leaves, and how to step four of them. */
export abstract class LeafRule {
  abstract readonly leaves: LeafFormat;
  /** 2 if even and odd generations step differently, else 1. */
  abstract readonly phaseCount: number;
  /**
   * How many times a node's leap is halved, because a change can move more than one cell in a
   * generation.
   */
  readonly halvings: number;
  private readonly resultKeys: number[] = [];

  constructor(range = 1) {
    this.halvings = Math.ceil(Math.log2(range));
  }

  /** The kernel for steps that start at a generation of this parity. */
  abstract leafKernel(store: NodeStore, parity: number): LeafKernel;

  /** The kernel for each parity, if it is WebAssembly and so can be sent to another thread. */
  leafModules?(memory: WebAssembly.Memory): WebAssembly.Module[];

  /**
   * Counts steps of one block by one generation. A rule that is much used may improve its kernels.
   */
  recordSteps(_blocks: number): void {}

  /**
   * The key under which nodes remember their results for 2^exponent generations of this rule,
   * starting at this parity. It differs for every rule, exponent and phase.
   */
  resultKey(exponent: number, parity: number): number {
    const index = exponent * this.phaseCount + (parity % this.phaseCount);
    this.resultKeys[index] ??= ++lastResultKey;
    return this.resultKeys[index];
  }
}
