import { expect, test } from "vitest";
import { boardFrom, cellsOnBoard } from "../../../support/fixtures/boards.js";
import { seededRandom } from "../../../support/generators/random.js";

test("long rows are read alike wherever lines break, and after comments in other alphabets", () => {
  const random = seededRandom(3);
  const cells = [];
  let text = "x = 0, y = 0, rule = B3/S23\n";
  for (let y = 0; y < 6; y++) {
    for (let x = 0; x < 60_000; ) {
      const length = random() < 0.05 ? Math.ceil(random() * 130) : Math.ceil(random() * 3);
      const isAlive = y + x === 0 || random() < 0.3;
      for (let cell = 0; isAlive && cell < length; cell++) cells.push([x + cell, y]);
      x += length;
      text += `${length > 1 ? length : ""}${isAlive ? "o" : "b"}${random() < 0.02 ? "\r\n" : ""}`;
    }
    text += y % 2 ? "$\n#C Жизнь 🦠\n" : "$";
  }
  const found = cellsOnBoard(boardFrom(`#CXRLE Pos=0,0\n${text}!`));
  expect(found.length).toBe(cells.length);
  expect(found.join() === cells.join()).toBe(true);
});
