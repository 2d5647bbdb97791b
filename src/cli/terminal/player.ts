import { groupDigits } from "../../digits.ts";
import { LifeloomError } from "../../errors.ts";
import { stateColours } from "../../picture/themes/state-colours.ts";
import { type Colour, DARK_THEME } from "../../picture/themes/theme.ts";
import { nextTask } from "../../platform/next-task.ts";
import { earlier } from "../../timeline/model/generations.ts";
import { PlaybackSchedule } from "../../timeline/playback/schedule.ts";
import { FRAMES_PER_SECOND, SPEEDS, speedOfAtLeast } from "../../timeline/playback/speeds.ts";
import type { Board } from "../../universe/board.ts";
import { advanceWithPastes } from "../../universe/timed-pastes/timed-pastes.ts";
import { boardOf } from "../../universe/universe.ts";
import { EXIT_INTERRUPTED } from "../exit-codes.ts";
import { openUniverse, type PatternFlags } from "../files/open-pattern.ts";
import { TerminalCamera, type TextSize } from "./camera.ts";
import { linesOf } from "./characters.ts";
import { TerminalScreen } from "./screen.ts";

export interface WatchFlags extends PatternFlags {
  readonly speed: number;
  readonly generations?: bigint;
}

/** The longest that the player steps before it draws a frame. */
const FRAME_MILLISECONDS = 1000 / FRAMES_PER_SECOND;
const KEYS = [
  "q quit",
  "Space pause",
  "n step",
  "[ ] speed",
  "+ - zoom",
  "arrows move",
  "f follow",
  "r again",
];
/** The rows at the bottom, for the statistics and the list of keys. */
const STATUS_ROWS = 2;

/** Joins as many whole items as fit on a line. */
function joinToFit(items: readonly string[], gap: string, columns: number): string {
  const line = items.join(gap);
  return line.length <= columns || items.length === 1
    ? line.slice(0, columns)
    : joinToFit(items.slice(0, -1), gap, columns);
}

/** Runs a board on the terminal's screen, and responds to keys. */
class TerminalPlayer {
  private readonly schedule = new PlaybackSchedule();
  private readonly camera = new TerminalCamera();
  private readonly screen = new TerminalScreen(
    (key) => this.press(key),
    () => this.wake(),
  );
  private readonly colours: readonly Colour[] | undefined;
  private board: Board;
  private isOver = false;
  private wake = (): void => undefined;

  private readonly actions: Readonly<Record<string, () => void>> = {
    space: () => (this.schedule.isRunning ? this.schedule.pause() : this.schedule.play()),
    n: () => this.schedule.stepOnce(performance.now()),
    "[": () => this.setSpeed(this.speed - 1),
    "]": () => this.setSpeed(this.speed + 1),
    "+": () => this.camera.zoom(1),
    "=": () => this.camera.zoom(1),
    "-": () => this.camera.zoom(-1),
    left: () => this.camera.move(-1n, 0n, this.size),
    right: () => this.camera.move(1n, 0n, this.size),
    up: () => this.camera.move(0n, -1n, this.size),
    down: () => this.camera.move(0n, 1n, this.size),
    f: () => this.fit(),
    r: () => this.restart(),
    q: () => this.quit(0),
    escape: () => this.quit(0),
    "ctrl+c": () => this.quit(EXIT_INTERRUPTED),
  };

  constructor(
    private readonly start: Board,
    private speed: number,
    private readonly end: bigint | undefined,
  ) {
    const { rule } = start;
    const hasColours = rule.states > 2 && process.stdout.hasColors(256);
    this.colours = hasColours ? stateColours(rule.stateModel.scheme, DARK_THEME) : undefined;
    this.board = start.copy();
    for (const signal of ["SIGINT", "SIGTERM"])
      process.once(signal, () => this.quit(EXIT_INTERRUPTED));
  }

  async play(): Promise<void> {
    try {
      this.setSpeed(this.speed);
      this.fit();
      this.schedule.play();
      // The first step is due at once, so show the initial pattern for one interval before it.
      this.draw();
      await this.sleep(1000 / SPEEDS[this.speed].stepsPerSecond);
      while (!this.isOver && this.board.generation !== this.end) {
        const wait = this.advance();
        if (!this.board.space.isBusy) this.draw();
        await this.sleep(wait);
      }
    } finally {
      this.screen.close();
    }
    const picture = this.isOver ? [] : this.picture();
    console.log(
      [...picture, this.statistics().join("   ")]
        .join("\n")
        .replace(/^\n+/, "")
        .replace(/\n+(?=.*$)/, "\n"),
    );
  }

  private get size(): TextSize {
    const { columns, rows } = this.screen.size;
    return { columns: Math.max(columns, 2), rows: Math.max(rows - STATUS_ROWS, 1) };
  }

  /**
   * Steps for up to one frame, and returns the milliseconds to wait before the next step is due.
   */
  private advance(): number {
    const { schedule, board, end } = this;
    const wait = schedule.owed === 0n ? schedule.beginStep(performance.now()) : 0;
    if (wait > 0) return wait;
    const left = end === undefined ? schedule.owed : end - board.generation;
    const wanted = earlier(left, schedule.owed);
    schedule.record(
      advanceWithPastes(board, wanted, performance.now() + FRAME_MILLISECONDS),
      performance.now(),
    );
    return 0;
  }

  /** Waits, unless a key press or a resize ends the wait early. */
  private async sleep(milliseconds: number): Promise<void> {
    if (milliseconds === 0) return nextTask();
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      if (Number.isFinite(milliseconds)) timer = setTimeout(resolve, Math.ceil(milliseconds));
    });
    clearTimeout(timer);
  }

  private draw(): void {
    const pace = this.schedule.isRunning ? SPEEDS[this.speed].label : "Paused";
    const { columns } = this.size;
    const status = joinToFit([...this.statistics(), pace], "   ", columns);
    this.screen.show([
      ...this.picture(),
      status,
      `\x1b[2m${joinToFit(KEYS, "  ", columns)}\x1b[0m`,
    ]);
  }

  private picture(): string[] {
    const { camera, board, size } = this;
    const box = camera.isFollowing && board.bounds();
    if (box) camera.follow(box, size);
    return linesOf(board.sample(camera.view(size)), camera.glyph, this.colours);
  }

  private statistics(): string[] {
    const { board } = this;
    // A rule's name may come from a file, so strip control characters that the terminal would obey.
    const rule = board.rule.name.replace(/\p{Cc}/gu, "");
    return [
      `Generation ${groupDigits(board.generation)}`,
      `Population ${groupDigits(board.population())}`,
      rule,
    ];
  }

  private press(key: string): void {
    this.actions[key]?.();
    this.wake();
  }

  private setSpeed(index: number): void {
    if (!(index in SPEEDS)) return;
    this.speed = index;
    this.schedule.setSpeed(SPEEDS[index]);
  }

  private fit(): void {
    const box = this.board.bounds();
    if (box) this.camera.fit(box, this.size);
    this.camera.isFollowing = true;
  }

  private restart(): void {
    this.board.dispose();
    this.board = this.start.copy();
    this.schedule.restart();
    this.fit();
  }

  private quit(exitCode: number): void {
    process.exitCode = exitCode;
    this.isOver = true;
    this.wake();
  }
}

export async function watch(file: string, flags: WatchFlags): Promise<void> {
  const { speed, generations } = flags;
  const universe = await openUniverse(file, flags);
  if (!process.stdout.isTTY) {
    throw new LifeloomError(
      "The output is not a terminal. To save a run, use lifeloom render -o FILE.gif.",
    );
  }
  const end = generations === undefined ? undefined : universe.generation + generations;
  await new TerminalPlayer(boardOf(universe), speedOfAtLeast(speed), end).play();
  // Referring to the universe here keeps it from being collected, which would free its board.
  universe.dispose();
}
