// How much the tile engine adds to the arithmetic of its kernel, on a board that is all awake.
import { importSource } from "../../scripts/import-source.js";
import { soupRle } from "../../test/support/generators/random.js";
import { checkAim, checkFloor, median, table } from "../measure.js";

const RULE = "B34/S34";
const SIDES = [1024, 4096];
/** 50 ns for a tile, where the bare kernel takes 30. */
const TARGET = 50 / 30;
const FLOOR = 2.5;
const TILE_STEPS_PER_STRETCH = 400_000;
const STRETCHES_PER_RUN = 15;

/** The engine's own kernel on one batch of tiles in a ring. They stay in the nearest cache, and none is woken. */
function bareKernel(source) {
  const { CompiledRule, createMemory, parseRule, tileWords } = source;
  const { DIRECTIONS, FIRST_TILE, TILES_PER_BATCH } = source;
  const memory = createMemory(1);
  const words = new Int32Array(memory.buffer);
  const list = FIRST_TILE + TILES_PER_BATCH * tileWords(1);
  for (let tile = 0; tile < TILES_PER_BATCH; tile++) {
    words[list + tile] = tile;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      words[FIRST_TILE + tile * tileWords(1) + direction] = (tile + direction) % TILES_PER_BATCH;
    }
  }
  const rule = CompiledRule.of(parseRule(RULE));
  rule.recordSteps(Infinity);
  const kernel = rule.tileKernel(0).on(memory);
  return () => {
    const calls = TILE_STEPS_PER_STRETCH / TILES_PER_BATCH;
    for (let call = 0; call < calls; call++) kernel(TILES_PER_BATCH, call & 1, list, 0, 0, 0, 0);
    return TILE_STEPS_PER_STRETCH;
  };
}

function wholeEngine({ CompiledRule, parseRule, Universe }, side) {
  const universe = Universe.parse(soupRle({ side, rule: RULE }), { engine: "tiles" });
  const rule = CompiledRule.of(parseRule(RULE));
  const generations = Math.ceil(TILE_STEPS_PER_STRETCH / (side / 32) ** 2);
  return () => {
    let tileSteps = 0;
    rule.recordSteps = (count) => {
      tileSteps += count;
    };
    universe.advance(generations);
    return tileSteps;
  };
}

export async function overhead({ runs }) {
  const source = await importSource(
    "index",
    "engine/kernel/compiled-rule",
    "engine/kernel/tile-layout",
    "platform/memory",
    "rules/parse-rule",
  );
  const row = table(
    `A tile of a ${RULE} soup, on one thread`,
    "Soup",
    "Bare kernel",
    "Engine",
    "Ratio",
  );
  const bare = bareKernel(source);
  const ratios = SIDES.map((side) => {
    const stretches = [bare, wholeEngine(source, side)];
    const rounds = Array.from({ length: runs * STRETCHES_PER_RUN }, () =>
      stretches.map((stretch) => {
        const start = performance.now();
        const tileSteps = stretch();
        return (1e6 * (performance.now() - start)) / tileSteps;
      }),
    );
    const times = stretches.map((_, index) => median(rounds.map((round) => round[index])));
    const ratio = times[1] / times[0];
    row(`${side}²`, ...times.map((time) => `${time.toFixed(1)} ns`), `${ratio.toFixed(2)}×`);
    return ratio;
  });
  const worst = Math.max(...ratios);
  const claim = `the engine takes at most ${worst.toFixed(2)}× the kernel's time`;
  checkAim(`${claim} (target ${TARGET.toFixed(2)}×)`, worst <= TARGET);
  checkFloor(`${claim} (floor ${FLOOR}×)`, worst <= FLOOR);
}
