// Runs the R-pentomino until it settles, and then for a billion billion generations more.
import { Universe } from "lifeloom";

const universe = Universe.parse("b2o$2o$bo!");
for (const generations of [1103n, 10n ** 18n]) {
  universe.advance(generations);
  const { generation, population, bounds } = universe;
  console.log(`Generation ${generation}: ${population} cells, ${bounds.width} across`);
}
universe.dispose();
