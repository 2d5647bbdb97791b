import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import { InputField } from "../../../ui/controls/fields.tsx";
import { IconButton } from "../../../ui/controls/icon-button.tsx";
import { TextButton } from "../../../ui/controls/text-button.tsx";
import { useStore } from "../../../ui/store.ts";
import { RichText } from "../components/rich-text.tsx";
import { TextBox } from "./editor-fields.tsx";
import type { LevelEditor } from "./level-editor.ts";

export function WordsTab({ editor }: { readonly editor: LevelEditor }): ReactElement {
  const { title, description, chapter = "", hints } = useStore(editor.level);
  return (
    <>
      <InputField
        label="Title"
        placeholder="Untitled level"
        value={title}
        onChange={(text) => editor.change({ title: text }, "title")}
      />
      <section className="stack">
        <TextBox
          label="Description"
          rows={4}
          value={description}
          onChange={(text) => editor.change({ description: text }, "description")}
        />
        <p className="quiet">
          {"It may have <strong>, <em>, lists and links. Among those, <br> starts a new line."}
        </p>
        {/[<&\n]/.test(description) && (
          <section className="rich text-preview" aria-label="Preview">
            <RichText html={description} />
          </section>
        )}
      </section>
      <section className="stack">
        {hints.map((hint, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a hint is known by its place alone.
          <div key={index} className="field-row bottom" data-row>
            <TextBox
              label={`Hint ${index + 1}`}
              rows={2}
              value={hint}
              onChange={(text) =>
                editor.change({ hints: hints.with(index, text) }, `hint ${index}`)
              }
            />
            <IconButton
              label={`Delete hint ${index + 1}`}
              icon={Trash2}
              onPress={() => editor.change({ hints: hints.toSpliced(index, 1) })}
            />
          </div>
        ))}
        <TextButton
          label="Add a hint"
          icon={Plus}
          onPress={() => editor.change({ hints: [...hints, ""] })}
        />
        <p className="quiet">
          After your hints, players are shown where to work, and then the solution.
        </p>
      </section>
      <InputField
        label="Chapter"
        placeholder="None"
        value={chapter}
        onChange={(text) => editor.change({ chapter: text || undefined }, "chapter")}
      />
    </>
  );
}
