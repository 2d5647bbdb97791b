import { checkEngine } from "../engine/create-engine.ts";
import { ENGINE_NAMES, type EngineName } from "../engine/engine.ts";
import { patternIn } from "../formats/archive/archive.ts";
import { changeRule, checkFitsGrid } from "../formats/fit-rule.ts";
import { LINE_BREAK } from "../formats/notes.ts";
import { openPattern } from "../formats/open-pattern.ts";
import { emptyNotes, emptyTreeFor, type Notes, type PatternData } from "../formats/pattern-data.ts";
import { FORMAT_NAMES, type Format } from "../formats/registry.ts";
import { describeCellDifference } from "../formats/viewer-script/summary.ts";
import { patternFileBytes, writePattern } from "../formats/write-pattern.ts";
import type { RuleFinder } from "../platform/rule-finder.ts";
import { runInSlices, type Work } from "../platform/work.ts";
import { edgesOf } from "../rules/grid/grid.ts";
import { LIFE, parseRule } from "../rules/parse-rule.ts";
import { isSameRule, sourceNamed } from "../rules/rule.ts";
import { Painter } from "../space/operations/painter.ts";
import { liveCellsOf } from "../space/queries/cells.ts";
import { type Bounds, stateAt } from "../space/tree.ts";
import {
  type Cell,
  type CellInput,
  checkOnGrid,
  type Integer,
  oneOf,
  toCell,
  toGenerations,
  toInteger,
  toState,
  toText,
} from "./arguments.ts";
import { Board } from "./board.ts";
import { sharedSpace, sharedTracker } from "./shared-space.ts";
import { advanceWithPastes, startPastes } from "./timed-pastes/timed-pastes.ts";

export interface UniverseOptions {
  /** The rule. When parsing, it takes the place of the file's. The default is B3/S23. */
  readonly rule?: string;
  /** The default, `auto`, measures the engines as it runs. All give the same results. */
  readonly engine?: EngineName;
  /** Gives the text of the Golly `.rule` file for a rule's name, or undefined if there is none. */
  readonly findRule?: RuleFinder;
}

export interface ParseOptions extends UniverseOptions {
  /** Which pattern to read from a zip archive that holds several. `ArchiveChoiceError` lists them. */
  readonly entry?: string;
  /**
   * Whether to make the timed pastes of the file's LifeViewer script, now and as the universe
   * advances. Golly does not, so by default neither does this.
   */
  readonly pastes?: boolean;
  /**
   * Is given a sentence if `rule` drops the trails, marks, colours or walls of the file's rule, or if
   * the file has a script by which LifeViewer's cells would differ.
   */
  readonly onWarning?: (message: string) => void;
}

export interface AdvanceOptions {
  /** Stops the run, leaving the universe at the last generation completed. */
  readonly signal?: AbortSignal;
  /** Called about every 8 ms with the generation reached. */
  readonly onProgress?: (generation: bigint) => void;
}

/** A universe's board, for the analyses and the command. The library does not export this. */
export let boardOf: (universe: Universe) => Board;
/** The same, without counting as a use of it. A disposed universe has none. */
export let idleBoardOf: (universe: Universe) => Board | undefined;

/** An endless plane of cells, with a rule and a generation. x grows rightwards, y downwards. */
export class Universe {
  #board: Board | undefined;
  readonly #findRule: RuleFinder | undefined;

  static {
    boardOf = (universe) => universe.#openBoard;
    idleBoardOf = (universe) => universe.#board;
  }

  /** An empty universe. */
  constructor(options: UniverseOptions = {}) {
    sharedTracker().startTurn();
    this.#findRule = options.findRule;
    const rule = parseRule(toText(options.rule ?? LIFE, "The rule"), options.findRule);
    const tree = emptyTreeFor(sharedSpace(), rule);
    this.#replaceBoard(
      { tree, rule, generation: 0n, notes: emptyNotes() },
      options.engine ?? "auto",
    );
  }

  /** Reads a pattern in any supported format, as text or as the bytes of a file, gzip or zip included. */
  static parse(input: string | Uint8Array | ArrayBuffer, options: ParseOptions = {}): Universe {
    const data = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
    if (typeof data !== "string" && !ArrayBuffer.isView(data)) {
      throw new TypeError("A pattern must be a string, a Uint8Array or an ArrayBuffer.");
    }
    const { findRule, engine = "auto" } = options;
    oneOf(engine, ENGINE_NAMES, "The engine");
    const rule = options.rule === undefined ? undefined : toText(options.rule, "The rule");
    const entry = options.entry === undefined ? undefined : toText(options.entry, "The entry");
    const universe = new Universe({ findRule });
    const file = patternIn(data, { entry, findRule });
    const pattern = openPattern(file.contents, {
      space: sharedSpace(),
      rule,
      findRule: file.findRule,
      onWarning: options.onWarning,
    });
    checkFitsGrid(pattern);
    universe.#replaceBoard(pattern, engine);
    if (options.pastes) startPastes(universe.#openBoard, options.onWarning);
    const difference = describeCellDifference(universe.#openBoard.notes);
    if (difference) options.onWarning?.(difference);
    return universe;
  }

  /**
   * The rule, in its canonical spelling. Setting it moves the cells onto the rule's grid if they are
   * off it. It throws, and changes nothing, if the grid is too small or the rule lacks a cell's state.
   */
  get rule(): string {
    return this.#openBoard.rule.name;
  }

  set rule(text: string) {
    const board = this.#openBoard;
    const findRule: RuleFinder = (name) => sourceNamed(board.rule, name) ?? this.#findRule?.(name);
    const rule = parseRule(toText(text, "The rule"), findRule);
    if (isSameRule(rule, board.rule)) return;
    checkEngine(board.engine, rule);
    board.restore(changeRule(board.toPattern(), rule));
  }

  /** How many states a cell has, dead included. */
  get states(): number {
    return this.#openBoard.rule.states;
  }

  /** The engine that advances it. All give the same results. */
  get engine(): EngineName {
    return this.#openBoard.engine;
  }

  set engine(engine: EngineName) {
    this.#openBoard.engine = oneOf(engine, ENGINE_NAMES, "The engine");
  }

  /** The generation that it has reached. */
  get generation(): bigint {
    return this.#openBoard.generation;
  }

  /** The cells stay as they are. Under a rule with two phases, the parity decides the next step. */
  set generation(value: Integer) {
    const generation = toInteger(value, "The generation");
    if (generation < 0n)
      throw new RangeError(`The generation cannot be negative, but it is ${value}.`);
    const board = this.#openBoard;
    board.restore({ ...board.toPattern(), generation });
  }

  /** The number of cells that are not dead. */
  get population(): bigint {
    return this.#openBoard.population();
  }

  /** The smallest box around those cells, or null if there are none. */
  get bounds(): Bounds | null {
    return this.#openBoard.bounds();
  }

  /** The name, which is read from a file and written to one. */
  get name(): string | undefined {
    return this.#openBoard.notes.name;
  }

  set name(name: string | undefined) {
    this.#changeNotes({ name: name === undefined ? name : toText(name, "The name") });
  }

  /** Who made the pattern, as its file says. */
  get author(): string | undefined {
    return this.#openBoard.notes.author;
  }

  set author(author: string | undefined) {
    this.#changeNotes({ author: author === undefined ? author : toText(author, "The author") });
  }

  /** The comments, a line each. */
  get comments(): readonly string[] {
    return [...this.#openBoard.notes.comments];
  }

  set comments(comments: readonly string[]) {
    if (!Array.isArray(comments)) throw new TypeError("The comments must be an array of strings.");
    this.#changeNotes({
      comments: comments.flatMap((text) => toText(text, "A comment").split(LINE_BREAK)),
    });
  }

  /** Runs for exactly this many generations. If it throws, the last one completed is kept. */
  advance(generations: Integer = 1): void {
    advanceWithPastes(this.#openBoard, toGenerations(generations), Number.POSITIVE_INFINITY);
  }

  /** Like `advance`, but lets other tasks run as it goes, and can be cancelled. */
  async advanceAsync(generations: Integer, options: AdvanceOptions = {}): Promise<void> {
    await runInSlices(this.#advanceInSlices(toGenerations(generations)), options);
  }

  /** A cell's state: 0 is dead, 1 is alive, and some rules have more. */
  getCell(x: Integer, y: Integer): number {
    return stateAt(this.#openBoard.snapshot(), toInteger(x, "x"), toInteger(y, "y"));
  }

  /** Sets one cell to a state, which is 1 unless given. */
  setCell(x: Integer, y: Integer, state = 1): void {
    this.setCells([[x, y]], state);
  }

  /**
   * Sets many cells at once, which is much faster than one by one. `state` is for those that give none
   * of their own. If any cell is refused, none is set.
   */
  setCells(cells: Iterable<CellInput>, state = 1): void {
    const board = this.#openBoard;
    const { rule } = board;
    toState(state, rule);
    const edges = rule.grid && edgesOf(rule.grid);
    const tree = Painter.paint(board.snapshot(), (painter) => {
      for (const input of cells) {
        const cell = toCell(input, state, rule);
        if (edges && cell.state !== 0) checkOnGrid(cell, edges, rule);
        painter.setRun(...painter.locate(cell.x, cell.y), 1, cell.state);
      }
    });
    this.#openBoard.load(tree);
  }

  /** The cells that are not dead, row by row, as they are when iteration starts. */
  *cells(): Generator<Cell, void> {
    // A copy keeps the cells alive, and is freed in the end even if the iterator is dropped.
    const copy = this.clone();
    try {
      yield* liveCellsOf(() => copy.#openBoard.snapshot());
    } finally {
      copy.dispose();
    }
  }

  /** Kills every cell. The rule and the generation stay. */
  clear(): void {
    this.#openBoard.apply({ kind: "clear" });
  }

  /** An independent copy. The two share their storage, so it costs almost nothing. */
  clone(): Universe {
    const copy = new Universe({ findRule: this.#findRule });
    copy.#replaceBoard(this.#openBoard.toPattern(), this.engine);
    return copy;
  }

  /** The pattern as the text of a file. */
  toText(format: Format = "rle"): string {
    return writePattern(this.#openBoard.toPattern(), oneOf(format, FORMAT_NAMES, "The format"));
  }

  /** The pattern as the bytes of a file. */
  toBytes(format: Format = "rle", options: { readonly gzip?: boolean } = {}): Uint8Array {
    return patternFileBytes(this.toText(format), options.gzip ?? false);
  }

  /** Frees the universe's memory now. A universe that is just dropped is freed too, but later. */
  dispose(): void {
    if (this.#board) sharedTracker().dispose(this.#board);
    this.#board = undefined;
  }

  /** Reports the generation reached. It finds the board each time, in case of `dispose`. */
  *#advanceInSlices(generations: bigint): Work<void, bigint> {
    let remaining = generations;
    do {
      const deadline = yield;
      remaining -= advanceWithPastes(this.#openBoard, remaining, deadline);
      yield this.generation;
    } while (remaining > 0n);
  }

  /** Clones share one `Notes`, so it is replaced and never changed. */
  #changeNotes(changes: Partial<Notes>): void {
    const board = this.#openBoard;
    board.notes = { ...board.notes, ...changes };
  }

  get #openBoard(): Board {
    if (!this.#board) throw new TypeError("This universe has been disposed.");
    return sharedTracker().use(this, this.#board);
  }

  #replaceBoard(pattern: PatternData, engine: EngineName): void {
    const board = new Board(pattern, oneOf(engine, ENGINE_NAMES, "The engine"));
    this.dispose();
    this.#board = sharedTracker().use(this, board);
  }
}
