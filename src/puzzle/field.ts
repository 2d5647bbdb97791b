import { LevelError } from "../errors.ts";
import {
  type Arena,
  arenaOf,
  both,
  type Cell,
  cellsOf,
  differing,
  maskOf,
  populationOf,
  without,
} from "./arena.ts";
import { splitIntoStamps } from "./inventory.ts";
import { type Challenge, goalsOf } from "./level.ts";

/** A challenge as masks, and the arithmetic of set-ups. A set-up is the arena at generation 0. */
export class Field {
  readonly goals: readonly Cell[];
  readonly dead: Arena;
  readonly playable: Arena;
  readonly forbidden: Arena;
  /** The set-up before the player has changed anything. */
  readonly start: Arena;
  /** The live cells that the player cannot remove. */
  readonly fixed: Arena;
  /** The cells that the player decides. */
  readonly room: Arena;
  readonly isStampsOnly: boolean;

  constructor(readonly challenge: Challenge) {
    this.goals = cellsOf(arenaOf(goalsOf(challenge)));
    this.dead = maskOf(challenge.deadzones);
    this.playable = maskOf(challenge.playables);
    this.forbidden = maskOf(challenge.forbidden);
    this.start = arenaOf(challenge.arena);
    this.isStampsOnly = challenge.inventory.length > 0;
    this.fixed = this.isStampsOnly ? this.start : without(this.start, this.playable);
    this.room = without(this.playable, this.fixed);
  }

  cellsInPlay(setUp: Arena): number {
    return populationOf(both(setUp, this.playable));
  }

  /** The set-up that some flips give. A cell listed twice is flipped once. Throws if it is not allowed. */
  setUpOf(toggle: readonly Cell[]): Arena {
    const flips = arenaOf(toggle);
    const [outside] = cellsOf(without(flips, this.playable));
    if (outside) throw new LevelError(`The cell [${outside}] is not in a playable zone.`);
    const [kept] = cellsOf(without(flips, this.room));
    if (kept) {
      throw new LevelError(`The level takes only stamps, so its cell [${kept}] cannot be removed.`);
    }
    if (this.isStampsOnly && !splitIntoStamps(flips, this.challenge.inventory)) {
      throw new LevelError("The cells cannot be made from the level's stamps.");
    }
    return differing(this.start, flips);
  }

  /** The same, for flips from a source that may be out of date. */
  setUpIfAllowed(toggle: readonly Cell[] | undefined): Arena | undefined {
    try {
      return toggle && this.setUpOf(toggle);
    } catch (error) {
      if (error instanceof LevelError) return undefined;
      throw error;
    }
  }

  toggleOf(setUp: Arena): Cell[] {
    return cellsOf(differing(this.start, setUp));
  }
}
