import { type HelperThread, threads } from "../../platform/threads.ts";
import { IS_SHARED } from "../../space/nodes/node-layout.ts";
import type { NodeStore } from "../../space/nodes/node-store.ts";
import { HelperTiming } from "../helper-timing.ts";
import type { LeafShape, LeapPlan } from "./frame-stack.ts";
import type { LeafRule } from "./leaf-rule.ts";
import {
  EXPONENT,
  KEYS,
  type LeapHelperSetup,
  LISTENING,
  PARITY,
  PAUSED,
  PLAN_NUMBER,
  ROOT,
  ROOT_LEVEL,
  STATE,
  STOPPING,
  WORKING,
} from "./shared-leap.ts";

/** Only one engine has a helper at a time. It ends with that engine, so that the store can be freed. */
let active: LeapHelper | undefined;
let lastTicket = 0;

/** The owner's side of shared-leap.ts. It starts a helper thread once HashLife has run flat out for a while. */
export class LeapHelper {
  private readonly timing = new HelperTiming();
  private thread: HelperThread | undefined;
  private ticket = 0;
  private memory: WebAssembly.Memory | undefined;
  private plan: LeapPlan | undefined;

  constructor(
    private readonly store: NodeStore,
    private readonly rule: LeafRule,
    private readonly leaf: LeafShape,
  ) {}

  /**
   * Invites the helper to work on a plan, if it would save time, and returns whether it did. The words from
   * `keys` on must have room for the plan's keys and frames. Call `withdraw` after it in any case.
   */
  offer(plan: LeapPlan, parity: number, keys: number): boolean {
    if (!this.prepareThread()) return false;
    const { words } = this.store;
    if (plan !== this.plan) words[PLAN_NUMBER]++;
    this.plan = plan;
    words[ROOT] = plan.root;
    words[ROOT_LEVEL] = plan.rootLevel;
    words[EXPONENT] = plan.exponent;
    words[PARITY] = parity;
    words[KEYS] = keys;
    words.set(plan.keys, keys);
    words[IS_SHARED] = 1;
    Atomics.store(words, STATE, this.ticket);
    return true;
  }

  /** Returns once the helper has left the store. */
  withdraw(): void {
    const { words } = this.store;
    if (words[IS_SHARED] === 1) {
      Atomics.compareExchange(words, STATE, this.ticket, PAUSED);
      Atomics.compareExchange(words, STATE, WORKING, STOPPING);
      this.timing.waitUntil(() => Atomics.load(words, STATE) === PAUSED);
      words[IS_SHARED] = 0;
    }
    this.timing.endWork();
  }

  stop(): void {
    this.thread?.terminate();
    this.thread = undefined;
    this.timing.reset();
    if (active === this) active = undefined;
  }

  private prepareThread(): boolean {
    const { store, rule, leaf } = this;
    const { memory, words } = store;
    if (
      threads.count < 2 ||
      !threads.start ||
      !rule.leafModules ||
      words.buffer instanceof ArrayBuffer
    )
      return false;
    // The store moves to another memory when it shrinks, and the helper must let the old one go.
    if (this.thread && memory !== this.memory) this.stop();
    if (!this.timing.beginWork()) return false;
    if (!this.thread) {
      active?.stop();
      active = this;
      this.thread = threads.start();
      this.ticket = ++lastTicket;
      this.memory = memory;
    }
    const { ticket } = this;
    if (Atomics.exchange(words, LISTENING, ticket) !== ticket) {
      const modules = rule.leafModules(memory);
      this.thread.postMessage({
        kind: "leap",
        memory,
        modules,
        leaf,
        ticket,
      } satisfies LeapHelperSetup);
    }
    return true;
  }
}
