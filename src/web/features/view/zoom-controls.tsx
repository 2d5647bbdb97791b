import { Minus, Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "react-aria-components";
import { type Camera, NORMAL_ZOOM } from "../../canvas/camera.ts";
import { WithTooltip } from "../../ui/controls/icon-button.tsx";
import { useLiveText } from "../../ui/hooks/use-live-text.ts";
import { useStore } from "../../ui/store.ts";
import { ActionButton } from "../../workbench/action-button.tsx";
import { useWorkbench } from "../../workbench/workbench.ts";
import { viewActions } from "./actions.ts";

/** A percentage while cells are visible, and then how many cells a pixel spans. */
function formatZoom(zoom: number): string {
  if (zoom >= 1) return `${Math.round((100 * zoom) / NORMAL_ZOOM)}%`;
  if (zoom > 1e-4) return `1:${zoom > 0.1 ? Number((1 / zoom).toFixed(1)) : Math.round(1 / zoom)}`;
  return `1:2^${Math.round(-Math.log2(zoom))}`;
}

const describeZoom = ({ zoom }: Camera): { text: string } => ({ text: formatZoom(zoom) });

export function ZoomControls(): ReactElement {
  const { viewport } = useWorkbench();
  const text = useLiveText(viewport.camera, describeZoom);
  const isFollowing = useStore(viewport.isFollowing);
  return (
    <div className="zoom-controls island">
      <ActionButton action={viewActions.zoomOut} icon={Minus} className="wide-only" />
      <WithTooltip label="Zoom to 100%">
        <Button className="button zoom-level" onPress={() => viewport.zoomTo(NORMAL_ZOOM)}>
          <span className="visually-hidden">Zoom: </span>
          <span ref={text} />
        </Button>
      </WithTooltip>
      <ActionButton action={viewActions.zoomIn} icon={Plus} className="wide-only" />
      <ActionButton action={viewActions.fit} showsLabel />
      <ActionButton action={viewActions.follow} isSelected={isFollowing} />
    </div>
  );
}
