import type { Chapter } from "../authoring.ts";

export const EATERS: Chapter = {
  name: "Eaters",
  drafts: [],
};
