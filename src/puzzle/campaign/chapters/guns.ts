import type { Chapter } from "../authoring.ts";

export const GUNS: Chapter = {
  name: "Guns",
  drafts: [],
};
