/*
 * The fast way through the bulk of a large two-state RLE file: short runs of `b` and `o`.
 *
 * In a soup no branch on the next character can be predicted, so this takes none. Each run flips one
 * bit where it begins, if its state differs from the last, and a running XOR then fills in the cells.
 *
 * The kernel's memory is:  | a kind for each byte | width | cells | a window on the text |
 */
import { fixedMemory } from "../../platform/memory.ts";
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import { i32, type Scalar } from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import type { PaintCursor } from "../reading/paint-cursor.ts";

const MAX_CELLS = 4096;
const MAX_RUN = 99;

/* Byte offsets and sizes. */
const WIDTH = 256;
const CELLS = WIDTH + 4;
const CELL_BYTES = 4 * (Math.ceil((MAX_CELLS + MAX_RUN) / 32) + 1);
const WINDOW = CELLS + CELL_BYTES;
const WINDOW_BYTES = 32_768;

/*
 * The bits of a character's kind. A digit has its value in the low four bits, and a character that the
 * fast path does not handle has the kind 0.
 */
const DIGIT_SHIFT = 4;
const RUN_SHIFT = 5;
const ALIVE_SHIFT = 6;
const LINE_BREAK = 1 << 7;

/** Reads complete runs from an address, up to a 0 byte at the latest. It returns where they end. */
const readRuns = new LazyKernel<(start: number) => number>(() => {
  const code = new FunctionBuilder(1);
  const [index] = code.parameters;
  const end = code.keep(index);
  const [width, count, state, isDone] = [0, 1, 2, 3].map(() => code.keep(i32.constant(0)));
  const maskOf = (kind: Scalar, bit: number): Scalar =>
    code.keep(i32.subtract(i32.constant(0), i32.and(i32.shiftRight(kind, bit), 1)));
  function flipAtWidth(flip: Scalar): void {
    const word = code.keep(i32.shiftLeft(i32.shiftRight(width, 5), 2));
    code.emit(i32.store(word, CELLS, i32.xor(i32.load(word, CELLS), i32.shiftLeft(flip, width))));
  }

  code.emit(i32.fill(i32.constant(CELLS), i32.constant(0), i32.constant(CELL_BYTES)));
  code.loopWhile(i32.equal(isDone, 0), () => {
    const kind = code.keep(i32.loadByte(i32.loadByte(index, 0), 0));
    const [isDigit, isRun] = [DIGIT_SHIFT, RUN_SHIFT].map((bit) => maskOf(kind, bit));
    const growth = i32.add(i32.multiply(count, 9), i32.and(kind, 15));
    code.emit(count.set(i32.add(count, i32.and(growth, isDigit))), index.set(i32.add(index, 1)));
    // A count that begins with 0 may be a mistake, which is for the caller to explain.
    const isBadCount = i32.lessThan(
      i32.constant(MAX_RUN - 1),
      i32.and(i32.subtract(count, 1), isDigit),
    );
    const isFull = i32.lessThan(i32.constant(MAX_CELLS - 1), width);
    code.when(
      i32.or(i32.or(i32.equal(kind, 0), isBadCount), isFull),
      () => code.emit(isDone.set(i32.constant(1))),
      () => {
        const flip = code.keep(
          i32.and(i32.and(i32.xor(i32.shiftRight(kind, ALIVE_SHIFT), state), isRun), 1),
        );
        flipAtWidth(flip);
        code.emit(
          state.set(i32.xor(state, flip)),
          width.set(i32.add(width, i32.and(i32.add(count, i32.equal(count, 0)), isRun))),
          count.set(i32.and(count, i32.xor(isRun, -1))),
          end.set(i32.select(isRun, index, end)),
        );
      },
    );
  });
  flipAtWidth(state);

  const carry = code.keep(i32.constant(0));
  code.forEachWord(i32.add(i32.shiftRight(width, 5), 1), (word) => {
    const cells = code.keep(i32.load(word, CELLS));
    for (let shift = 1; shift < 32; shift *= 2)
      code.emit(cells.set(i32.xor(cells, i32.shiftLeft(cells, shift))));
    code.emit(cells.set(i32.xor(cells, carry)), i32.store(word, CELLS, cells));
    code.emit(carry.set(maskOf(cells, 31)));
  });
  code.emit(i32.store(i32.constant(0), WIDTH, width));
  code.result = end;
  return code;
});

interface Workspace {
  readonly read: (start: number) => number;
  readonly words: Int32Array;
  readonly window: Uint8Array;
  /** Counts the times that the window has been filled, by any reader. */
  fillings: number;
}

let workspace: Workspace | undefined;
const encoder = new TextEncoder();

function createWorkspace(): Workspace {
  const memory = fixedMemory(WINDOW + WINDOW_BYTES + 1);
  const bytes = new Uint8Array(memory.buffer);
  for (let digit = 0; digit <= 9; digit++) bytes[0x30 + digit] = (1 << DIGIT_SHIFT) | digit;
  bytes["b".charCodeAt(0)] = 1 << RUN_SHIFT;
  bytes["o".charCodeAt(0)] = (1 << RUN_SHIFT) | (1 << ALIVE_SHIFT);
  bytes["\n".charCodeAt(0)] = bytes["\r".charCodeAt(0)] = LINE_BREAK;
  return {
    read: readRuns.on(memory),
    words: new Int32Array(memory.buffer),
    window: bytes.subarray(WINDOW),
    fillings: 0,
  };
}

export class TwoStateRuns {
  /** The characters of the text that are in the window, each at its own byte, and as of which filling. */
  private start = 0;
  private end = 0;
  private filling = 0;

  constructor(private readonly text: string) {}

  /** Paints as many complete runs from `start` as the fast path handles, and returns where they end. */
  paint(start: number, cursor: PaintCursor): number {
    workspace ??= createWorkspace();
    const { read, words, fillings } = workspace;
    if (fillings !== this.filling || start < this.start || start >= this.end)
      this.fill(workspace, start);
    const end = read(WINDOW + start - this.start) - WINDOW + this.start;
    const width = words[WIDTH / 4];
    for (let done = 0; done < width; done += 32) {
      cursor.writeLive(words[CELLS / 4 + (done >> 5)], Math.min(width - done, 32));
    }
    return end;
  }

  private fill(workspace: Workspace, start: number): void {
    const part = this.text.slice(start, start + WINDOW_BYTES);
    // After the first character that takes several bytes, characters and bytes are out of step.
    const firstWide = part.search(/[^\0-\x7f]/);
    const plain = firstWide < 0 ? part : part.slice(0, firstWide);
    workspace.window[encoder.encodeInto(plain, workspace.window).written] = 0;
    this.start = start;
    this.end = start + plain.length;
    this.filling = ++workspace.fillings;
  }
}
