import { LimitError, PatternError, quote } from "../../errors.ts";
import { MAX_RUN_LENGTH } from "../../limits.ts";
import { LineReader, lineNumberAt } from "../../line-reader.ts";
import type { Rule } from "../../rules/rule.ts";
import { boxBetween } from "../../space/box.ts";
import { Painter } from "../../space/operations/painter.ts";
import type { Point } from "../../space/tree.ts";
import { alignedCorner } from "../aligned-corner.ts";
import { addText, keepUnusedRule, readNote } from "../notes.ts";
import {
  cornerOfGrid,
  emptyTreeFor,
  type FileLayout,
  missingStateError,
  type Notes,
  type PatternData,
  type ReadOptions,
  ruleToRead,
  withEmbeddedRule,
} from "../pattern-data.ts";
import { PaintCursor } from "../reading/paint-cursor.ts";
import { findHeader } from "./find-header.ts";
import { type RleHeader, readRleHeader } from "./rle-header.ts";
import { TwoStateRuns } from "./two-state-runs.ts";

const code = (character: string): number => character.charCodeAt(0);
const [ZERO, NINE, DEAD, DOT, ALIVE, ROW_END, END, HASH] = [..."09b.o$!#"].map(code);
const [FIRST_STATE, LAST_STATE, FIRST_PREFIX, LAST_LETTER] = [..."AXpz"].map(code);
const STATES_PER_PREFIX = 24;
const REST_OF_LINE = /[^\r\n]*/y;

export function readRle(text: string, options: ReadOptions): PatternData & { layout: FileLayout } {
  const { notes, generation, position, size, dataStart, ...header } = readRleHeader(
    new LineReader(text),
  );
  // A rule file may follow the cells, as Golly 5 has it, or come before the header.
  const ruleStart = text.includes("@RULE") ? text.search(/^[^\S\r\n]*@RULE\b/m) : -1;
  const embedded =
    ruleStart < 0
      ? undefined
      : text.slice(ruleStart, ruleStart < dataStart ? findHeader(text) : undefined);
  const body = ruleStart < dataStart ? text : text.slice(0, ruleStart);
  const rule = ruleToRead(withEmbeddedRule(options, embedded), header.rule);
  const asked = position ?? defaultCorner(size, rule);
  const corner = alignedCorner(asked, rule, generation);
  let box = boxBetween(corner, corner);
  const tree = Painter.paint(emptyTreeFor(options.space, rule), (painter) => {
    const cursor = new PaintCursor(painter, corner);
    const cells = withoutTrailingProse(body, dataStart);
    const end = new RunReader(cells, rule, cursor, notes).read(dataStart);
    if (end === cells.length) checkNotCutOff(cells, cursor.offset, size);
    addText(notes, body.slice(end + 1));
    box = cursor.box;
  });
  keepUnusedRule(notes, embedded, rule);
  const isSized = [size.x, size.y].every((length) => Number.isSafeInteger(length) && length > 0);
  const statedBox = isSized
    ? { ...corner, width: BigInt(size.x), height: BigInt(size.y) }
    : undefined;
  const layout = { box, position: header.latePosition ?? asked, statedBox };
  return { tree, rule, generation, notes, layout };
}

/** The closing `!` is optional, but without it the cells must reach as far as the header says. */
function checkNotCutOff(cells: string, end: Point, size: RleHeader["size"]): void {
  const cutOff = (cause: string): PatternError =>
    new PatternError(
      `The pattern is cut off: ${cause}, and no closing "!". If it is whole, add the "!".`,
      lineNumberAt(cells, cells.trimEnd().length - 1),
    );
  const rows = end.x > 0n ? end.y + 1n : end.y;
  if (rows < size.y) throw cutOff(`it has ${rows} of the ${size.y} rows that its header gives`);
  if (rows === 0n && size.x !== 0) throw cutOff("it has no cells");
  // A last row may be shorter than the header says, unless it is the only one.
  if (size.y === 1 && end.y === 0n && end.x < size.x) {
    throw cutOff(`it has ${end.x} of the ${size.x} columns that its header gives`);
  }
}

/** With no `!` to end the cells, words after a blank line could be read as more of them. */
function withoutTrailingProse(text: string, dataStart: number): string {
  if (text.includes("!", dataStart)) return text;
  const proseStart = text.slice(dataStart).search(/\n[ \t\r]*\n[ \t]*[A-Za-z]?[ac-np-z][a-z]/);
  return proseStart < 0 ? text : text.slice(0, dataStart + proseStart);
}

/** On a bounded grid, Golly centres a pattern that fits, and puts any other in the grid's corner. */
function defaultCorner(size: { x: number; y: number }, rule: Rule): Point {
  const fits = (length: number, room: number): boolean =>
    Number.isSafeInteger(length) && length > 0 && (room === 0 || length <= room);
  const isCentred = rule.grid && fits(size.x, rule.grid.width) && fits(size.y, rule.grid.height);
  return isCentred ? { x: -BigInt(size.x) / 2n, y: -BigInt(size.y) / 2n } : cornerOfGrid(rule);
}

/** Reads the runs of cells that follow the header, and paints them. */
class RunReader {
  private isCapitalised: boolean | undefined;
  private start = 0;

  constructor(
    private readonly text: string,
    private readonly rule: Rule,
    private readonly cursor: PaintCursor,
    private readonly notes: Notes,
  ) {}

  /** Reads the cells from `start`, and returns where they end. */
  read(start: number): number {
    const { text, cursor } = this;
    this.start = start;
    const twoStateRuns = new TwoStateRuns(text);
    // A count survives white space, since mail programs wrap lines in the middle of one.
    let count = -1;
    for (let index = start; index < text.length; index++) {
      const character = text.charCodeAt(index);
      if (character >= ZERO && character <= NINE) {
        const digit = character - ZERO;
        const tens = count < 0 ? 0 : count * 10;
        if (tens > MAX_RUN_LENGTH - digit) throw this.runTooLong(index);
        count = tens + digit;
        continue;
      }
      const length = count < 0 ? 1 : count;
      if (character === DEAD || character === DOT) cursor.write(length, 0);
      else if (character === ALIVE) cursor.write(length, 1);
      else if (character === ROW_END) cursor.newRows(length);
      else if (character === END) return index;
      else if (isBlank(character)) continue;
      else if (character === HASH) {
        index = this.readComment(index);
        continue;
      } else index = this.readLetters(index, length);
      if (length === 0) throw this.error("A run cannot have a length of 0.", index);
      count = -1;
      if (character === DEAD || character === ALIVE)
        index = twoStateRuns.paint(index + 1, cursor) - 1;
    }
    if (count >= 0)
      throw this.error("The pattern is cut off in the middle of a run.", text.trimEnd().length - 1);
    return text.length;
  }

  private readComment(index: number): number {
    REST_OF_LINE.lastIndex = index;
    const [line] = REST_OF_LINE.exec(this.text) ?? [""];
    readNote(this.notes, line.trimEnd());
    return index + line.length - 1;
  }

  /** Reads a state of one or two letters, and returns the index of the last. */
  private readLetters(index: number, length: number): number {
    const { text, rule } = this;
    const first = text.charCodeAt(index);
    let last = index;
    let state: number;
    if (isStateLetter(first)) {
      state = first - FIRST_STATE + 1;
      if ((text[index] === "B" || text[index] === "O") && this.usesCapitals()) {
        state = text[index] === "O" ? 1 : 0;
      }
    } else if (first >= FIRST_PREFIX && first <= LAST_LETTER) {
      // Alone, these letters are live cells that the author wanted to tell apart.
      state = 1;
      let next = index + 1;
      while (isBlank(text.charCodeAt(next))) next++;
      if (isStateLetter(text.charCodeAt(next))) {
        last = next;
        state +=
          (first - FIRST_PREFIX + 1) * STATES_PER_PREFIX + text.charCodeAt(next) - FIRST_STATE;
      }
    } else {
      const shown = quote(String.fromCodePoint(text.codePointAt(index) ?? 0));
      throw this.error(`${shown} has no meaning among the cells of an RLE pattern.`, index);
    }
    if (state >= rule.states) throw missingStateError(state, rule, lineNumberAt(text, index));
    this.cursor.write(length, state);
    return last;
  }

  /** Whether B and O are just b and o in capitals, and not states 2 and 15. */
  private usesCapitals(): boolean {
    if (this.isCapitalised === undefined) {
      const [cells] = this.text.slice(this.start).replace(/#.*/g, "").split("!", 1);
      this.isCapitalised =
        this.rule.states <= 15 && /[Oo]/.test(cells) && !/[.AC-NP-X]/.test(cells);
      if (this.rule.states > 2) this.isCapitalised &&= cells.includes("O");
    }
    return this.isCapitalised;
  }

  private error(cause: string, index: number): PatternError {
    return new PatternError(cause, lineNumberAt(this.text, index));
  }

  private runTooLong(index: number): LimitError {
    const line = lineNumberAt(this.text, index);
    return new LimitError(`Line ${line}: A run is over the limit of 2^53 cells.`);
  }
}

function isStateLetter(character: number): boolean {
  return character >= FIRST_STATE && character <= LAST_STATE;
}

/** Web pages add no-break spaces, soft hyphens and zero-width spaces to long lines. */
function isBlank(character: number): boolean {
  return character <= 0x20 || character === 0xa0 || character === 0xad || character === 0x200b;
}
