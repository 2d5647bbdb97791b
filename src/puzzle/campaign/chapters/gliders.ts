import type { Chapter } from "../authoring.ts";

export const GLIDERS: Chapter = {
  name: "Aiming a glider",
  drafts: [],
};
