import { Crosshair } from "lucide-react";
import { defineActions } from "../../workbench/action.ts";
import { fitView } from "../../workbench/fit-view.ts";

export const viewActions = defineActions("Looking and sharing", {
  zoomIn: { label: "Zoom in", keys: ["+", "="], run: ({ viewport }) => viewport.zoomBy(1) },
  zoomOut: { label: "Zoom out", keys: ["-", "_"], run: ({ viewport }) => viewport.zoomBy(-1) },
  fit: { label: "Fit", keys: ["F"], run: (workbench) => void fitView(workbench) },
  follow: {
    label: "Follow",
    icon: Crosshair,
    keys: ["Shift+F"],
    run: ({ viewport: { isFollowing } }) => isFollowing.set(!isFollowing.get()),
  },
});
