import {
  CircleCheck,
  Layers,
  LayoutTemplate,
  ListChecks,
  Play,
  Scale,
  TriangleAlert,
  Type,
} from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Button } from "react-aria-components";
import { countWithNoun } from "../../../../digits.ts";
import { libraryOf } from "../../../../puzzle/library.ts";
import { readShape } from "../../../../puzzle/shapes.ts";
import { isNarrow } from "../../../ui/browser/media-queries.ts";
import { TabbedPanel } from "../../../ui/containers/tabbed-panel.tsx";
import { TextButton } from "../../../ui/controls/text-button.tsx";
import { Store, useStore } from "../../../ui/store.ts";
import type { ActionOverrides } from "../../../workbench/action.ts";
import { ActionButton } from "../../../workbench/action-button.tsx";
import { NoticeList } from "../../../workbench/layout/notice-list.tsx";
import { isInFieldOrDialog } from "../../../workbench/shortcuts.ts";
import { drawingActions } from "../../drawing/index.ts";
import { selectionActions } from "../../selection/index.ts";
import { arenaOverrides } from "../arena/arena-controls.tsx";
import { ArenaView } from "../arena/arena-view.tsx";
import { PuzzleBar } from "../components/puzzle-bar.tsx";
import { plainTitleOf } from "../components/rich-text.tsx";
import type { PackEntry } from "../packs/pack-store.ts";
import { type PuzzlesState, usePuzzlesState } from "../puzzles-state.ts";
import { ShareLevelDialog } from "../sharing/share-level-dialog.tsx";
import { CheckTab } from "./check-tab.tsx";
import { EditorInput } from "./editor-input.ts";
import { EditorStrip, EditorTools } from "./editor-strip.tsx";
import { LayoutTab } from "./layout-tab.tsx";
import type { LevelEditor } from "./level-editor.ts";
import { PackTab } from "./pack-tab.tsx";
import { RulesTab } from "./rules-tab.tsx";
import { WordsTab } from "./words-tab.tsx";

const TABS = {
  layout: ["Layout", LayoutTemplate],
  words: ["Words", Type],
  rules: ["Rules", Scale],
  check: ["Check", ListChecks],
  pack: ["Pack", Layers],
} as const;

/** The selected tab is kept outside the screen, so that it stays from level to level. */
const tab = new Store<keyof typeof TABS>("layout");

interface EditingViewProps {
  readonly editor: LevelEditor;
  readonly entry: PackEntry;
  readonly index: number;
  onTest(): void;
}

/** Picks up pasted RLE as a stamp. Its comments and its header line are ignored. */
function usePastedCells({ placement }: LevelEditor, { workbench }: PuzzlesState): void {
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      if (isInFieldOrDialog(event)) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      const shape = readShape(text.replace(/^\s*(#|x\s*=).*$/gm, "").split("!")[0]);
      if (shape) placement.pickUp("Pasted cells", shape, { hasPhases: true });
      else
        workbench.notices.say(
          "error",
          "Could not paste. It must be two-state RLE that fits the arena.",
        );
    }
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, [placement, workbench]);
}

export function EditingView({ editor, entry, index, onTest }: EditingViewProps): ReactElement {
  const [input] = useState(() => new EditorInput(editor));
  const [isSharing, setSharing] = useState(false);
  const [isOpen, setOpen] = useState(false);
  const [level, review] = [useStore(editor.level), useStore(editor.review)];
  const [selected, isSheet] = [useStore(tab), useStore(isNarrow)];
  const { warnings } = editor;
  usePastedCells(editor, usePuzzlesState());

  const actionOverrides: ActionOverrides = [
    ...arenaOverrides(input),
    [drawingActions.undo, () => editor.level.undo()],
    [drawingActions.redo, () => editor.level.redo()],
    [selectionActions.delete, () => editor.removeSelection()],

    [
      selectionActions.cancel,
      () => (editor.placement.get() ? editor.placement.drop() : editor.selection.set(undefined)),
    ],
  ];

  function showChecks(): void {
    tab.set("check");
    setOpen(true);
  }

  return (
    <>
      <PuzzleBar
        title={plainTitleOf(level)}
        actionOverrides={actionOverrides}
        onShare={() => setSharing(true)}
      />
      <main className="stage puzzle-stage editing">
        <EditorTools editor={editor} />
        <ArenaView input={input} />
        <EditorStrip editor={editor} />
        <NoticeList />
      </main>
      <footer className="transport editor-footer">
        <div className="button-group">
          <ActionButton
            action={drawingActions.undo}
            isDisabled={!editor.level.canUndo}
            showsLabel
          />
          <ActionButton
            action={drawingActions.redo}
            isDisabled={!editor.level.canRedo}
            showsLabel
          />
        </div>
        <Button className="button" onPress={showChecks}>
          {warnings.length > 0 ? <TriangleAlert className="warning" /> : <CircleCheck />}
          {review || warnings.length > 0 ? countWithNoun(warnings.length, "warning") : "Checking…"}
        </Button>
        <TextButton label="Test" icon={Play} variant="primary" onPress={onTest} />
      </footer>
      <TabbedPanel
        tabs={TABS}
        selected={selected}
        isOpen={isOpen || !isSheet}
        onSelect={tab.set}
        onOpen={setOpen}
        onFold={() => setOpen(false)}
      >
        {selected === "layout" && <LayoutTab editor={editor} onPickUp={() => setOpen(false)} />}
        {selected === "words" && <WordsTab editor={editor} />}
        {selected === "rules" && <RulesTab editor={editor} items={libraryOf(entry.pack)} />}
        {selected === "check" && <CheckTab editor={editor} />}
        {selected === "pack" && <PackTab entry={entry} index={index} />}
      </TabbedPanel>
      {isSharing && (
        <ShareLevelDialog
          level={review?.isSolved === false ? { ...level, solution: undefined } : level}
          pack={entry.pack}
          warnings={warnings}
          canPublish
          cells={() => editor.field.start}
          onClose={() => setSharing(false)}
        />
      )}
    </>
  );
}
