/*
 * Steps the arena in WebAssembly, with the circuit that the engines use, until something happens
 * that could end a run.
 *
 * Memory holds five arenas and then three words:
 *
 *   BOARD     the present generation
 *   MARK      an earlier generation, to notice a repeat
 *   DEAD      cells that are forced dead
 *   WATCHED   cells whose being alive could end the run
 *   NEXT      scratch
 *   CAP       the most cells that may be alive
 *   LEFT      written on return: the generations that were not stepped
 *   ALERT     written on return: why it stopped early, as `Alert` bits
 */

import { BLOCK_VECTORS, blockStepFor } from "../../engine/kernel/block-step.ts";
import { Circuit, FALSE, not, type Signal } from "../../engine/kernel/circuit.ts";
import { EFFORTS } from "../../engine/kernel/minimise.ts";
import { FunctionBuilder } from "../../platform/wasm/function-builder.ts";
import {
  i32,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../platform/wasm/instructions.ts";
import { LazyKernel } from "../../platform/wasm/lazy-kernel.ts";
import { LIFE, parseRule } from "../../rules/parse-rule.ts";
import { tablesByPhase } from "../../rules/transitions.ts";
import { ARENA_WORDS } from "../arena.ts";

/* In words. */
export const BOARD = 0;
export const MARK = BOARD + ARENA_WORDS;
export const DEAD = MARK + ARENA_WORDS;
export const WATCHED = DEAD + ARENA_WORDS;
const NEXT = WATCHED + ARENA_WORDS;
export const CAP = NEXT + ARENA_WORDS;
export const LEFT = CAP + 1;
export const ALERT = LEFT + 1;
export const KERNEL_WORDS = ALERT + 1;

export const Alert = { watched: 1, crowded: 2, repeated: 4 } as const;

export type ArenaKernel = (generations: number) => void;

const VECTORS = 4 * BLOCK_VECTORS;
const VECTORS_PER_PASS = 4;
const ORIGIN = i32.constant(0);

const offsetOf = (arena: number, vector: number): number => 4 * arena + vector * VECTOR_BYTES;
const load = (arena: number, vector: number): Vector => v128.load(ORIGIN, offsetOf(arena, vector));

/** Steps BOARD into NEXT. Each vector is stored as it is made, which keeps few in registers. */
function writeStep(code: FunctionBuilder): void {
  const life = parseRule(LIFE);
  const step = blockStepFor(life, tablesByPhase(life)[0], EFFORTS.none);
  for (const block of [0, 1, 2, 3]) {
    const circuit = new Circuit();
    const read = (arena: number, vector: number): Signal =>
      circuit.gate(`load ${arena} ${vector}`, [], () => load(arena, vector));
    const next = step(circuit, (across, down, vector) => {
      const [x, y] = [(block & 1) + across, (block >> 1) + down];
      const isBeyond = x < 0 || y < 0 || x > 1 || y > 1;
      return [isBeyond ? FALSE : read(BOARD, (2 * y + x) * BLOCK_VECTORS + vector)];
    });
    const emit = circuit.emitter(code);
    for (const [index, [alive]] of next.entries()) {
      const vector = block * BLOCK_VECTORS + index;
      const row = emit(circuit.and(alive, not(read(DEAD, vector))));
      code.emit(v128.store(ORIGIN, offsetOf(NEXT, vector), row));
    }
  }
}

/** Copies NEXT to BOARD, and gives the `Alert` bits that it raises. */
function writeInspection(code: FunctionBuilder, hasCap: boolean): Scalar {
  const [watched, changed, counts] = [0, 1, 2].map(() => code.keep(v128.zero()));
  const cursor = code.keep(i32.constant(0));
  code.loopWhile(i32.lessThan(cursor, VECTORS * VECTOR_BYTES), () => {
    const rows = Array.from({ length: VECTORS_PER_PASS }, (_, vector) => {
      const at = (arena: number): Vector => v128.load(cursor, offsetOf(arena, vector));
      const row = code.keep(at(NEXT));
      code.emit(
        v128.store(cursor, offsetOf(BOARD, vector), row),
        watched.set(v128.or(watched, v128.and(row, at(WATCHED)))),
        changed.set(v128.or(changed, v128.xor(row, at(MARK)))),
      );
      return row;
    });
    const bytes = rows.map(v128.bitsInBytes).reduce(v128.addBytes);
    if (hasCap) code.emit(counts.set(v128.add(counts, v128.sumOfBytes(bytes))));
    code.emit(cursor.set(i32.add(cursor, VECTORS_PER_PASS * VECTOR_BYTES)));
  });
  const population = [0, 1, 2, 3].map((lane) => v128.lane(counts, lane)).reduce(i32.add);
  return [
    i32.multiply(v128.anyBits(watched), Alert.watched),
    i32.multiply(i32.equal(v128.anyBits(changed), 0), Alert.repeated),
    i32.multiply(i32.lessThan(i32.load(ORIGIN, 4 * CAP), population), Alert.crowded),
  ].reduce(i32.or);
}

/** Counting cells takes time, so without a cap the population is left at 0. */
function build(hasCap: boolean): FunctionBuilder {
  const code = new FunctionBuilder(1);
  const [left] = code.parameters;
  const alert = code.keep(i32.constant(0));
  code.loopWhile(i32.multiply(left, i32.equal(alert, 0)), () => {
    writeStep(code);
    code.emit(alert.set(writeInspection(code, hasCap)), left.set(i32.subtract(left, 1)));
  });
  code.emit(i32.store(ORIGIN, 4 * LEFT, left), i32.store(ORIGIN, 4 * ALERT, alert));
  return code;
}

export const PLAIN_KERNEL = new LazyKernel<ArenaKernel>(() => build(false));
export const COUNTING_KERNEL = new LazyKernel<ArenaKernel>(() => build(true));
