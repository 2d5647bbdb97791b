import { scramble } from "../random.ts";
import { arenaOf, cellsOf, maskOf } from "./arena.ts";
import { shapeOfStamp } from "./inventory.ts";
import { type Challenge, goalsOf } from "./level.ts";
import { runsOf } from "./shapes.ts";

const known = new WeakMap<Challenge, string>();

/**
 * Names a challenge, whatever its words or its pack. Progress is stored under this, so what it gives
 * for a level must never change.
 */
export function fingerprintOf(challenge: Challenge): string {
  const fingerprint = known.get(challenge) ?? hashOf(textOf(challenge));
  known.set(challenge, fingerprint);
  return fingerprint;
}

function textOf(challenge: Challenge): string {
  const { playables, deadzones, forbidden, arena, deadline, populationCap, inventory } = challenge;
  const masks = [
    ...[playables, deadzones, forbidden].map(maskOf),
    ...[arena, goalsOf(challenge)].map(arenaOf),
  ];
  const stocks = inventory.map((stock) => stock.count + runsOf(shapeOfStamp(stock)));
  return [...masks.map((mask) => runsOf(cellsOf(mask))), deadline, populationCap, ...stocks].join();
}

function hashOf(text: string): string {
  const words = [1, 2, 3].map((seed) => {
    let hash = seed;
    for (let at = 0; at < text.length; at++)
      hash = scramble(hash ^ (text.charCodeAt(at) << seed)) + 1;
    return hash.toString(36);
  });
  return words.join("-");
}
