import type { Chapter } from "../authoring.ts";

export const COLLISIONS: Chapter = {
  name: "Collisions",
  drafts: [],
};
