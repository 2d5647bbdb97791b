import { Copy, Download, Film, Image } from "lucide-react";
import { type ReactElement, useCallback, useState } from "react";
import type { Format } from "../../../formats/registry.ts";
import { checkServer } from "../../api/client.ts";
import { LinkSection } from "../../api/link-section.tsx";
import { writeClipboard } from "../../ui/browser/system-clipboard.ts";
import { Modal } from "../../ui/containers/modal.tsx";
import { SelectField, ToggleSwitch } from "../../ui/controls/fields.tsx";
import { TextButton } from "../../ui/controls/text-button.tsx";
import { useAsyncAnswer } from "../../ui/hooks/use-async-answer.ts";
import { useStatusLine } from "../../ui/hooks/use-status-line.tsx";
import type { DialogProps } from "../../workbench/dialog.ts";
import { Slot } from "../../workbench/layout/slot.tsx";
import { useWorkbench } from "../../workbench/workbench.ts";
import { currentBoardName, downloadBoard } from "../boards/index.ts";
import { EmbedSection } from "./embed-section.tsx";
import { makeBoardFragment } from "./make-link.ts";
import { AnimationDialog, StillDialog } from "./picture-dialog.tsx";
import { ShortLink } from "./short-link-section.tsx";

/** A larger board is usually regular, and then a hundred times smaller as macrocell. */
const MAX_CELLS_FOR_RLE = 1_000_000n;

function FileSection(): ReactElement {
  const workbench = useWorkbench();
  const [format, setFormat] = useState<Format>(() =>
    (workbench.simulation.frame.get()?.figures.population ?? 0n) > MAX_CELLS_FOR_RLE
      ? "macrocell"
      : "rle",
  );
  const { answer: formats } = useAsyncAnswer(
    useCallback(() => workbench.simulation.ask("formats"), [workbench]),
  );
  const choices = Object.entries(formats ?? {}).map(
    ([name, { label }]) => [name as Format, label] as const,
  );
  const [wantsHistory, setWantsHistory] = useState(false);
  const [outcome, report] = useStatusLine();
  const holdsHistory = formats?.[format].isLossless === true && !workbench.isInRoom;
  const hasHistory = wantsHistory && holdsHistory;

  function copy(): void {
    const text = workbench.simulation.ask("write", {
      format,
      name: currentBoardName(workbench),
      hasHistory,
    });
    report(writeClipboard(text), "Copied the pattern.", "Could not copy the pattern.");
  }

  return (
    <section className="stack">
      <h3>Pattern file</h3>
      <SelectField label="Format" value={format} choices={choices} onChange={setFormat} />
      {holdsHistory && (
        <ToggleSwitch label="With its history" value={wantsHistory} onChange={setWantsHistory} />
      )}
      <div className="button-row">
        <TextButton
          label="Download"
          icon={Download}
          onPress={() =>
            report(downloadBoard(workbench, format, hasHistory), "", "Could not save the board.")
          }
        />
        <TextButton label="Copy text" icon={Copy} onPress={copy} />
      </div>
      {outcome}
    </section>
  );
}

export function ShareDialog({ onClose }: DialogProps): ReactElement {
  const workbench = useWorkbench();
  const { dialog } = workbench;
  const { error: serverError } = useAsyncAnswer(checkServer);
  const fragmentOfBoard = useCallback(() => makeBoardFragment(workbench), [workbench]);
  return (
    <Modal title="Share" onClose={onClose}>
      <div className="dialog-body">
        <Slot name="shareSections" />
        <LinkSection
          about="The board and its colours are in the link itself."
          makeFragment={fragmentOfBoard}
        >
          <ShortLink isDisabled={serverError !== undefined} />
        </LinkSection>
        <FileSection />
        <section className="stack">
          <h3>Picture</h3>
          <div className="button-row">
            <TextButton label="PNG or SVG…" icon={Image} onPress={() => dialog.set(StillDialog)} />
            <TextButton
              label="Animated GIF…"
              icon={Film}
              onPress={() => dialog.set(AnimationDialog)}
            />
          </div>
        </section>
        <EmbedSection />
      </div>
    </Modal>
  );
}
