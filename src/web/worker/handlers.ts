import type { Calls, Jobs } from "./calls.ts";
import type { Task } from "./tasks.ts";

/** What answers the page's calls, and starts its jobs. */
export type Handlers = Calls & {
  readonly [Name in keyof Jobs]: (
    ...given: Parameters<Jobs[Name]>
  ) => Promise<Task<ReturnType<Jobs[Name]>>>;
};
