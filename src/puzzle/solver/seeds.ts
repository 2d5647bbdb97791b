import type { Stamp } from "../level.ts";

export const R_PENTOMINO: Stamp = { name: "R-pentomino", rle: "b2o$2o$bo!" };

/** Small patterns that travel, spread or get in the way, in each of their smallest phases. */
export const SEEDS: readonly Stamp[] = [
  R_PENTOMINO,
  { name: "Blinker", rle: "3o!" },
  { name: "Pre-block", rle: "2o$o!" },
  { name: "Glider", rle: "bo$2bo$3o!" },
  { name: "Glider, a generation on", rle: "obo$b2o$bo!" },
  { name: "Eater", rle: "2o$obo$2bo$2b2o!" },
  { name: "Pi-heptomino", rle: "3o$obo$obo!" },
  { name: "B-heptomino", rle: "ob2o$3o$bo!" },
  { name: "Acorn", rle: "bo$3bo$2o2b3o!" },
  { name: "Lightweight spaceship", rle: "bo2bo$o$o3bo$4o!" },
  { name: "Lightweight spaceship, less its spark", rle: "bo$o$o3bo$4o!" },
  { name: "Middleweight spaceship, less its sparks", rle: "bo$o$o4bo$5o!" },
  { name: "Heavyweight spaceship, less its sparks", rle: "bo$o$o5bo$6o!" },
  { name: "Row of ten", rle: "10o!" },
];
