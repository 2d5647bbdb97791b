// Times the solver's proofs on 16×16 zones. docs/performance.md gives the method.
import { importSource } from "../scripts/import-source.js";
import { checkAim } from "./measure.js";

const { at, GUN, BLOCK, levelWith, Solver, zone } = await importSource(
  "puzzle/campaign/authoring",
  "puzzle/campaign/patterns",
  "puzzle/level",
  "puzzle/solver/solver",
);

const TARGET = { cells: 5, seconds: 3 };
const playables = [zone(0, 40, 16, 16)];
const BACKGROUNDS = {
  "An open arena": { goal: { x: 55, y: 5 } },
  "A wall and a block": {
    goal: { x: 40, y: 50 },
    deadzones: [zone(30, 30, 4, 20)],
    arena: at(45, 53, BLOCK),
  },
  "A glider gun": { goal: { x: 60, y: 10 }, arena: at(4, 4, GUN) },
};
/** Nothing small lights all of these at once, so every set-up has to be run to its end. */
const CORNERS = [0, 63].flatMap((x) => [0, 63].map((y) => ({ x, y })));

function secondsUntil(fields, isReached) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now();
    const solver = new Solver(levelWith({ ...fields, playables }));
    for (const _ of solver.search()) if (isReached(solver.status)) break;
    if (!isReached(solver.status)) throw new Error("The search ended too soon.");
    return (performance.now() - start) / 1000;
  });
  return times.sort((first, second) => first - second)[1];
}

console.log("| Background | Proving its minimum | Ruling out 4 cells | Ruling out 5 |");
console.log("|---|--:|--:|--:|");
let slowest = 0;
for (const [name, level] of Object.entries(BACKGROUNDS)) {
  const proof = secondsUntil(level, ({ isProven }) => isProven);
  const [four, five] = [4, TARGET.cells].map((cells) =>
    secondsUntil({ ...level, extraGoals: CORNERS }, ({ lowerBound }) => lowerBound > cells),
  );
  const figures = [proof, four, five].map((seconds) => `${seconds.toFixed(2)} s`);
  console.log(`| ${name} | ${figures.join(" | ")} |`);
  slowest = Math.max(slowest, proof, five);
}
checkAim(
  `minima of ${TARGET.cells} cells are proven in ${TARGET.seconds} s`,
  slowest <= TARGET.seconds,
);
