import fc from "fast-check";
import { expect, test } from "vitest";
import { recycleRaster } from "../../../../src/space/queries/raster.ts";
import { boardFrom, boardOf, GLIDER } from "../../../support/fixtures/boards.js";
import { soups } from "../../../support/generators/arbitraries.js";

test("a raster holds the density of the cells in each pixel", () => {
  const corner = fc.integer({ min: -120, max: 30 });
  fc.assert(
    fc.property(soups, corner, corner, fc.nat(7), (cells, x, y, scale) => {
      const view = { x: BigInt(x), y: BigInt(y), scale, width: 80, height: 60 };
      const raster = boardOf(cells, "B3/S23").sample(view);
      const counts = new Array(80 * 60).fill(0);
      for (const [cellX, cellY] of cells) {
        const column = (cellX - Number(raster.x)) >> scale;
        const row = (cellY - Number(raster.y)) >> scale;
        if (column >= 0 && column < 80 && row >= 0 && row < 60) counts[row * 80 + column]++;
      }
      const shade = (count) =>
        count && scale ? Math.floor(1 + 254 * Math.sqrt(count / 4 ** scale)) : count;
      expect([...raster.values]).toEqual(counts.map(shade));
      expect(x - Number(raster.x)).toBeLessThan(2 ** scale);
    }),
  );
});

test("a recycled buffer is cleared, and is used only once", () => {
  const board = boardFrom(GLIDER);
  const sample = () => board.sample({ x: -4n, y: -4n, scale: 0, width: 8, height: 8 }).values;
  const expected = sample();
  const { buffer } = new Uint8Array(64).fill(9);
  recycleRaster(buffer);
  const [first, second] = [sample(), sample()];
  expect(first).toEqual(expected);
  expect([first.buffer === buffer, second.buffer === buffer]).toEqual([true, false]);
});

test.each([20, 60, 300])("a lone glider shows in one pixel at a scale of 2^%i", (scale) => {
  const far = 2n ** BigInt(scale) * 5n + 9n;
  const board = boardFrom(`#CXRLE Pos=${far},${-far}\n${GLIDER}`);
  const corner = -(2n ** BigInt(scale)) * 8n;
  const { values } = board.sample({ x: corner, y: corner + 1n, scale, width: 16, height: 16 });
  expect([...values.keys()].filter((index) => values[index] > 0)).toEqual([2 * 16 + 13]);
});
