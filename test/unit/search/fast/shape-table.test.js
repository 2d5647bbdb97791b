import { expect, test } from "vitest";
import { parseRule } from "../../../../src/rules/parse-rule.ts";
import { ShapeTable } from "../../../../src/search/fast/shape-table.ts";

/** A row of 100 cells, and one more below it at a place that tells the shapes apart. */
function shapeNumber(number) {
  const row = Array.from({ length: 100 }, (_, x) => [x, 0, 1]);
  return Int32Array.from([...row, [number % 100, 1 + Math.floor(number / 100), 1]].flat());
}

test("a full table drops the shapes that were seen once, and keeps those that come up again", () => {
  const table = new ShapeTable(parseRule("B3/S23").sublattices);
  const shapes = Array.from({ length: 3000 }, (_, number) => shapeNumber(number));
  for (const [number, shape] of shapes.entries()) {
    table.evictIfFull();
    table.add(shape, number);
    expect(table.getByCells(shape)).toBe(number);
    if (number % 100 === 0) expect(table.getByCells(shapes[0])).toBe(0);
  }
  expect(shapes.filter((shape) => table.getByCells(shape) !== undefined).length).toBeLessThan(1000);
});
