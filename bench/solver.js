// Times the solver's proofs on 16×16 zones, whole process. docs/performance.md gives the method.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, judge, lifeloom, measure } from "./measure.js";

const TARGET_SECONDS = 3;
const zone = (x, y, width, height) => ({ x, y, width, height });
const cellsOf = (left, top, ...rows) =>
  rows.flatMap((row, y) => Array.from(row.matchAll(/o/g), ({ index }) => [left + index, top + y]));
const playables = [zone(0, 40, 16, 16)];
const GUN = [
  "........................o",
  "......................o.o",
  "............oo......oo............oo",
  "...........o...o....oo............oo",
  "oo........o.....o...oo",
  "oo........o...o.oo....o.o",
  "..........o.....o.......o",
  "...........o...o",
  "............oo",
];
const WALL = { deadzones: [zone(30, 30, 4, 20)], arena: cellsOf(45, 53, "oo", "oo") };
// Two far corners at once, which nothing of five cells manages.
const UNMET = { goal: { x: 63, y: 0 }, extraGoals: [{ x: 63, y: 63 }] };

const LEVELS = {
  "open arena": { goal: { x: 55, y: 5 } },
  "a wall and a block": { ...WALL, goal: { x: 40, y: 50 } },
  "a glider gun": { arena: cellsOf(4, 4, ...GUN), goal: { x: 60, y: 10 } },
  "two goals, a wall": { ...WALL, ...UNMET },
};

for (const [name, level] of Object.entries(LEVELS)) {
  const path = join(folder, "level.json");
  writeFileSync(path, JSON.stringify({ ...level, playables }));
  const solve = () => measure(lifeloom("level", "solve", path, "--seconds", "20"));
  const { seconds, megabytes, output } = solve();
  console.log(
    `${name}: ${seconds.toFixed(2)} s, ${megabytes.toFixed(0)} MB. ${output.split("\n")[0]}`,
  );
  judge(
    `${name} is proven within ${TARGET_SECONDS} s`,
    /^Proven/.test(output) && seconds <= TARGET_SECONDS,
  );
}
