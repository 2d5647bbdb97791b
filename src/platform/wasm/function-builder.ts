import { MAX_PAGES } from "../memory.ts";
import {
  type Bytes,
  type Code,
  i32,
  type Local,
  type Scalar,
  type Statement,
  statement,
  unsigned,
  type ValueType,
  type Vector,
  v128,
} from "./instructions.ts";

const TYPE_CODES = { i32: 0x7f, i64: 0x7e, v128: 0x7b };
const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const LOOP = 0x03;
const IF = 0x04;
const ELSE = 0x05;
const END = 0x0b;
const BRANCH = 0x0c;
const GLOBAL_GET = 0x23;
const GLOBAL_SET = 0x24;
const MUTABLE = 1;
const NO_RESULT = 0x40;

/** One function of 32-bit parameters, written statement by statement. */
export class FunctionBuilder {
  readonly parameters: Local<"i32">[];
  /** What the function returns, if anything. */
  result: Scalar | undefined;
  private readonly types: ValueType[] = [];
  private readonly body: Bytes[] = [];

  constructor(parameterCount: number) {
    this.parameters = Array.from({ length: parameterCount }, () => this.declare("i32"));
  }

  emit(...statements: Statement[]): void {
    for (const { bytes } of statements) this.body.push(bytes);
  }

  /** Evaluates an expression here, into a new local. */
  keep<Type extends ValueType>(value: Code<Type>): Local<Type> {
    const local = this.declare(value.type);
    this.emit(local.set(value));
    return local;
  }

  /**
   * Like `keep`, for a value that a hot loop reads and does not change. The V8 of Node 20 would work such a
   * value out again on every turn, unless it has passed through a global.
   */
  hoist<Type extends "i32" | "v128">(value: Code<Type>): Local<Type> {
    const global = value.type === "i32" ? 0 : 1;
    return this.keep({
      type: value.type,
      bytes: [value.bytes, GLOBAL_SET, global, GLOBAL_GET, global],
    });
  }

  when(condition: Scalar, writeBody: () => void, writeOtherwise?: () => void): void {
    this.body.push([condition.bytes, IF, NO_RESULT]);
    writeBody();
    if (writeOtherwise) this.body.push([ELSE]);
    writeOtherwise?.();
    this.body.push([END]);
  }

  loopWhile(condition: Scalar, writeBody: () => void): void {
    this.body.push([LOOP, NO_RESULT, condition.bytes, IF, NO_RESULT]);
    writeBody();
    this.body.push([BRANCH, 1, END, END]);
  }

  /** Loops over the first `count` words of an array, giving the body each one's offset in bytes. */
  forEachWord(count: Scalar, writeBody: (cursor: Scalar) => void): void {
    this.forEach(i32.shiftLeft(count, 2), 4, writeBody);
  }

  /** Loops from 0 up to, but not including, `end`. */
  forEach(end: Scalar, step: number, writeBody: (position: Scalar) => void): void {
    const position = this.keep(i32.constant(0));
    this.loopWhile(i32.lessThan(position, this.hoist(end)), () => {
      writeBody(position);
      this.emit(position.set(i32.add(position, step)));
    });
  }

  /** Combines the four lanes of a vector into one number. */
  foldLanes(vector: Vector, combine: (first: Vector, second: Vector) => Vector): Scalar {
    const whole = this.keep(vector);
    const halves = this.keep(combine(whole, v128.shuffle(whole, whole, [2, 3, 0, 1])));
    return v128.lane(combine(halves, v128.shuffle(halves, halves, [1, 0, 3, 2])), 0);
  }

  /** A module that imports `host.memory`, shared between threads or not, and exports `run`. */
  assemble(sharedMemory: boolean): Uint8Array<ArrayBuffer> {
    const parameterCount = this.parameters.length;
    const typeCodes = this.types.map((type) => TYPE_CODES[type]);
    const locals = typeCodes.slice(parameterCount).map((code) => [1, code]);
    const limits = sharedMemory ? [0x03, 0, unsigned(MAX_PAGES)] : [0x00, 0];
    const signature = [
      0x60,
      list(typeCodes.slice(0, parameterCount)),
      list(this.result ? [TYPE_CODES.i32] : []),
    ];
    const globals = [i32.constant(0), v128.zero()].map(({ type, bytes }) => [
      TYPE_CODES[type],
      MUTABLE,
      bytes,
      END,
    ]);
    const section = (id: number, entries: number[], count = 1): number[] =>
      [id].concat(sized([count].concat(entries)));
    return new Uint8Array(
      PREAMBLE.concat(
        section(1, flatten(signature)),
        section(2, flatten([name("host"), name("memory"), 0x02, limits])),
        section(3, [0]),
        section(6, flatten(globals), globals.length),
        section(7, flatten([name("run"), 0x00, 0])),
        section(10, sized(flatten([list(locals), this.body, this.result?.bytes ?? [], END]))),
      ),
    );
  }

  private declare<Type extends ValueType>(type: Type): Local<Type> {
    const index = unsigned(this.types.push(type) - 1);
    return { type, bytes: [0x20, index], set: (value) => statement(value.bytes, 0x21, index) };
  }
}

/** Several times quicker than `Array.flat`, which matters for a kernel of thousands of gates. */
function flatten(bytes: Bytes, flat: number[] = []): number[] {
  for (let index = 0; index < bytes.length; index++) {
    const part = bytes[index];
    if (typeof part === "number") flat.push(part);
    else flatten(part, flat);
  }
  return flat;
}

function list(items: Bytes): Bytes {
  return [unsigned(items.length), items];
}

function sized(bytes: number[]): number[] {
  return unsigned(bytes.length).concat(bytes);
}

function name(text: string): Bytes {
  return list([...text].map((letter) => letter.charCodeAt(0)));
}

/** Links a module from `FunctionBuilder` to a memory, and returns its function. */
export function instantiate<Kernel>(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
): Kernel {
  return new WebAssembly.Instance(module, { host: { memory } }).exports.run as Kernel;
}
