/*
 * Steps the arena in WebAssembly, with the circuit that the engines use, until something happens
 * that could end a run.
 *
 * Memory holds four arenas and then three words:
 *
 *   BOARD     the present generation, stepped in place
 *   MARK      an earlier generation, to notice a repeat
 *   DEAD      cells that are forced dead
 *   WATCHED   cells whose being alive could end the run
 *   CAP       the most cells that may be alive
 *   LEFT      written on return: the generations that were not stepped
 *   ALERT     written on return: why it stopped early, as `Alert` bits
 */
import { BLOCK_VECTORS, blockStepFor } from "../../engine/kernel/block-step.ts";
import { Circuit, FALSE, not, type Signal } from "../../engine/kernel/circuit.ts";
import { LazyKernel } from "../../engine/kernel/lazy-kernel.ts";
import {
  FunctionBuilder,
  i32,
  type Scalar,
  VECTOR_BYTES,
  type Vector,
  v128,
} from "../../engine/kernel/wasm.ts";
import { LIFE, parseRule } from "../../rules/parse-rule.ts";
import type { CircuitRule } from "../../rules/rule.ts";
import { ARENA_WORDS } from "../arena.ts";

/* In words. */
export const BOARD = 0;
export const MARK = BOARD + ARENA_WORDS;
export const DEAD = MARK + ARENA_WORDS;
export const WATCHED = DEAD + ARENA_WORDS;
export const CAP = WATCHED + ARENA_WORDS;
export const LEFT = CAP + 1;
export const ALERT = LEFT + 1;
export const KERNEL_WORDS = ALERT + 1;

export const Alert = { watched: 1, crowded: 2, repeated: 4 } as const;

export type ArenaKernel = (generations: number) => void;

const VECTORS = 4 * BLOCK_VECTORS;
const ORIGIN = i32.constant(0);

const offsetOf = (arena: number, vector: number): number => 4 * arena + vector * VECTOR_BYTES;
const load = (arena: number, vector: number): Vector => v128.load(ORIGIN, offsetOf(arena, vector));

function writeStep(code: FunctionBuilder): Vector[] {
  const life = parseRule(LIFE) as CircuitRule;
  const step = blockStepFor(life, life.transitions);
  const circuit = new Circuit();
  const read = (arena: number, vector: number): Signal =>
    circuit.gate(`load ${arena} ${vector}`, [], () => load(arena, vector));
  const next = [0, 1, 2, 3].flatMap((block) =>
    step(circuit, (across, down, vector) => {
      const [x, y] = [(block & 1) + across, (block >> 1) + down];
      const isBeyond = x < 0 || y < 0 || x > 1 || y > 1;
      return [isBeyond ? FALSE : read(BOARD, (2 * y + x) * BLOCK_VECTORS + vector)];
    }),
  );
  const emit = circuit.emitter(code);
  // Every vector is worked out before any is stored, since its neighbours read it.
  const rows = next.map(([alive], vector) => emit(circuit.and(alive, not(read(DEAD, vector)))));
  code.emit(...rows.map((row, vector) => v128.store(ORIGIN, offsetOf(BOARD, vector), row)));
  return rows;
}

function populationOf(code: FunctionBuilder, rows: Vector[]): Scalar {
  // A byte could not hold the count of all 32 vectors.
  const halves = [rows.slice(0, VECTORS / 2), rows.slice(VECTORS / 2)];
  const [upper, lower] = halves.map((half) =>
    v128.sumOfBytes(half.map(v128.bitsInBytes).reduce(v128.addBytes)),
  );
  const sums = code.keep(v128.add(upper, lower));
  return [0, 1, 2, 3].map((lane) => v128.lane(sums, lane)).reduce(i32.add);
}

function build(hasCap: boolean): FunctionBuilder {
  const code = new FunctionBuilder(1);
  const [left] = code.parameters;
  const alert = code.keep(i32.constant(0));
  code.loopWhile(i32.multiply(left, i32.equal(alert, 0)), () => {
    const rows = writeStep(code);
    const anyOf = (combine: typeof v128.and, arena: number): Scalar =>
      v128.anyBits(rows.map((row, vector) => combine(row, load(arena, vector))).reduce(v128.or));
    const alerts = [
      i32.multiply(anyOf(v128.and, WATCHED), Alert.watched),
      i32.multiply(i32.equal(anyOf(v128.xor, MARK), 0), Alert.repeated),
    ];
    if (hasCap) {
      const isCrowded = i32.lessThan(i32.load(ORIGIN, 4 * CAP), populationOf(code, rows));
      alerts.push(i32.multiply(isCrowded, Alert.crowded));
    }
    code.emit(alert.set(alerts.reduce(i32.or)), left.set(i32.subtract(left, 1)));
  });
  code.emit(i32.store(ORIGIN, 4 * LEFT, left), i32.store(ORIGIN, 4 * ALERT, alert));
  return code;
}

export const PLAIN_KERNEL = new LazyKernel<ArenaKernel>(() => build(false));
export const COUNTING_KERNEL = new LazyKernel<ArenaKernel>(() => build(true));
