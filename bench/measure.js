import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "lifeloom-bench-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

/** A whole process's wall time and peak resident memory, by GNU time. */
export function measure(command, expectedStatus = 0) {
  const report = join(folder, "time.txt");
  const start = performance.now();
  const child = spawnSync("time", ["-q", "-f", "%M", "-o", report, ...command], {
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - start) / 1000;
  const output = child.stdout + child.stderr;
  if (child.status !== expectedStatus) throw new Error(`${command.join(" ")}\n${output}`);
  return { seconds, megabytes: Number(readFileSync(report, "utf8")) / 1024, output };
}

export function lifeloom(...commandArguments) {
  return [process.execPath, "dist/lifeloom.cjs", ...commandArguments];
}

export function judge(claim, holds) {
  console.log(`${holds ? "Met" : "MISSED"}: ${claim}`);
  if (!holds) process.exitCode = 1;
}
