/*
 * Players' progress is kept under a level's fingerprint. To change a released level's cells, zones
 * or limits would orphan it, so change only the words, and add new levels freely.
 */
import type { Pack } from "../level.ts";
import { levelsOf } from "./authoring.ts";
import { COLLISIONS } from "./chapters/collisions.ts";
import { EATERS } from "./chapters/eaters.ts";
import { FINALE } from "./chapters/finale.ts";
import { GLIDERS } from "./chapters/gliders.ts";
import { GUNS } from "./chapters/guns.ts";
import { REFLECTION } from "./chapters/reflection.ts";
import { RULES } from "./chapters/rules.ts";
import { SPACESHIPS } from "./chapters/spaceships.ts";
import { STILL_LIFES } from "./chapters/still-lifes.ts";
import { TIMING } from "./chapters/timing.ts";
import { CAMPAIGN_LIBRARY } from "./library.ts";

export const CAMPAIGN: Pack = {
  title: "Campaign",
  library: CAMPAIGN_LIBRARY,
  levels: levelsOf([
    RULES,
    STILL_LIFES,
    GLIDERS,
    SPACESHIPS,
    COLLISIONS,
    EATERS,
    GUNS,
    TIMING,
    REFLECTION,
    FINALE,
  ]),
};
