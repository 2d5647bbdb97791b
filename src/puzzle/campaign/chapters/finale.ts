import type { Chapter } from "../authoring.ts";

export const FINALE: Chapter = {
  name: "All together",
  drafts: [],
};
