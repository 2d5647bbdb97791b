import { type ReactElement, useEffect, useState } from "react";
import { Button, Form, ProgressBar } from "react-aria-components";
import { countWithNoun } from "../../../digits.ts";
import {
  MEDIA_TYPES,
  PICTURE_LIMITS,
  type PictureFormat,
} from "../../../picture/export/picture-options.ts";
import { boxAroundAll } from "../../../space/box.ts";
import { paceOf, SPEEDS } from "../../../timeline/playback/speeds.ts";
import { boxesOnGrid } from "../../../universe/grid-wrap.ts";
import { visibleBox } from "../../canvas/camera.ts";
import { saveFile } from "../../ui/browser/local-files.ts";
import { Modal } from "../../ui/containers/modal.tsx";
import {
  InputField,
  parseWholeNumber,
  SegmentedControl,
  SelectField,
} from "../../ui/controls/fields.tsx";
import { useStore } from "../../ui/store.ts";
import type { Dialog, DialogProps } from "../../workbench/dialog.ts";
import { JobState } from "../../workbench/job-state.ts";
import { useWorkbench } from "../../workbench/workbench.ts";
import { currentBoardName } from "../boards/index.ts";
import { type FrameRange, parseFrameRange } from "./frame-range.ts";

type Area = "pattern" | "view" | "selection";

const FORMATS: readonly (readonly [PictureFormat, string])[] = [
  ["png", "PNG"],
  ["svg", "SVG"],
  ["gif", "GIF"],
];
const AREAS: readonly (readonly [Area, string])[] = [
  ["pattern", "Everything"],
  ["view", "The view"],
  ["selection", "The selection"],
];
const DEFAULT_GIF_GENERATIONS = 59n;
/** A GIF plays at the board's speed, up to this many frames a second. */
const MAX_GIF_FRAMES_PER_SECOND = 25;

function Preview({ picture }: { readonly picture: Blob }): ReactElement | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(picture);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [picture]);
  return address ? <img className="preview" src={address} alt="What was saved" /> : undefined;
}

interface PictureDialogProps extends DialogProps {
  /** What it starts out set to make: a still, a GIF from now on, or a GIF of the run so far. */
  readonly purpose: "still" | "animation" | "replay";
}

function PictureDialog({ purpose, onClose }: PictureDialogProps): ReactElement {
  const workbench = useWorkbench();
  const { simulation, selection, viewport, appearance, isInRoom } = workbench;
  const [job] = useState(() => new JobState<Blob>());
  const state = useStore(job);
  const [format, setFormat] = useState<PictureFormat>(purpose === "still" ? "png" : "gif");
  const [area, setArea] = useState<Area>(selection.box.get() ? "selection" : "pattern");

  const [earliest] = useState(
    () =>
      (isInRoom ? simulation.frame.get()?.generation : simulation.graphs.get()?.own.start) ?? 0n,
  );
  const [typed, setTyped] = useState(() => {
    const now = simulation.frame.get()?.generation ?? 0n;
    const { start = now, end = now } = simulation.graphs.get()?.own ?? {};
    const isReplay = purpose === "replay" && end > start;
    const [from, to] = isReplay ? [start, end] : [now, now + DEFAULT_GIF_GENERATIONS];
    return { from: `${from}`, to: `${to}`, step: "", size: "" };
  });
  const field = (key: keyof typeof typed): { value: string; onChange(text: string): void } => ({
    value: typed[key],
    onChange: (text) => setTyped({ ...typed, [key]: text }),
  });
  useEffect(() => job.cancel, [job]);

  const { min, max } = PICTURE_LIMITS.size;
  const size = parseWholeNumber(typed.size, min, max);
  const sizeError = typed.size.trim() && !size ? `From ${min} to ${max}.` : undefined;
  let range: FrameRange | undefined;
  let rangeError: string | undefined;
  try {
    if (format === "gif") range = parseFrameRange(typed, earliest);
  } catch (error) {
    rangeError = (error as Error).message;
  }

  function make(): void {
    const { mode, hasGridLines: gridLines, hidesIcons } = appearance.look.get();
    const { from, step, frames } = range ?? {};
    const selected = selection.box.get();
    const parts = selected ? boxesOnGrid(selected, simulation.status.get().rule.grid) : [];
    const boxes = {
      pattern: undefined,
      view: visibleBox(viewport.camera.get(), viewport.size.get()),
      selection: parts.length > 0 ? boxAroundAll(parts) : selected,
    };
    const framesPerSecond = Math.min(
      paceOf(SPEEDS[simulation.speed.get()]) ?? Infinity,
      MAX_GIF_FRAMES_PER_SECOND,
    );
    const { theme } = appearance.colours.get();
    const options = {
      format,
      theme,
      mode,
      gridLines,
      icons: !hidesIcons,
      hidesLabels: !appearance.showsLabels.get(),
      size,
      box: boxes[area],
      step,
      frames,
      framesPerSecond,
    };
    const name = currentBoardName(workbench);
    job.start(async (watch) => {
      const bytes = await simulation.runJob(watch, "picture", options, name, from);
      const picture = new Blob([bytes as Uint8Array<ArrayBuffer>], { type: MEDIA_TYPES[format] });
      saveFile(picture, name ?? "pattern", `.${format}`);
      return picture;
    });
  }

  return (
    <Modal title="Export a picture" onClose={onClose}>
      <Form
        className="dialog-body"
        onSubmit={(event) => {
          event.preventDefault();
          if (state.stage === "working") job.cancel();
          else make();
        }}
      >
        <SegmentedControl label="Format" value={format} choices={FORMATS} onChange={setFormat} />
        <div className="field-row">
          <SelectField
            label="Show"
            value={area}
            choices={AREAS.slice(0, selection.box.get() ? 3 : 2)}
            onChange={setArea}
          />
          <InputField
            label="Longest side, in pixels"
            placeholder="Automatic"
            error={sizeError}
            isNumeric
            {...field("size")}
          />
        </div>
        {format === "gif" && (
          <div className="stack">
            <div className="field-row">
              <InputField label="From" {...field("from")} />
              <InputField label="To" {...field("to")} />
              <InputField
                label="In steps of"
                placeholder={`${range?.step ?? ""}`}
                {...field("step")}
              />
            </div>
            <p className={range ? "quiet" : "field-error"}>
              {range
                ? `${countWithNoun(range.frames, "frame")}, from ${isInRoom ? "the room’s present or later" : "any generations past or future, edits included"}.`
                : rangeError}
            </p>
          </div>
        )}
        {state.stage === "working" && (
          <ProgressBar
            className="progress"
            aria-label="Making the picture"
            value={state.progress ?? 0}
            maxValue={1}
          >
            <div style={{ width: `${100 * (state.progress ?? 0)}%` }} />
          </ProgressBar>
        )}
        {state.stage === "failed" && (
          <p className="field-error" role="alert">
            {state.error}
          </p>
        )}
        <Button
          className={`button ${state.stage === "working" ? "outlined" : "primary"}`}
          type="submit"
          isDisabled={state.stage !== "working" && Boolean(sizeError ?? rangeError)}
        >
          {state.stage === "working" ? "Cancel" : `Save ${format.toUpperCase()}`}
        </Button>
        {state.stage === "done" && <Preview picture={state.result} />}
      </Form>
    </Modal>
  );
}

export const StillDialog: Dialog = (props) => <PictureDialog {...props} purpose="still" />;
export const AnimationDialog: Dialog = (props) => <PictureDialog {...props} purpose="animation" />;
export const ReplayDialog: Dialog = (props) => <PictureDialog {...props} purpose="replay" />;
