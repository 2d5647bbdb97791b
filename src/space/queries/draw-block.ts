/*
 * Turns a square of cells into pixels. This is most of the cost of a frame.
 *
 * A block is 4, 16 or 32 rows, each a word whose bit 0 is its leftmost cell. A pixel is 2^scale
 * cells a side, and is smaller than the block. The cells of a whole row of pixels are counted at
 * once, in two words: one for the even pixels and one for the odd. That gives each count a field of
 * 2^(scale + 1) bits, which it cannot overflow. Tables then turn counts into bytes.
 */

/** The pixels of a raster, in reading order. */
export interface Pixels {
  readonly bytes: DataView;
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

const TILE_SIDE = 32;

/** For each scale, the low half of every field. */
const LOW_HALVES = new Int32Array([0x55555555, 0x33333333, 0x0f0f0f0f, 0x00ff00ff, 0x0000ffff]);

/** For each scale, a pixel's byte by its count. */
const BYTES = Array.from(LOW_HALVES, (_, scale) =>
  Uint8Array.from({ length: 4 ** scale + 1 }, (_, count) =>
    count === 0 || scale === 0 ? count : densityByte(count / 4 ** scale),
  ),
);

/**
 * For scales below 3, the bytes of two pixels by their two fields. They are bytes 0 and 2 of a word,
 * which leaves room for the pixels that come between.
 */
const PAIRS = BYTES.slice(0, 3).map((bytes, scale) => {
  const fieldBits = 2 << scale;
  const pairs = new Int32Array(bytes.length << fieldBits);
  for (const [high, second] of bytes.entries()) {
    for (const [low, first] of bytes.entries())
      pairs[(high << fieldBits) | low] = (second << 16) | first;
  }
  return pairs;
});

/** The even word and the odd word of each row of pixels, for the block that is being drawn. */
const counts = new Int32Array(2 * TILE_SIDE);

/** A pixel's byte, by the share of its cells that are alive. That must not be 0. */
export function densityByte(density: number): number {
  return 1 + 254 * Math.sqrt(Math.min(density, 1));
}

/** Replaces each group of 2^scale bits with the number of them that are set. */
function countsByPixel(row: number, scale: number): number {
  let sums = row;
  if (scale > 0) sums = (sums - ((sums >>> 1) & 0x55555555)) | 0;
  if (scale > 1) sums = (sums & 0x33333333) + ((sums >>> 2) & 0x33333333);
  if (scale > 2) sums = (sums + (sums >>> 4)) & 0x0f0f0f0f;
  if (scale > 3) sums = (sums + (sums >>> 8)) & 0x00ff00ff;
  return sums;
}

/** Fills `counts` for the first `side` rows of pixels. */
function countBlock(scale: number, rows: Int32Array, side: number): void {
  const halves = LOW_HALVES[scale];
  for (let down = 0; down < side; down++) {
    let even = 0;
    let odd = 0;
    for (let row = 0; row < 1 << scale; row++) {
      const inRow = countsByPixel(rows[(down << scale) + row], scale);
      even = (even + (inRow & halves)) | 0;
      odd = (odd + ((inRow >> (1 << scale)) & halves)) | 0;
    }
    counts[2 * down] = even;
    counts[2 * down + 1] = odd;
  }
}

/** Draws a block of 32 rows that is wholly in view, four pixels at a time. */
function drawWhole(
  scale: number,
  { bytes, width }: Pixels,
  corner: number,
  rows: Int32Array,
): void {
  const pairs = PAIRS[scale];
  const mask = (1 << (4 << scale)) - 1;
  countBlock(scale, rows, TILE_SIDE >> scale);
  for (let down = 0, start = corner; down < TILE_SIDE >> scale; down++, start += width) {
    const even = counts[2 * down];
    const odd = counts[2 * down + 1];
    for (let across = 0; across < TILE_SIDE >> scale; across += 4) {
      const shift = across << scale;
      const word = pairs[(even >> shift) & mask] | (pairs[(odd >> shift) & mask] << 8);
      bytes.setInt32(start + across, word, true);
    }
  }
}

/** These are written out so that each is compiled with a constant scale, which doubles its speed. */
const DRAW_WHOLE: readonly ((pixels: Pixels, corner: number, rows: Int32Array) => void)[] = [
  (pixels, corner, rows): void => drawWhole(0, pixels, corner, rows),
  (pixels, corner, rows): void => drawWhole(1, pixels, corner, rows),
  (pixels, corner, rows): void => drawWhole(2, pixels, corner, rows),
];

/** Draws a block with its corner at pixel (x, y). At scale 0, a live cell's byte is 1. */
export function drawBlock(pixels: Pixels, x: number, y: number, rows: Int32Array): void {
  const { bytes, width, height, scale } = pixels;
  const side = rows.length >> scale;
  const isInView = x >= 0 && y >= 0 && x + side <= width && y + side <= height;
  if (isInView && rows.length === TILE_SIDE && scale < DRAW_WHOLE.length) {
    DRAW_WHOLE[scale](pixels, y * width + x, rows);
    return;
  }
  const table = BYTES[scale];
  const mask = (2 << (2 * scale)) - 1;
  const right = Math.min(width - x, side);
  const bottom = Math.min(height - y, side);
  countBlock(scale, rows, bottom);
  for (let down = Math.max(-y, 0); down < bottom; down++) {
    const even = counts[2 * down];
    const odd = counts[2 * down + 1];
    if ((even | odd) === 0) continue;
    for (let across = Math.max(-x, 0); across < right; across++) {
      const count = ((across & 1 ? odd : even) >> ((across & ~1) << scale)) & mask;
      bytes.setUint8((y + down) * width + x + across, table[count]);
    }
  }
}
