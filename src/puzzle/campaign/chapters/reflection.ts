import type { Chapter } from "../authoring.ts";

export const REFLECTION: Chapter = {
  name: "Reflection",
  drafts: [],
};
