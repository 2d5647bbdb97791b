export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit of a word that is not zero. */
export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

/** The number of binary digits in a value that is not negative; none for zero. */
export function bitLength(value: bigint): number {
  if (value < 0x1_0000_0000n) return 32 - Math.clz32(Number(value));
  const digits = value.toString(16);
  return (digits.length - 1) * 4 + 32 - Math.clz32(Number.parseInt(digits[0], 16));
}

export function powerOfTwo(exponent: number): bigint {
  return 1n << BigInt(exponent);
}

/** A four-bit mask of the bytes of a word that are not zero. */
export function occupiedBytes(word: number): number {
  // Set the top bit of each non-zero byte, and then gather those four bits with a multiplication.
  const tops = (((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) & 0x80808080;
  return Math.imul(tops >>> 7, 0x10204080) >>> 28;
}
