import { LifeloomError } from "../../errors.ts";
import { populationOf } from "../../space/queries/count.ts";
import type { Tree } from "../../space/tree.ts";
import { HashLifeEngine } from "../hashlife/hashlife-engine.ts";
import type { CompiledRule } from "../kernel/compiled-rule.ts";
import { TileEngine } from "../tiles/tile-engine.ts";
import { WrappingEngine } from "../wrapping-engine.ts";
import {
  guessTimeOnTiles,
  hasRepeatingBlocks,
  looksChaotic,
  MIN_STEP_PER_LOAD,
  SAVE_PER_LOAD,
  timeToLoadTiles,
} from "./estimates.ts";
import { GraceBudget } from "./grace-budget.ts";
import { SpeedMeter } from "./speed-meter.ts";

/* Times are in milliseconds. */
const FIRST_TRIAL = 16;
const MAX_TRIAL = 1000;
/** After a lost trial, the leader runs this many times the time lost. That bounds the waste. */
const LEAD_PER_TRIAL = 20;
/** The lead is this many times longer again on chaos, where HashLife very seldom wins. */
const CHAOTIC_LEAD = 6;
/** No trial begins once a first advance is so near its end that the trial would take this share of the rest. */
const MAX_SHARE_OF_LAST_STRETCH = 0.05;
/** A trial is extended if it has this share of the leader's speed, and is getting faster. */
const CLOSE_BEHIND = 0.25;
const GAINING = 1.2;
const MAX_SLICE = 4;
/** Until their code is optimised and their first tiles sleep, the tiles run at a fraction of their speed. */
const TILES_WARM_UP = 64;
/**
 * A long run of a small pattern starts on HashLife, which has this long to warm up. If the pattern
 * is chaotic, no more than that is lost, and if it is regular the run may well be over by then.
 * So does a large pattern that is not chaotic, if the tiles would take very long over the run.
 */
const HEAD_START = 64;
const LONG_RUN = 1024n;
const SMALL_POPULATION = 8192n;

interface Trial {
  readonly speedToBeat: number;
  /** The challenger's speed when the trial was last extended. */
  lastSpeed: number;
  /** How much of the trial's length was grace. */
  grace: number;
}

/**
 * Chooses between tiles and HashLife by racing them. One leads, and from time to time the other
 * gets a short trial on the same run, and takes the lead if it is faster. Trials double in length,
 * because HashLife needs time to fill its memos before it shows what it can do.
 */
export class AutoEngine extends WrappingEngine<HashLifeEngine | TileEngine> {
  private meter = new SpeedMeter();
  private trial: Trial | undefined;
  private trialLength = FIRST_TRIAL;
  private turnLength = FIRST_TRIAL;
  private readonly grace: GraceBudget;
  /** About how long the first cells take to load into tiles, or 0 if the run starts on HashLife. */
  private readonly loadTime: number;
  /** As of the last time that the cells were a tree. It is worked out only if grace depends on it. */
  private isChaotic: boolean | undefined;
  /** About how long it takes to move the cells from the tiles to HashLife. */
  private switchTime: number;
  /** Until an advance has been completed, there is no sign that another will follow. */
  private isFirstAdvance = true;
  /** The time spent on moving cells between the engines since the leader's turn began. */
  private overhead = 0;
  /**
   * The tile engine, kept during a HashLife trial. Most trials are lost and change few cells, so
   * going back to it is cheaper than making another.
   */
  private suspendedTiles: TileEngine | undefined;
  private hasBegun = false;

  constructor(
    tree: Tree,
    private readonly rule: CompiledRule,
    favoursHashLife = false,
  ) {
    const loadTime = timeToLoadTiles(tree, MAX_TRIAL);
    const suitsHashLife =
      favoursHashLife || loadTime > MAX_TRIAL || (loadTime > MAX_SLICE && hasRepeatingBlocks(tree));
    super(suitsHashLife ? new HashLifeEngine(tree, rule) : new TileEngine(tree, rule));
    this.loadTime = suitsHashLife ? 0 : loadTime;
    this.switchTime = this.loadTime * SAVE_PER_LOAD;
    this.turnLength += this.switchTime * LEAD_PER_TRIAL;
    this.grace = new GraceBudget(this.loadTime);
  }

  advance(generations: bigint, deadline: number, parity: number): bigint {
    try {
      if (!this.hasBegun) this.begin(generations);
      if (!this.prepare(generations, deadline)) return 0n;
      const start = performance.now();
      // Short slices give the meter several readings in each turn.
      const done = this.engine.advance(generations, Math.min(deadline, start + MAX_SLICE), parity);
      this.meter.record(performance.now() - start, done);
      if (done === generations) this.isFirstAdvance = false;
      return done;
    } catch (error) {
      if (!(error instanceof LifeloomError)) throw error;
      if (this.suspendedTiles) {
        this.dropSuspendedTiles();
        return 0n;
      }
      if (this.engine instanceof HashLifeEngine) throw error;
      // HashLife reaches further and stores repeats once, so it may manage where tiles cannot.
      this.switchEngine();
      this.beginLead(MAX_TRIAL);
      return 0n;
    }
  }

  override dispose(): void {
    this.dropSuspendedTiles();
    super.dispose();
  }

  private begin(generations: bigint): void {
    this.hasBegun = true;
    if (generations < LONG_RUN) return;
    const isSmall = populationOf(this.engine.snapshot()) <= SMALL_POPULATION;
    const isOrderly = this.engine instanceof TileEngine && !this.checkForChaos();
    const timeOnTiles = guessTimeOnTiles(this.loadTime, generations);
    if (!isSmall && !(isOrderly && this.grace.isEarnedBy(timeOnTiles))) return;
    if (this.engine instanceof TileEngine) this.switchEngine();
    this.dropSuspendedTiles();
    const grace = this.grace.left(timeOnTiles);
    this.grace.spend(grace);
    this.turnLength = HEAD_START + grace;
  }

  /** Ends the present engine's turn if its time is up, and returns whether it is ready to step. */
  private prepare(generations: bigint, deadline: number): boolean {
    const start = performance.now();
    const isOver = this.isTurnOver(generations);
    if (isOver && !this.endTurn(generations, deadline)) return false;
    const isReady = this.engine instanceof HashLifeEngine || this.engine.prepareToStep(deadline);
    if (isOver || this.trial) this.overhead += performance.now() - start;
    return isReady;
  }

  /** The tiles pause to be compiled and sorted, which says nothing of how fast they will go on. */
  private get speed(): number {
    return this.engine instanceof TileEngine
      ? this.meter.bestRecentSpeed
      : this.meter.generationsPerMillisecond;
  }

  private checkForChaos(): boolean {
    this.isChaotic ??= looksChaotic(this.engine.snapshot());
    return this.isChaotic;
  }

  /** A lead of the tiles may be cut short by grace, or drawn out to the end of the run. */
  private isTurnOver(generations: bigint): boolean {
    const { meter, engine, speed } = this;
    const isDue = meter.milliseconds >= this.turnLength;
    const tilesLead = !this.trial && engine instanceof TileEngine;
    if (!tilesLead || meter.milliseconds < FIRST_TRIAL || speed === 0) return isDue;
    const remainder = Number(generations) / speed;
    const trialCost = this.switchTime + this.trialLength;
    if (isDue) return !this.isFirstAdvance || trialCost < remainder * MAX_SHARE_OF_LAST_STRETCH;
    if (meter.milliseconds < TILES_WARM_UP) return false;
    if (this.isChaotic !== false || this.grace.left(remainder) < trialCost) return false;
    this.grace.spend(trialCost);
    this.turnLength = 0;
    return true;
  }

  /** Decides which engine runs next, and for how long. Returns false if it needs another call. */
  private endTurn(generations: bigint, deadline: number): boolean {
    const { engine, trial, trialLength, speed } = this;
    if (trial && speed > trial.speedToBeat) {
      this.beginLead(trialLength * LEAD_PER_TRIAL);
    } else if (
      trial &&
      speed > Math.max(trial.speedToBeat * CLOSE_BEHIND, trial.lastSpeed * GAINING)
    ) {
      trial.lastSpeed = speed;
      this.turnLength *= 2;
    } else if (trial && this.deservesGrace(trial, generations)) {
      trial.grace += FIRST_TRIAL;
      this.grace.spend(FIRST_TRIAL);
      this.turnLength += FIRST_TRIAL;
    } else if (engine instanceof TileEngine && !engine.prepareSnapshot(deadline)) {
      return false;
    } else if (trial) {
      this.endLostTrial(trial);
    } else if (engine instanceof HashLifeEngine && engine.isLeaping) {
      // A leap may hold half of all the work so far, so the leader is allowed to finish it.
    } else if (engine instanceof HashLifeEngine && !this.couldTilesBeat(speed)) {
      this.beginLead(trialLength * LEAD_PER_TRIAL);
    } else {
      this.switchEngine();
      this.isChaotic = undefined;
      this.trial = { speedToBeat: speed, lastSpeed: 0, grace: 0 };
      this.turnLength = trialLength;
      this.meter = new SpeedMeter();
    }
    return true;
  }

  private deservesGrace({ speedToBeat }: Trial, generations: bigint): boolean {
    const isAffordable = this.grace.left(Number(generations) / speedToBeat) > FIRST_TRIAL;
    return this.engine instanceof HashLifeEngine && isAffordable && !this.checkForChaos();
  }

  private endLostTrial({ speedToBeat, grace }: Trial): void {
    const { milliseconds, generationsPerMillisecond } = this.meter;
    const lost = (milliseconds - grace) * (1 - generationsPerMillisecond / speedToBeat);
    const isHopeless = this.engine instanceof HashLifeEngine && this.checkForChaos();
    this.switchEngine();
    this.switchTime = this.overhead;
    // The cells move twice: into the trial, and now back.
    const cost = Math.max(lost + 2 * this.overhead, this.trialLength);
    this.beginLead(cost * LEAD_PER_TRIAL * (isHopeless ? CHAOTIC_LEAD : 1));
  }

  private beginLead(milliseconds: number): void {
    this.dropSuspendedTiles();
    this.overhead = 0;
    this.trial = undefined;
    this.turnLength = milliseconds;
    this.meter = new SpeedMeter();
    this.trialLength = Math.min(this.trialLength * 2, MAX_TRIAL);
  }

  private couldTilesBeat(speed: number): boolean {
    const affordable = 2 * this.trialLength;
    const loadTime = timeToLoadTiles(this.engine.snapshot(), affordable);
    return loadTime <= affordable && loadTime * MIN_STEP_PER_LOAD * speed < 1;
  }

  private switchEngine(): void {
    const { engine, rule } = this;
    const tree = engine.snapshot();
    // Under a rule with two phases, sleeping tiles are right only for the phase they were left in.
    if (engine instanceof TileEngine && rule.phaseCount === 1) {
      this.suspendedTiles = engine;
      this.engine = new HashLifeEngine(tree, rule);
      return;
    }
    engine.dispose();
    this.suspendedTiles?.load(tree);
    const Other = engine instanceof TileEngine ? HashLifeEngine : TileEngine;
    this.engine = this.suspendedTiles ?? new Other(tree, rule);
    this.suspendedTiles = undefined;
  }

  private dropSuspendedTiles(): void {
    this.suspendedTiles?.dispose();
    this.suspendedTiles = undefined;
  }
}
