import type { Chapter } from "../authoring.ts";

export const TIMING: Chapter = {
  name: "Timing",
  drafts: [],
};
