import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  addressOf,
  i32,
  type Scalar,
  VECTOR_BYTES,
  v128,
} from "../../platform/wasm/instructions.ts";
import { BLOCK_VECTORS, type BlockStep, emitBlockStep } from "./block-step.ts";
import {
  acrossOf,
  bufferOffset,
  DIRECTIONS,
  directionOf,
  downOf,
  FIRST_TILE,
  GROUP_SHIFT,
  MISSING,
  PLANE_BYTES,
  tileWords,
} from "./tile-layout.ts";

/**
 * Steps a batch of awake tiles from one buffer into the other. Unless `requests` is 0, it also wakes
 * the tiles that the changes could reach. All but the first two arguments are word offsets into
 * memory. See tile-layout.ts.
 */
export type TileKernel = (
  count: number,
  buffer: number,
  list: number,
  requests: number,
  scratch: number,
  tileMarks: number,
  groupMarks: number,
) => void;

/** A change map has a bit for each 8×8 square of a tile, in reading order. */
const MAP_SIDE = 4;

/** `range` is how many columns a change can move in a generation, which is 1 or 2. It moves one row. */
export function buildTileKernel(step: BlockStep, planes: number, range: number): FunctionBuilder {
  const code = new FunctionBuilder(7);
  const [count, buffer, ...offsets] = code.parameters;
  const [list, requests, scratch, tileMarks, groupMarks] = offsets.map((word) =>
    code.hoist(addressOf(word)),
  );
  const bufferBytes = planes * PLANE_BYTES;
  const [source, target] = [buffer, i32.xor(buffer, 1)].map((which) =>
    code.hoist(
      i32.add(i32.multiply(which, bufferBytes), (FIRST_TILE + bufferOffset(0, planes)) * 4),
    ),
  );
  const offsetsInBuffer = Array.from(
    { length: planes * BLOCK_VECTORS },
    (_, at) => at * VECTOR_BYTES,
  );
  const distanceTo = (tile: Scalar): Scalar => i32.multiply(tile, tileWords(planes) * 4);
  const headerWord = (tile: Scalar, word: number): Scalar =>
    i32.load(tile, (FIRST_TILE + word) * 4);
  const scratchAt = (cursor: Scalar): Scalar =>
    code.keep(i32.add(scratch, i32.multiply(cursor, bufferBytes / 4)));

  function forEachTile(writeBody: (tile: Scalar, output: Scalar, cursor: Scalar) => void): void {
    code.forEachWord(count, (cursor) => {
      const tile = code.keep(distanceTo(i32.load(i32.add(list, cursor), 0)));
      writeBody(tile, code.keep(i32.add(tile, target)), cursor);
    });
  }

  function keepOldCells(_: Scalar, output: Scalar, cursor: Scalar): void {
    const copy = scratchAt(cursor);
    code.emit(...offsetsInBuffer.map((at) => v128.store(copy, at, v128.load(output, at))));
  }

  function stepTile(tile: Scalar, output: Scalar): void {
    // Each address is worked out when it is first needed, so that few registers hold them at once.
    const inputs: Scalar[] = [];
    emitBlockStep(code, step, planes, output, (across, down, offset) => {
      const direction = directionOf(across, down);
      const neighbour = across || down ? distanceTo(headerWord(tile, direction)) : tile;
      inputs[direction] ??= code.keep(i32.add(neighbour, source));
      return v128.load(inputs[direction], offset);
    });
  }

  function wakeAround(tile: Scalar, output: Scalar, cursor: Scalar): void {
    const old = scratchAt(cursor);
    const differences = offsetsInBuffer
      .map((at) => v128.xor(v128.load(output, at), v128.load(old, at)))
      .reduce((sofar, difference) => v128.or(sofar, difference));
    // A lane holds a band of eight rows, so each byte now stands for one square of the change map.
    const changes = code.keep(
      i32.xor(v128.byteSigns(v128.equalBytes(differences, v128.zero())), -1),
    );
    let reached = i32.constant(0);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const isReached = code.keep(
        i32.notEqual(i32.and(changes, squaresBeside(direction, range)), 0),
      );
      // A neighbour that is not reached has its mark sent to tile 0, which is cheaper than a
      // branch.
      const woken = code.keep(i32.multiply(headerWord(tile, direction), isReached));
      code.emit(
        i32.storeByte(i32.add(tileMarks, woken), i32.constant(1)),
        i32.storeByte(i32.add(groupMarks, i32.shiftRight(woken, GROUP_SHIFT)), i32.constant(1)),
      );
      reached = i32.or(reached, i32.shiftLeft(isReached, direction));
    }
    const missing = code.keep(i32.and(reached, headerWord(tile, MISSING)));
    code.when(missing, () => code.emit(i32.store(i32.add(requests, cursor), 0, missing)));
  }

  code.when(requests, () => forEachTile(keepOldCells));
  forEachTile(stepTile);
  code.when(requests, () => forEachTile(wakeAround));
  return code;
}

/** The bits of a change map from which a change can reach a neighbour within one epoch. */
function squaresBeside(direction: number, range: number): number {
  const faces = (place: number, way: number, depth: number): boolean =>
    way === 0 || (way < 0 ? place : MAP_SIDE - 1 - place) < depth;
  let squares = 0;
  for (let row = 0; row < MAP_SIDE; row++) {
    for (let column = 0; column < MAP_SIDE; column++) {
      if (faces(column, acrossOf(direction), range) && faces(row, downOf(direction), 1)) {
        squares |= 1 << (row * MAP_SIDE + column);
      }
    }
  }
  return squares;
}
