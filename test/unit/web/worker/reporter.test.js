import { afterEach, expect, test, vi } from "vitest";
import { SPEEDS } from "../../../../src/timeline/playback/speeds.ts";
import { HOME_CAMERA } from "../../../../src/web/canvas/camera.ts";
import { Reporter } from "../../../../src/web/worker/reporter.ts";
import { R_PENTOMINO } from "../../../support/fixtures/boards.js";
import { workspaceWith } from "../../../support/fixtures/workspace.js";

const VIEW = { camera: HOME_CAMERA, size: { width: 8, height: 8 }, mode: "plain" };

afterEach(() => vi.useRealTimers());

test("the figures lag only while a run is flat out, and always belong together", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  const { workspace, session, reports } = workspaceWith(R_PENTOMINO);
  const reporter = new Reporter(workspace);
  function figuresAfterStep() {
    session.timeline.advance(1n, Infinity);
    reporter.sendFrame(VIEW);
    const { generation, population } = reports.at(-1).frame.figures;
    return [generation, population].join();
  }

  session.play();
  expect([figuresAfterStep(), figuresAfterStep()]).toEqual(["1,6", "2,7"]);
  session.schedule.setSpeed(SPEEDS.at(-1));
  expect(figuresAfterStep()).toBe("2,7");
  vi.advanceTimersByTime(100);
  expect(figuresAfterStep()).toBe("4,8");
  reporter.lastCommand++;
  expect(figuresAfterStep()).toBe("5,9");
  session.pause();
  expect(figuresAfterStep()).toBe("6,12");
});
