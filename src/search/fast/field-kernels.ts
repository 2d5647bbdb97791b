/* The WebAssembly that steps and surveys the field's tiles. See field-layout.ts. */
import { BLOCK_VECTORS, type BlockStep, emitBlockStep } from "../../engine/kernel/block-step.ts";
import { TILE_SIDE } from "../../engine/kernel/tile-layout.ts";
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  loadWord,
  type Scalar,
  storeWord,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import {
  AWAKE_SET,
  bufferWords,
  EDGE_MARKS,
  EPOCH_GENERATIONS,
  firstTileWord,
  HASH,
  MAX_AWAKE_TILES,
  OCCUPIED_SET,
  OVERFLOWED,
  POPULATION,
  REPORT_WORDS,
  REPORTS,
  SCRATCH,
  SET_LIST,
  SET_MARKS,
  SET_SIZE,
  STEPPED_SET,
  TILE_STEPS,
  TILES_ACROSS,
  USED_SET,
} from "./field-layout.ts";

/**
 * Steps the awake tiles from generation `time` towards `end`, and brings the sets of tiles up to date
 * after each epoch. It returns the generation that it reached. It stops after an epoch if the field has
 * fallen asleep or overflowed, or if more than `maxOccupied` tiles are occupied.
 */
export type StepKernel = (time: number, end: number, maxOccupied: number) => number;

/** Reports the population and a hash of each tile of a set, in one buffer. */
export type SurveyKernel = (set: number, buffer: number) => void;

const HASH_MULTIPLIER = 0x9e3779b1;

const anyOf = (vectors: readonly Vector[]): Vector =>
  vectors.reduce((sofar, vector) => v128.or(sofar, vector));

/** Builds a kernel with the loops and addresses that both need. */
class FieldCode extends FunctionBuilder {
  readonly bufferBytes: number;

  constructor(
    parameterCount: number,
    private readonly planes: number,
  ) {
    super(parameterCount);
    this.bufferBytes = 4 * bufferWords(planes);
  }

  /** The address of tile 0's buffer for a generation. */
  bufferAt(time: Scalar): Scalar {
    const offset = i32.multiply(i32.and(time, 1), this.bufferBytes);
    return this.hoist(i32.add(offset, 4 * firstTileWord(this.planes)));
  }

  /** Gives the body each tile of the set at a byte address, and its offset in the list. */
  forEachTile(set: Scalar, writeBody: (tile: Scalar, cursor: Scalar) => void): void {
    this.forEachWord(i32.load(set, 4 * SET_SIZE), (cursor) =>
      writeBody(this.keep(i32.load(i32.add(set, cursor), 4 * SET_LIST)), cursor),
    );
  }

  cellsOf(tile: Scalar, buffer: Scalar): Scalar {
    return this.keep(i32.add(i32.multiply(tile, 2 * this.bufferBytes), buffer));
  }

  /** For each vector of a block, the OR over the planes of what `read` gives for a byte offset. */
  acrossPlanes(read: (offset: number) => Vector): Vector[] {
    return Array.from({ length: BLOCK_VECTORS }, (_, vector) => {
      const offsets = Array.from(
        { length: this.planes },
        (_, plane) => plane * BLOCK_VECTORS + vector,
      );
      return this.keep(anyOf(offsets.map((offset) => read(offset * VECTOR_BYTES))));
    });
  }

  /** Gives the body a function that adds a tile to a set if a condition is 1. That takes no branch. */
  addTo(set: number, writeBody: (add: (tile: Scalar, condition: Scalar) => void) => void): void {
    const size = this.keep(loadWord(set + SET_SIZE));
    writeBody((tileValue, conditionValue) => {
      const [tile, condition] = [this.keep(tileValue), this.keep(conditionValue)];
      const mark = this.keep(i32.loadByte(tile, 4 * (set + SET_MARKS)));
      this.emit(
        i32.store(addressOf(size), 4 * (set + SET_LIST), tile),
        i32.storeByte(i32.add(tile, 4 * (set + SET_MARKS)), i32.or(mark, condition)),
        size.set(i32.add(size, i32.lessThan(mark, condition))),
      );
    });
    this.setWord(set + SET_SIZE, size);
  }

  setWord(word: number, value: Scalar): void {
    this.emit(storeWord(word, value));
  }
}

/** `steps` has one for each of the rule's phases. `reach` is how many columns a change can move in an epoch. */
export function buildStepKernel(
  steps: readonly BlockStep[],
  planes: number,
  reach: number,
): FunctionBuilder {
  const code = new FieldCode(3, planes);
  const [time, end, maxOccupied] = code.parameters;
  const { bufferBytes } = code;
  const [awake, stepped] = [AWAKE_SET, STEPPED_SET].map((set) => i32.constant(4 * set));
  const scratchAt = (cursor: Scalar): Scalar =>
    code.keep(i32.add(i32.multiply(cursor, bufferBytes / 4), 4 * SCRATCH));

  function keepOldCells(target: Scalar): void {
    code.forEachTile(awake, (tile, cursor) => {
      const [cells, copy] = [code.cellsOf(tile, target), scratchAt(cursor)];
      for (let at = 0; at < bufferBytes; at += VECTOR_BYTES)
        code.emit(v128.store(copy, at, v128.load(cells, at)));
      code.emit(
        i32.store(cursor, 4 * (STEPPED_SET + SET_LIST), tile),
        i32.storeByte(i32.add(tile, 4 * (AWAKE_SET + SET_MARKS)), i32.constant(0)),
      );
    });
  }

  function stepTiles(step: BlockStep, source: Scalar, target: Scalar): void {
    const bytesTo = (across: number, down: number): number =>
      2 * bufferBytes * (down * TILES_ACROSS + across);
    // An instruction's offset cannot be negative, so addresses are counted from the north-west.
    const northWest = code.hoist(i32.subtract(source, bytesTo(1, 1)));
    code.forEachTile(awake, (tile) => {
      const input = code.cellsOf(tile, northWest);
      emitBlockStep(code, step, planes, code.cellsOf(tile, target), (across, down, offset) =>
        v128.load(input, bytesTo(across + 1, down + 1) + offset),
      );
    });
  }

  /** Wakes the tiles within reach of any cell that differs from two generations before. */
  function wakeTiles(target: Scalar): void {
    code.setWord(STEPPED_SET + SET_SIZE, loadWord(AWAKE_SET + SET_SIZE));
    code.setWord(AWAKE_SET + SET_SIZE, i32.constant(0));
    const [west, east] = [-1 >>> (TILE_SIDE - reach), -1 << (TILE_SIDE - reach)];
    code.addTo(AWAKE_SET, (wake) =>
      code.addTo(OCCUPIED_SET, (occupy) =>
        code.forEachTile(stepped, (tile, cursor) => {
          const [cells, old] = [code.cellsOf(tile, target), scratchAt(cursor)];
          const changes = code.acrossPlanes((at) =>
            v128.xor(v128.load(cells, at), v128.load(old, at)),
          );
          occupy(tile, v128.anyBits(anyOf(code.acrossPlanes((at) => v128.load(cells, at)))));
          const changedColumns = [
            v128.lane(anyOf(changes.slice(0, EPOCH_GENERATIONS)), 0),
            code.foldLanes(anyOf(changes), v128.or),
            v128.lane(anyOf(changes.slice(-EPOCH_GENERATIONS)), 3),
          ].map((columns) => code.keep(columns));
          changedColumns.forEach((columns, row) => {
            [west, -1, east].forEach((mask, column) => {
              const neighbour = i32.add(tile, (row - 1) * TILES_ACROSS + column - 1);
              wake(neighbour, i32.notEqual(i32.and(columns, mask), 0));
            });
          });
        }),
      ),
    );
  }

  function checkAwakeTiles(): void {
    const awakeCount = loadWord(AWAKE_SET + SET_SIZE);
    const overflowed = code.keep(i32.lessThan(i32.constant(MAX_AWAKE_TILES), awakeCount));
    code.addTo(USED_SET, (use) =>
      code.forEachTile(awake, (tile) => {
        use(tile, i32.constant(1));
        code.emit(overflowed.set(i32.or(overflowed, i32.loadByte(tile, 4 * EDGE_MARKS))));
      }),
    );
    code.setWord(OVERFLOWED, overflowed);
    const isCrowded = i32.lessThan(maxOccupied, loadWord(OCCUPIED_SET + SET_SIZE));
    code.when(i32.or(i32.or(overflowed, isCrowded), i32.equal(awakeCount, 0)), () =>
      code.emit(end.set(time)),
    );
  }

  const tileSteps = code.keep(i32.constant(0));
  code.loopWhile(i32.lessThan(time, end), () => {
    const next = code.keep(i32.add(time, 1));
    const [source, target] = [code.bufferAt(time), code.bufferAt(next)];
    const endsEpoch = code.keep(i32.equal(i32.remainder(next, EPOCH_GENERATIONS), 0));
    code.emit(tileSteps.set(i32.add(tileSteps, loadWord(AWAKE_SET + SET_SIZE))));
    code.when(endsEpoch, () => keepOldCells(target));
    steps.forEach((step, phase) => {
      const isDue = i32.equal(i32.and(time, steps.length - 1), phase);
      code.when(isDue, () => stepTiles(step, source, target));
    });
    code.emit(time.set(next));
    code.when(endsEpoch, () => {
      wakeTiles(target);
      checkAwakeTiles();
    });
  });
  code.setWord(TILE_STEPS, tileSteps);
  code.result = time;
  return code;
}

export function buildSurveyKernel(planes: number): FunctionBuilder {
  const code = new FieldCode(2, planes);
  const buffer = code.bufferAt(code.parameters[1]);
  const multiplier = code.hoist(v128.splat(i32.constant(HASH_MULTIPLIER)));
  code.forEachTile(code.hoist(addressOf(code.parameters[0])), (tile, cursor) => {
    const cells = code.cellsOf(tile, buffer);
    const rows = code.acrossPlanes((at) => v128.load(cells, at));
    const counts = rows.map(v128.bitsInBytes).reduce((sum, bits) => v128.addBytes(sum, bits));
    const hashes = rows.reduce(
      (hash, row) => {
        const product = code.keep(v128.multiply(v128.add(hash, row), multiplier));
        return v128.xor(product, v128.shiftRight(product, 15));
      },
      v128.add(v128.splat(i32.shiftLeft(tile, 8)), v128.constant([1, 2, 3, 4])),
    );
    const report = code.keep(i32.multiply(cursor, REPORT_WORDS));
    code.emit(
      i32.store(
        report,
        4 * (REPORTS + POPULATION),
        code.foldLanes(v128.sumOfBytes(counts), v128.add),
      ),
    );
    code.emit(i32.store(report, 4 * (REPORTS + HASH), code.foldLanes(hashes, v128.add)));
  });
  return code;
}
