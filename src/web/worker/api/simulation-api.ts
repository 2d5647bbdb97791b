/*
 * Everything that the page can ask of the app's worker. The files of this folder are all that the
 * page may import from the worker, and none of them leads to an engine, even through types.
 */
import type { WorkerApi } from "../../rpc/protocol.ts";
import type {
  AnalysisCalls,
  AnalysisJobs,
  ArchiveCalls,
  BoardCalls,
  HistoryCalls,
  PictureCalls,
  PictureJobs,
  PlaybackCalls,
  RuleCalls,
} from "./calls.ts";
import type { DrawingCalls, DrawingJobs } from "./drawing-calls.ts";
import type { ClipCalls, EditingCalls, EditingJobs } from "./editing-calls.ts";
import type { FindCalls, FindJobs } from "./find-calls.ts";
import type { LookAheadCalls, LookAheadJobs } from "./look-ahead-calls.ts";
import type { SimulationReport, ViewRequest } from "./reports.ts";
import type { RoomCalls } from "./room.ts";
import type { ScriptCalls } from "./script-calls.ts";

export type SimulationCalls = PlaybackCalls &
  HistoryCalls &
  BoardCalls &
  ArchiveCalls &
  RuleCalls &
  EditingCalls &
  ClipCalls &
  FindCalls &
  DrawingCalls &
  PictureCalls &
  AnalysisCalls &
  LookAheadCalls &
  ScriptCalls &
  RoomCalls;

export type SimulationJobs = EditingJobs &
  DrawingJobs &
  FindJobs &
  AnalysisJobs &
  LookAheadJobs &
  PictureJobs;

export interface SimulationApi extends WorkerApi {
  readonly calls: SimulationCalls;
  readonly jobs: SimulationJobs;
  readonly progress: number;
  readonly message:
    | { readonly kind: "view"; readonly view: ViewRequest }
    /**
     * The page is ready for another frame. Waiting for this keeps frames from piling up. `spare` is
     * the memory of the frame before, which the page has finished with.
     */
    | { readonly kind: "frame shown"; readonly spare?: ArrayBuffer };
  readonly report: SimulationReport;
}
