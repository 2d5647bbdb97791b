/*
 * The WebAssembly instructions that the kernels use. function-builder.ts makes a module of them.
 * Encodings follow https://webassembly.github.io/spec/core/binary/
 *
 * Code is a tree of bytes in stack order, so an expression is its operands and then its opcode.
 * The `type` field exists to make the TypeScript compiler check operands.
 */

export type ValueType = "i32" | "i64" | "v128";
export type Bytes = readonly (number | Bytes)[];

export interface Code<Type extends ValueType | "void"> {
  readonly type: Type;
  readonly bytes: Bytes;
}

export type Scalar = Code<"i32">;
export type Long = Code<"i64">;
export type Vector = Code<"v128">;
export type Statement = Code<"void">;

export interface Local<Type extends ValueType> extends Code<Type> {
  set(value: Code<Type>): Statement;
}

export const VECTOR_BYTES = 16;

const SIMD = 0xfd;
const ATOMIC = 0xfe;
const NARROW_WORDS = [SIMD, 0x85, 0x01];

export function unsigned(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...unsigned(value >>> 7)];
}

function signed(value: number): number[] {
  const fits = value >= -0x40 && value < 0x40;
  return fits ? [value & 0x7f] : [(value & 0x7f) | 0x80, ...signed(value >> 7)];
}

const scalar = (...bytes: Bytes): Scalar => ({ type: "i32", bytes });
const long = (...bytes: Bytes): Long => ({ type: "i64", bytes });
const vector = (...bytes: Bytes): Vector => ({ type: "v128", bytes });
export const statement = (...bytes: Bytes): Statement => ({ type: "void", bytes });

function scalarOf(value: Scalar | number): Scalar {
  return typeof value === "number" ? i32.constant(value) : value;
}

function scalarOperator(opcode: number): (left: Scalar, right: Scalar | number) => Scalar {
  return (left, right) => scalar(left.bytes, scalarOf(right).bytes, opcode);
}

function vectorOperator(opcode: number): (left: Vector, right: Vector) => Vector {
  return (left, right) => vector(left.bytes, right.bytes, SIMD, unsigned(opcode));
}

function laneShift(opcode: number): (value: Vector, bits: Scalar | number) => Vector {
  return (value, bits) => vector(value.bytes, scalarOf(bits).bytes, SIMD, unsigned(opcode));
}

export const i32 = {
  constant: (value: number): Scalar => scalar(0x41, signed(value | 0)),
  load: (address: Scalar, offset: number): Scalar =>
    scalar(address.bytes, 0x28, 2, unsigned(offset)),
  loadByte: (address: Scalar, offset: number): Scalar =>
    scalar(address.bytes, 0x2d, 0, unsigned(offset)),
  loadHalf: (address: Scalar, offset: number): Scalar =>
    scalar(address.bytes, 0x2f, 1, unsigned(offset)),
  store: (address: Scalar, offset: number, value: Scalar): Statement =>
    statement(address.bytes, value.bytes, 0x36, 2, unsigned(offset)),
  storeByte: (address: Scalar, value: Scalar): Statement =>
    statement(address.bytes, value.bytes, 0x3a, 0, 0),
  select: (condition: Scalar, ifTrue: Scalar, ifFalse: Scalar): Scalar =>
    scalar(ifTrue.bytes, ifFalse.bytes, condition.bytes, 0x1b),
  trailingZeros: (value: Scalar): Scalar => scalar(value.bytes, 0x68),
  /** Stores a word atomically if the one there is as expected, and gives the one that was there. */
  compareExchange: (address: Scalar, expected: Scalar, value: Scalar): Scalar =>
    scalar(address.bytes, expected.bytes, value.bytes, ATOMIC, 0x48, 2, 0),
  /** Sets a number of bytes to one value. */
  fill: (address: Scalar, byte: Scalar, length: Scalar): Statement =>
    statement(address.bytes, byte.bytes, length.bytes, 0xfc, 0x0b, 0),
  equal: scalarOperator(0x46),
  notEqual: scalarOperator(0x47),
  /** Compares them as unsigned numbers. */
  lessThan: scalarOperator(0x49),
  add: scalarOperator(0x6a),
  subtract: scalarOperator(0x6b),
  multiply: scalarOperator(0x6c),
  remainder: scalarOperator(0x70),
  and: scalarOperator(0x71),
  or: scalarOperator(0x72),
  xor: scalarOperator(0x73),
  shiftLeft: scalarOperator(0x74),
  shiftRight: scalarOperator(0x76),
};

export const i64 = {
  fromHalves: (high: Scalar | number, low: Scalar | number): Long => {
    const [upper, lower] = [high, low].map((half) => long(scalarOf(half).bytes, 0xad));
    return i64.add(i64.shiftLeft(upper, 32), lower);
  },
  highHalf: (value: Long): Scalar => i64.lowHalf(i64.shiftRight(value, 32)),
  lowHalf: (value: Long): Scalar => scalar(value.bytes, 0xa7),
  load: (address: Scalar, offset: number): Long => long(address.bytes, 0x29, 3, unsigned(offset)),
  atomicLoad: (address: Scalar, offset: number): Long =>
    long(address.bytes, ATOMIC, 0x11, 3, unsigned(offset)),
  store: (address: Scalar, offset: number, value: Long): Statement =>
    statement(address.bytes, value.bytes, 0x37, 3, unsigned(offset)),
  atomicStore: (address: Scalar, offset: number, value: Long): Statement =>
    statement(address.bytes, value.bytes, ATOMIC, 0x18, 3, unsigned(offset)),
  add: (left: Long, right: Long): Long => long(left.bytes, right.bytes, 0x7c),
  multiply: (left: Long, right: Long): Long => long(left.bytes, right.bytes, 0x7e),
  xor: (left: Long, right: Long): Long => long(left.bytes, right.bytes, 0x85),
  shiftLeft: (value: Long, bits: number): Long => long(value.bytes, 0x42, signed(bits), 0x86),
  shiftRight: (value: Long, bits: number): Long => long(value.bytes, 0x42, signed(bits), 0x88),
};

/** Shifts and lanes treat a vector as four 32-bit words. Halves are its eight 16-bit numbers. */
export const v128 = {
  constant: (lanes: readonly number[]): Vector =>
    vector(
      SIMD,
      0x0c,
      lanes.map((lane) => [0, 8, 16, 24].map((shift) => (lane >> shift) & 0xff)),
    ),
  zero: (): Vector => v128.constant([0, 0, 0, 0]),
  load: (address: Scalar, offset: number): Vector =>
    vector(address.bytes, SIMD, 0x00, 4, unsigned(offset)),
  store: (address: Scalar, offset: number, value: Vector): Statement =>
    statement(address.bytes, value.bytes, SIMD, 0x0b, 4, unsigned(offset)),
  splat: (value: Scalar): Vector => vector(value.bytes, SIMD, 0x11),
  equal: vectorOperator(0x37),
  /** The top bit of each lane, as the low four bits of a word. */
  laneSigns: (value: Vector): Scalar => scalar(value.bytes, SIMD, unsigned(0xa4)),
  /** The top bit of each byte, as the low sixteen bits of a word. */
  byteSigns: (value: Vector): Scalar => scalar(value.bytes, SIMD, 0x64),
  not: (value: Vector): Vector => vector(value.bytes, SIMD, 0x4d),
  and: vectorOperator(0x4e),
  andNot: vectorOperator(0x4f),
  or: vectorOperator(0x50),
  xor: vectorOperator(0x51),
  /** 1 if any bit is set, or else 0. */
  anyBits: (value: Vector): Scalar => scalar(value.bytes, SIMD, 0x53),
  /** In each byte, how many of its bits are set. */
  bitsInBytes: (value: Vector): Vector => vector(value.bytes, SIMD, 0x62),
  addBytes: vectorOperator(0x6e),
  /** In each lane, the sum of its four bytes. */
  sumOfBytes: (value: Vector): Vector => vector(value.bytes, SIMD, 0x7d, SIMD, 0x7f),
  subtractBytes: vectorOperator(0x71),
  /** Compares bytes as unsigned numbers. */
  lessThanBytes: vectorOperator(0x26),
  equalBytes: vectorOperator(0x23),
  /** Compares lanes as unsigned numbers. */
  lessThan: vectorOperator(0x3a),
  /** The larger of each two lanes, as unsigned numbers. */
  max: vectorOperator(0xb9),
  /** The bits of `ifSet` where the mask has ones, and of `ifClear` elsewhere. */
  select: (mask: Vector, ifSet: Vector, ifClear: Vector): Vector =>
    vector(ifSet.bytes, ifClear.bytes, mask.bytes, SIMD, 0x52),
  /** The lanes of four vectors as the bytes of one. Each must fit in a signed byte. */
  packBytes: ([first, second, third, fourth]: Vector[]): Vector =>
    vector(
      first.bytes,
      second.bytes,
      NARROW_WORDS,
      third.bytes,
      fourth.bytes,
      NARROW_WORDS,
      SIMD,
      0x65,
    ),
  /** One quarter of a vector's bytes, as lanes. */
  unpackBytes: (value: Vector, quarter: number): Vector =>
    vector(
      value.bytes,
      SIMD,
      unsigned(0x89 + (quarter >> 1)),
      SIMD,
      unsigned(0xa9 + (quarter & 1)),
    ),
  /** A vector with one of its bytes replaced by the byte at an address. */
  loadByte: (address: Scalar, into: Vector, byte: number): Vector =>
    vector(address.bytes, into.bytes, SIMD, 0x54, 0, 0, byte),
  /** The halves of two vectors as the bytes of one. Each must fit in a signed byte. */
  packHalves: ([first, second]: Vector[]): Vector => vector(first.bytes, second.bytes, SIMD, 0x65),
  /** The first or the last eight of a vector's bytes, as halves. */
  unpackBytesToHalves: (value: Vector, part: number): Vector =>
    vector(value.bytes, SIMD, unsigned(0x89 + part)),
  addHalves: vectorOperator(0x8e),
  subtractHalves: vectorOperator(0x91),
  multiplyHalves: vectorOperator(0x95),
  /** Compares halves as unsigned numbers. */
  lessThanHalves: vectorOperator(0x30),
  add: vectorOperator(0xae),
  subtract: vectorOperator(0xb1),
  multiply: vectorOperator(0xb5),
  shiftLeft: laneShift(0xab),
  shiftRight: laneShift(0xad),
  lane: (value: Vector, lane: number): Scalar => scalar(value.bytes, SIMD, 0x1b, lane),
  /** Picks lanes, of any one width, from those of `first` followed by those of `second`. */
  shuffle(first: Vector, second: Vector, lanes: readonly number[]): Vector {
    const width = VECTOR_BYTES / lanes.length;
    const picks = lanes.map((lane) => Array.from({ length: width }, (_, at) => lane * width + at));
    return vector(first.bytes, second.bytes, SIMD, 0x0d, picks);
  },
};

/** The byte address of a word. */
export const addressOf = (word: Scalar): Scalar => i32.shiftLeft(word, 2);
export const loadWord = (word: number): Scalar => i32.load(i32.constant(0), 4 * word);
export const storeWord = (word: number, value: Scalar): Statement =>
  i32.store(i32.constant(0), 4 * word, value);
