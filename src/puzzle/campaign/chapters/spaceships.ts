import type { Chapter } from "../authoring.ts";

export const SPACESHIPS: Chapter = {
  name: "Spaceships",
  drafts: [],
};
