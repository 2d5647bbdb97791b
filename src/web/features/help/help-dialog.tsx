import { GraduationCap, Search } from "lucide-react";
import type { ReactElement } from "react";
import { isTouchScreen } from "../../ui/browser/media-queries.ts";
import { Modal } from "../../ui/containers/modal.tsx";
import { TextButton } from "../../ui/controls/text-button.tsx";
import { ACTION_GROUPS, type Action, perform } from "../../workbench/action.ts";
import type { DialogProps } from "../../workbench/dialog.ts";
import { allActions } from "../../workbench/feature.ts";
import { useWorkbench } from "../../workbench/workbench.ts";
import { paletteActions } from "../palette/index.ts";
import { lessonDialog } from "./lesson.ts";
import { ShortcutList } from "./shortcut-list.tsx";

/** A finger gets no tooltips, so this says what the icons mean. */
function ButtonList({ actions }: { readonly actions: readonly Action[] }): ReactElement {
  return (
    <section className="stack">
      <h3>Buttons</h3>
      <ul className="button-list">
        {actions.map(
          ({ label, icon: Icon }) =>
            Icon && (
              <li key={label}>
                <Icon /> {label}
              </li>
            ),
        )}
      </ul>
    </section>
  );
}

export function HelpDialog({ onClose }: DialogProps): ReactElement {
  const workbench = useWorkbench();
  const actions = allActions(workbench).filter(({ keys }) => keys.length > 0);
  const groups = ACTION_GROUPS.map(
    (title) => [title, actions.filter(({ group }) => group === title)] as const,
  );
  return (
    <Modal title="Help and shortcuts" isWide onClose={onClose}>
      <div className="dialog-body">
        <div className="help-top">
          <p>
            {isTouchScreen()
              ? "Tap a cell to flip it, or drag to draw. Two fingers move and zoom."
              : "Click a cell to flip it, or drag to draw. Scroll to zoom, and drag with the middle or right button to move."}{" "}
            Drag the graph to go back in time.
          </p>
          <div className="button-row">
            <TextButton
              label={paletteActions.palette.label}
              icon={Search}
              onPress={() => perform(workbench, paletteActions.palette)}
            />
            <TextButton
              label="How Life works"
              icon={GraduationCap}
              onPress={() => workbench.dialog.set(lessonDialog)}
            />
          </div>
        </div>
        {isTouchScreen() && <ButtonList actions={groups.flatMap(([, rows]) => rows)} />}
        <ShortcutList groups={groups} />
      </div>
    </Modal>
  );
}
