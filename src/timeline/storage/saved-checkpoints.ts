import type { Work } from "../../platform/work.ts";
import { cellsToTextInSlices } from "../model/run-start.ts";
import type { CheckpointCache } from "../seek/checkpoint-cache.ts";
import type { HistoryCursor } from "../seek/history-cursor.ts";
import { type ChainPosition, leastUseful, type ThinningCandidate } from "../seek/thinning.ts";
import { MAX_SAVED_CHECKPOINTS } from "./schema.ts";

/** The limit on the text of all but the latest checkpoint. */
const MAX_CHARACTERS = 500_000;

interface SavedCheckpoint extends ThinningCandidate {
  readonly cells: string;
}

/**
 * The cells of the latest save and of a few before it, as text. They cost nothing to save again,
 * and after a reload they let a step back avoid replaying the whole run.
 */
export class SavedCheckpoints {
  private all: SavedCheckpoint[] = [];

  /** The checkpoints that lie on the cursor's chain, oldest first. */
  passedBy(cursor: HistoryCursor): SavedCheckpoint[] {
    return this.all.filter((saved) => cursor.passes(saved));
  }

  remember({ link, generation }: ChainPosition, cells: string): void {
    this.all.push({ link, generation, branchId: 0, cells });
  }

  /** Adds the cursor's cells, as they are when the work starts, and returns their text. */
  *write(cursor: HistoryCursor, checkpoints: CheckpointCache): Work<string | undefined> {
    const { position, board } = cursor;
    const { link, generation } = position;
    if (link === link.start && generation === link.generation) return undefined;
    const known = this.all.find((old) => old.link === link && old.generation === generation);
    const cells =
      known?.cells ?? (yield* cellsToTextInSlices(checkpoints.withRoom(() => board.toPattern())));
    let others = this.passedBy(cursor).filter((old) => old !== known);
    while (others.length >= MAX_SAVED_CHECKPOINTS || lengthOf(others) > MAX_CHARACTERS) {
      const [dropped] = leastUseful(others, position, 1);
      others = others.filter((old) => old !== dropped);
    }
    this.all = others;
    this.remember(position, cells);
    return cells;
  }
}

function lengthOf(list: readonly SavedCheckpoint[]): number {
  return list.reduce((sum, { cells }) => sum + cells.length, 0);
}
