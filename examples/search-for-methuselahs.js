// Tries every pattern of up to five cells in a 3×3 square, and prints the one that takes longest to settle.
import { census, Universe } from "lifeloom";

const SQUARE = [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => [x, y]));

let longest;
for (let choice = 1; choice < 2 ** SQUARE.length; choice++) {
  const cells = SQUARE.filter((_, index) => choice & (1 << index));
  if (cells.length > 5) continue;
  const universe = new Universe();
  universe.setCells(cells);
  const result = census(universe);
  if (!longest || result.settledAt > longest.settledAt) {
    longest = { ...result, text: universe.toText("plaintext") };
  }
  universe.dispose();
}

console.log(`${longest.text}\nIt settles at generation ${longest.settledAt}, into:`);
for (const { count, name, apgcode } of longest.objects)
  console.log(`${count} × ${name ?? apgcode}`);
