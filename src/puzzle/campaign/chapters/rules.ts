import type { Chapter } from "../authoring.ts";

export const RULES: Chapter = {
  name: "The rules",
  drafts: [],
};
