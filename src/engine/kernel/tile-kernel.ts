import { BLOCK_VECTORS, type BlockStep } from "./block-step.ts";
import { Circuit, FALSE } from "./circuit.ts";
import {
  CALLS,
  DIRECTIONS,
  directionOf,
  FIRST_TILE,
  GROUP_SHIFT,
  ITSELF,
  MISSING,
  PADDING,
  PLANE_WORDS,
  ROUND,
  tileWords,
} from "./tile-layout.ts";
import { FunctionBuilder, i32, type Scalar, VECTOR_BYTES, type Vector, v128 } from "./wasm.ts";

/**
 * Steps `count` tiles of the round, from `first`, from one phase into the other, and wakes the tiles
 * that the changes touch. The phases are word offsets into a tile, and the marks are word offsets
 * into memory. With 0 for the groups' marks, it sets none. See tile-layout.ts.
 */
export type TileKernel = (
  first: number,
  count: number,
  source: number,
  target: number,
  tileMarks: number,
  groupMarks: number,
) => void;

const CACHE_LINE_BYTES = 64;

export function buildTileKernel(step: BlockStep, planes: number): FunctionBuilder {
  const code = new FunctionBuilder(6);
  const [first, count, ...offsets] = code.parameters;
  const [source, target, tileMarks, groupMarks] = offsets.map((words) =>
    code.keep(i32.shiftLeft(words, 2)),
  );
  const addressOf = (index: Scalar): Scalar =>
    i32.add(i32.multiply(index, tileWords(planes) * 4), FIRST_TILE * 4);
  const offsetOf = (plane: number, vector: number): number =>
    plane * PLANE_WORDS * 4 + vector * VECTOR_BYTES;

  function forEachTile(writeBody: (tile: Scalar, cursor: Scalar) => void): void {
    code.forEachWord(count, (offset) => {
      const cursor = code.keep(i32.add(offset, i32.shiftLeft(first, 2)));
      writeBody(code.keep(addressOf(i32.load(cursor, ROUND * 4))), cursor);
    });
  }

  // WebAssembly has no prefetch. Reading every cache line of the batch in a tight loop does the
  // same: the misses overlap, where the long loop below would wait for them one tile at a time.
  forEachTile((tile) => {
    let sum = i32.constant(0);
    for (let offset = 0; offset < tileWords(planes) * 4; offset += CACHE_LINE_BYTES) {
      sum = i32.or(sum, i32.load(tile, offset));
    }
    code.emit(i32.store(tile, PADDING * 4, sum));
  });

  forEachTile((tile, cursor) => {
    const output = code.keep(i32.add(tile, target));
    const inputs = Array.from({ length: DIRECTIONS }, (_, direction) => {
      const neighbour = direction === ITSELF ? tile : addressOf(i32.load(tile, direction * 4));
      return code.keep(i32.add(neighbour, source));
    });

    const circuit = new Circuit();
    const load = (name: string, base: Scalar, plane: number, vector: number): number =>
      circuit.gate(`${name} ${plane} ${vector}`, [], () =>
        v128.load(base, offsetOf(plane, vector)),
      );
    const next = step(circuit, (across, down, vector) => {
      const direction = directionOf(across, down);
      return Array.from({ length: planes }, (_, plane) =>
        load(`neighbour ${direction}`, inputs[direction], plane, vector),
      );
    });

    const emit = circuit.emitter(code);
    const differences: Vector[] = [];
    let anywhere = FALSE;
    next.forEach((signals, vector) => {
      let difference = FALSE;
      signals.forEach((signal, plane) => {
        difference = circuit.or(
          difference,
          circuit.xor(signal, load("old", output, plane, vector)),
        );
      });
      anywhere = circuit.or(anywhere, difference);
      // The old cells must be read before the new ones are stored over them.
      differences.push(emit(difference));
      emit(anywhere);
      signals.forEach((signal, plane) => {
        code.emit(v128.store(output, offsetOf(plane, vector), emit(signal)));
      });
    });

    const top = v128.lane(differences[0], 0);
    const bottom = v128.lane(differences[BLOCK_VECTORS - 1], 3);
    const changes = code.keep(
      [top, orOfLanes(code, emit(anywhere)), bottom]
        .map((row, band) => i32.shiftLeft(sidesOf(code.keep(row)), 3 * band))
        .reduce((sofar, sides) => i32.or(sofar, sides)),
    );
    const calls = code.keep(i32.and(changes, i32.load(tile, MISSING * 4)));
    code.when(calls, () => code.emit(i32.store(cursor, CALLS * 4, calls)));
    // Where nothing changed, the mark goes to the tile's padding, which is cheaper than a branch.
    const unused = code.keep(i32.add(tile, PADDING * 4));
    const neighbours = Array.from({ length: DIRECTIONS }, (_, direction) =>
      i32.load(tile, direction * 4),
    );
    const mark = (address: Scalar): void => code.emit(i32.storeByte(address, i32.constant(1)));
    neighbours.forEach((neighbour, direction) => {
      mark(i32.select(i32.and(changes, 1 << direction), i32.add(tileMarks, neighbour), unused));
    });
    code.when(groupMarks, () => {
      for (const neighbour of neighbours)
        mark(i32.add(groupMarks, i32.shiftRight(neighbour, GROUP_SHIFT)));
    });
  });
  return code;
}

function orOfLanes(code: FunctionBuilder, lanes: Vector): Scalar {
  const pairs = code.keep(v128.or(lanes, v128.shuffle(lanes, lanes, [2, 3, 0, 1])));
  return v128.lane(v128.or(pairs, v128.shuffle(pairs, pairs, [1, 0, 3, 2])), 0);
}

/** Three bits: whether a row has a cell at its west end, anywhere, and at its east end. */
function sidesOf(row: Scalar): Scalar {
  const anywhere = i32.shiftLeft(i32.notEqual(row, 0), 1);
  const east = i32.shiftLeft(i32.shiftRight(row, 31), 2);
  return i32.or(i32.or(i32.and(row, 1), anywhere), east);
}
