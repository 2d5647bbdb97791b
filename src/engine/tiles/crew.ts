import { type Helper, threads } from "../../platform/threads.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import type { TileKernel } from "../kernel/tile-kernel.ts";
import {
  ARGUMENTS,
  BATCH_SIZE,
  CLAIMS,
  FINISHED,
  HELPERS,
  phaseOffset,
  ROUND_SIZE,
} from "../kernel/tile-layout.ts";
import { type Invitation, stepBatches, stepRange } from "./rounds.ts";
import type { TileGrid } from "./tile-grid.ts";

/** With fewer for each thread, passing cache lines to and fro costs more than is saved. */
const LEAST_TILES_FOR_A_THREAD = 96;
/** Helpers start once this much has been stepped. A long pause halves it, so a paced run has none. */
const TILES_BEFORE_HELP = 300_000;
/** With this share of the tiles awake, looking through them all costs less than marking groups. */
const DENSE_SHARE = 1 / 8;
const LEAST_SHARE_FOR_THREADS = 1 / 32;
/** The engine can be interrupted only between rounds. */
const ROUND_ALONE = 1024;
/* In milliseconds. */
const LONG_PAUSE = 10;
/** A longer wait for a batch means that its helper has lost its core. They then get a rest. */
const LONG_WAIT = 1;
const REST_PER_WAIT = 10;

/** Only one engine has helpers at a time. They end with it, which frees their hold on its memory. */
let employer: Crew | undefined;

/** Steps rounds of tiles, on this thread and on any others that pay. See rounds.ts. */
export class Crew {
  private readonly kernels: TileKernel[];
  private helpers: Helper[] = [];
  private streak = 0;
  private lastTime = 0;
  private restEnd = 0;
  private batches = 0;

  constructor(
    private readonly grid: TileGrid,
    private readonly rule: CompiledRule,
  ) {
    this.kernels = [0, 1].map((parity) => rule.tileKernel(parity).on(grid.memory));
  }

  /** How many of the tiles that are left should make the next round. */
  roundFor(left: number): number {
    if (this.helpers.length === 0) return Math.min(left, ROUND_ALONE);
    // Of even sizes, since a small last one could not be shared.
    return left && Math.ceil(left / Math.ceil(left / ROUND_SIZE));
  }

  /** Helpers may begin on the first `count` tiles of the round at once. `finish` must follow. */
  begin(count: number, awake: number, phase: number, parity: number): void {
    const { words, planes, marks, map } = this.grid;
    const { tileMarks, groupMarks } = marks[phase ^ 1];
    const share = awake / map.capacity;
    // Threads would fight over the few cache lines that the groups' marks are in.
    const isShared = share >= LEAST_SHARE_FOR_THREADS && this.wantsHelp(count);
    const marksGroups = !isShared && share < DENSE_SHARE;
    if (!marksGroups) marks[phase ^ 1].markAllGroups();
    const [source, target] = [phaseOffset(phase, planes), phaseOffset(phase ^ 1, planes)];
    const batches = Math.ceil(count / BATCH_SIZE);
    words[ARGUMENTS] = count;
    words[ARGUMENTS + 1] = parity;
    words[ARGUMENTS + 2] = source;
    words[ARGUMENTS + 3] = target;
    words[ARGUMENTS + 4] = tileMarks;
    words[ARGUMENTS + 5] = marksGroups ? groupMarks : 0;
    this.batches = isShared ? batches : 0;
    if (this.batches === 0) {
      stepRange(words, this.kernels, 0, batches);
      return;
    }
    words[FINISHED] = 0;
    Atomics.store(words, CLAIMS, this.batches);
  }

  finish(): void {
    if (this.batches === 0) return;
    const { words } = this.grid;
    const others = this.batches - stepBatches(words, this.kernels, "front");
    const start = performance.now();
    while (Atomics.load(words, FINISHED) < others);
    const now = performance.now();
    if (now - start > LONG_WAIT) this.restEnd = now + REST_PER_WAIT * (now - start);
  }

  dismiss(): void {
    for (const helper of this.helpers) helper.terminate();
    this.helpers = [];
    this.streak = 0;
    if (employer === this) employer = undefined;
  }

  private wantsHelp(count: number): boolean {
    const { memory, words } = this.grid;
    const wanted = Math.min(threads.count, Math.floor(count / LEAST_TILES_FOR_A_THREAD)) - 1;
    if (wanted < 1 || !threads.start || words.buffer instanceof ArrayBuffer) return false;
    const now = performance.now();
    const isFlatOut = now - this.lastTime < LONG_PAUSE;
    this.lastTime = now;
    if (this.helpers.length === 0) {
      this.streak = (isFlatOut ? this.streak : this.streak / 2) + count;
      if (this.streak < TILES_BEFORE_HELP) return false;
      employer?.dismiss();
      employer = this;
      this.grid.isLent = true;
      words[HELPERS] = 0;
      words[CLAIMS] = 0;
    }
    if (now < this.restEnd || !isFlatOut) return false;
    if (Atomics.load(words, HELPERS) > 0 && this.helpers.length >= wanted) return true;

    const modules = [0, 1].map((parity) => this.rule.tileKernel(parity).moduleFor(memory));
    const invitation: Invitation = { memory, modules };
    const present = Atomics.load(words, HELPERS) === 0 ? 0 : this.helpers.length;
    while (this.helpers.length < wanted) this.helpers.push(threads.start());
    Atomics.add(words, HELPERS, this.helpers.length - present);
    for (const helper of this.helpers.slice(present)) helper.postMessage(invitation);
    return true;
  }
}
