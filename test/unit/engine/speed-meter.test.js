import { expect, test } from "vitest";
import { SpeedMeter } from "../../../src/engine/auto/speed-meter.ts";

function bestSpeedAfter(durations) {
  const meter = new SpeedMeter();
  for (const milliseconds of durations) meter.record(milliseconds, 8n);
  return meter.bestRecentSpeed;
}

test("the best recent speed leaves out a pause", () => {
  expect(bestSpeedAfter([4, 4, 4, 40])).toBe(2);
});

test("the best recent speed is not raised by a clock that ticks only every other call", () => {
  expect(bestSpeedAfter(Array(20).fill([0, 1]).flat())).toBeCloseTo(16, 0);
});
