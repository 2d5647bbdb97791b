import type { FunctionComponent, ReactElement } from "react";
import { lazily } from "../controls/lazily.tsx";
import { useStore } from "../store.ts";
import { type DialogName, useWorkbench } from "../workbench.ts";

const PictureDialog = lazily(async () => (await import("./picture-dialog.tsx")).PictureDialog);

/** A room shows its own. */
const DIALOGS: Readonly<Partial<Record<DialogName, FunctionComponent>>> = {
  share: lazily(async () => (await import("./share-dialog.tsx")).ShareDialog),
  picture: PictureDialog,
  animation: PictureDialog,
  replay: PictureDialog,
  soup: lazily(async () => (await import("./soup-dialog.tsx")).SoupDialog),
  "go to": lazily(async () => (await import("./prompts.tsx")).GoToDialog),
  paste: lazily(async () => (await import("./prompts.tsx")).PasteDialog),
  "save pattern": lazily(async () => (await import("./prompts.tsx")).SavePatternDialog),
  help: lazily(async () => (await import("./help-dialog.tsx")).HelpDialog),
  lesson: lazily(async () => (await import("./lesson-dialog.tsx")).LessonDialog),
};

export function Dialogs(): ReactElement | undefined {
  const name = useStore(useWorkbench().dialog);
  const Dialog = name && DIALOGS[name];
  return Dialog && <Dialog />;
}
