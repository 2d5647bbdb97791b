import type { LibraryItem } from "../level.ts";
import { libraryItem, STANDARD_LIBRARY } from "../library.ts";

const standard = (name: string): LibraryItem[] =>
  STANDARD_LIBRARY.filter((item) => item.name === name);

/** In the order that the campaign teaches them. */
export const CAMPAIGN_LIBRARY: readonly LibraryItem[] = [
  standard("Blinker"),
  standard("Still lifes"),
  libraryItem("Oscillators", "They change, and come back to where they began.", ["Toad", "Beacon"]),
  standard("Glider"),
  standard("Lightweight spaceship"),
  libraryItem("Bigger spaceships", "As fast as the lightweight, with more sparks at the side.", [
    "Middleweight spaceship",
    "Heavyweight spaceship",
  ]),
  standard("Eater"),
  standard("Glider gun"),
  standard("Pentadecathlon"),
  libraryItem("Reflectors", "They turn a glider by a right angle, and are unharmed.", [
    "Buckaroo",
    "Snark",
  ]),
].flat();
