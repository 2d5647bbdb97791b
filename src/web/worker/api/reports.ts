import type { Explanation } from "../../../analysis/explain/explanation.ts";
import type { Label } from "../../../formats/label.ts";
import type { Notes } from "../../../formats/pattern-data.ts";
import type { ColourMode, Shading } from "../../../picture/shading/shading.ts";
import type { Point } from "../../../space/tree.ts";
import type { LoggedChange } from "../../../timeline/changes/change.ts";
import type { HistoryOutline, PopulationGraph } from "../../../timeline/model/outline.ts";
import type { PlayState } from "../../../timeline/playback/schedule.ts";
import type { Camera } from "../../canvas/camera.ts";
import type { CanvasMetrics } from "../../canvas/follow.ts";
import type { RoomEvent } from "./room.ts";
import type { RuleSummary } from "./rule-summary.ts";

/** What the page wants its frames to show. */
export interface ViewRequest extends CanvasMetrics {
  readonly id: number;
  readonly camera: Camera;
  /** Set if the camera is to follow the pattern: how far it may zoom in. */
  readonly closestZoom: number | undefined;
  readonly mode: ColourMode;
  /** The cell that "Why?" is asking about. */
  readonly explains: Point | undefined;
  readonly isGraphLogarithmic: boolean;
}

/** The state that seldom changes. It is sent before any reply or frame that depends on it. */
export interface BoardStatus {
  /** The key that the board was opened with. */
  readonly board: string;
  readonly motion: PlayState;
  readonly rule: RuleSummary;
  readonly notes: Notes;
  readonly labels: readonly Label[];
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The branch that is overlaid for comparison. */
  readonly compared: number | undefined;
  /** The generation at which the board's script starts the run again. */
  readonly loop?: bigint;
}

/** What the readouts show. While a run is flat out, these may be a tenth of a second behind it. */
export interface Figures {
  readonly generation: bigint;
  readonly population: bigint;
  /** The measured speed, in generations a second. */
  readonly rate: number;
}

/** One picture of the board, with the figures that change as it runs. */
export interface Frame {
  readonly shading: Shading;
  readonly generation: bigint;
  readonly figures: Figures;
  /** Whether the board is only passing through this generation, on its way to another. */
  readonly isSeeking: boolean;
  /** The id of the last command whose effect this shows. */
  readonly lastCommand: number;
  /** The id of the `ViewRequest` that it answers. */
  readonly viewId: number;
  /** The request's camera, after any move to follow the pattern. */
  readonly camera: Camera;
  readonly explanation: Explanation | undefined;
  /** How many cells in view differ from a compared branch. Undefined when zoomed too far out. */
  readonly differences: number | undefined;
}

/** The population over time of the current branch, and of any that it is compared with. */
export interface PopulationGraphs {
  readonly own: PopulationGraph;
  readonly compared: PopulationGraph | undefined;
  /** The furthest generation of any branch of the run. */
  readonly end: bigint;
}

/** A change to a board's history, or a switch to another of its branches or runs. */
export interface BoardChange {
  /** The key that the board was opened with. */
  readonly board: string;
  /** Undefined for a change that cannot be replayed, such as Undo. */
  readonly change: LoggedChange | undefined;
  /** The generation that the board is at, or is heading for, after the change. */
  readonly generation: bigint;
  /** Whether the user made something worth keeping. Reset and Clear, for example, do not. */
  readonly isWork: boolean;
}

/** What the worker sends without being asked. */
export type SimulationReport =
  | { readonly kind: "status"; readonly status: BoardStatus }
  | { readonly kind: "frame"; readonly frame: Frame }
  | { readonly kind: "changed"; readonly change: BoardChange }
  /** A room has no outline. */
  | { readonly kind: "outline"; readonly outline: HistoryOutline | undefined }
  | { readonly kind: "graphs"; readonly graphs: PopulationGraphs }
  | { readonly kind: "room"; readonly event: RoomEvent }
  /** Describes a step or a seek that is taking so long that the user may want to cancel it. */
  | { readonly kind: "waiting"; readonly text: string | undefined }
  /** A message for the user that belongs to no call, such as why the run has paused by itself. */
  | { readonly kind: "notice"; readonly text: string; readonly isError: boolean };

export type SendReport = (report: SimulationReport, transfer?: Transferable[]) => void;
