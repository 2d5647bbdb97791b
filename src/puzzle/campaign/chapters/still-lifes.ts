import type { Chapter } from "../authoring.ts";

export const STILL_LIFES: Chapter = {
  name: "Still lifes and oscillators",
  drafts: [],
};
