import { SPEEDS } from "../../timeline/speeds.ts";
import type { Timeline } from "../../timeline/timeline.ts";
import type { Calls, HistoryCommands, RunCommands } from "./calls.ts";
import type { Desk } from "./desk.ts";
import type { Runner } from "./runner.ts";

export function runCommands({ player }: Runner): RunCommands {
  const { schedule } = player;
  return {
    play: () => player.play("forwards"),
    rewind: () => player.play("backwards"),
    pause: () => player.pause(),
    step: () => schedule.stepOnce(performance.now()),
    back: () => player.back(),
    seek: (generation) => player.seek(generation),
    setSpeed: (index) => schedule.setSpeed(SPEEDS[index]),
    setStopping: (stopping) => player.setStopping(stopping),
    hold(reasons): void {
      player.holds = reasons;
      if (schedule.isRunning) schedule.restart();
    },
  };
}

export function historyCommands(
  desk: Desk,
  { player, comparison }: Runner,
): HistoryCommands & Pick<Calls, "reset" | "clear" | "undo" | "redo"> {
  const work = (action: (timeline: Timeline) => unknown): void => desk.change(action, "work");

  function paused(action: () => void): void {
    player.pause();
    action();
  }

  return {
    reset: () => paused(() => desk.change((timeline) => timeline.reset(), "no work")),
    clear: () => paused(() => desk.change((timeline) => timeline.clear(), "no work")),
    undo: () => paused(() => desk.undo()),
    redo: () => paused(() => desk.redo()),
    switchBranch: (id, generation) => paused(() => desk.timeline.switchBranch(id, generation)),
    switchRun: (id) => paused(() => desk.timeline.switchRun(id)),
    compare: (branch) => comparison.compare(branch),
    renameBranch: (id, name) => work((timeline) => timeline.renameBranch(id, name)),
    deleteBranch: (id) => work((timeline) => timeline.deleteBranch(id)),
    deleteRun: (id) => work((timeline) => timeline.deleteRun(id)),
    addBookmark: () => work((timeline) => timeline.addBookmark()),
    renameBookmark: (id, name) => work((timeline) => timeline.renameBookmark(id, name)),
    removeBookmark: (id) => work((timeline) => timeline.removeBookmark(id)),
  };
}
