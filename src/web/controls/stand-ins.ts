import { useEffect } from "react";
import { ACTIONS } from "../actions/actions.ts";
import { useWorkbench } from "../workbench.ts";

export type StandIns = Partial<Record<keyof typeof ACTIONS, () => void>>;

/** While the component is shown, these answer the sandbox's keys and buttons. */
export function useStandIns(standIns: StandIns): void {
  const workbench = useWorkbench();
  useEffect(() => {
    const entries = Object.entries(standIns) as [keyof StandIns, () => void][];
    workbench.standIns = new Map(entries.map(([name, run]) => [ACTIONS[name], run]));
    return () => {
      workbench.standIns = new Map();
    };
  });
}
