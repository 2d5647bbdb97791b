export type { AnalysisOptions, AsyncAnalysisOptions } from "./analysis/library.ts";
export type { Census, Identity } from "./analysis/results.ts";
export { searchCatalog } from "./catalog/catalog.ts";
export type { CatalogEntry, Circuit, Signal } from "./catalog/entry.ts";
export type { EngineName } from "./engine/engine.ts";
export {
  ArchiveChoiceError,
  EngineError,
  LifeloomError,
  LimitError,
  MemoryLimitError,
  PatternError,
  RuleError,
} from "./errors.ts";
export type { Format } from "./formats/registry.ts";
export { census, censusAsync, identify, identifyAsync } from "./pattern/analyse.ts";
export type { SoupSymmetry } from "./pattern/catagolue-soup.ts";
export type { FindOptions, Match } from "./pattern/find-and-replace.ts";
export { Pattern, type PatternOptions, type SoupOptions } from "./pattern/pattern.ts";
export { type RenderOptions, render } from "./pattern/render.ts";
export type { RuleFinder } from "./platform/rule-finder.ts";
export { type SearchOptions, search } from "./search/library.ts";
export type { SearchResult } from "./search/result.ts";
export type { FoundObject, SoupRecord } from "./search/tally.ts";
export type { Bounds } from "./space/tree.ts";
export type { Cell, CellInput } from "./universe/arguments.ts";
export { setMemoryLimit } from "./universe/shared-space.ts";
export { setThreadCount } from "./universe/thread-count.ts";
export {
  type AdvanceOptions,
  type ParseOptions,
  Universe,
  type UniverseOptions,
} from "./universe/universe.ts";
