import { clamp } from "@etymon/engine/basics/arithmetic";
import { joinSenses, splitSenses } from "@etymon/formats/senses";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { PANEL } from "@/ui/page";
import { Segments } from "@/ui/segments";
import { tidyLine } from "@/ui/typed-text";
import { useDraft } from "@/ui/use-draft";
import { withCorrection } from "../entries/entry-cache";
import { TextCollision } from "../layer/collision";
import { useLayer } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { ProjectPalette } from "./project-palette";

export type CorrectedField = "form" | "gloss";

export const textOf = (entry: Pick<EntryView, "form" | "senses">, field: CorrectedField) =>
  field === "form" ? entry.form : joinSenses(entry.senses);

const WIDTH = 480;
/** The editor's padding, and that of its box, so that the text stays where it was. */
const INSET = { x: 18, y: 14 };
const ROOM_BELOW = 230;

interface Props {
  entry: EntryView;
  field: CorrectedField;
  /** Where the text stands on the screen. */
  over: DOMRect;
  onClose(): void;
}

/** A box laid over a form or gloss. Enter or a click elsewhere saves; only Escape and Cancel discard. */
export function CorrectionEditor({ entry, field, over, onClose }: Props) {
  const t = useMessages(messages);
  const { cancel } = useMessages(common);
  const layer = useLayer();
  const { layerId, languages } = useProject();
  const dialog = useRef<HTMLDialogElement>(null);
  const input = useRef<HTMLTextAreaElement>(null);
  const [draft, setDraft] = useDraft(`${layer.user.id}/${layerId}/${field}/${entry.id}`);
  const [current, original] = [textOf(entry, field), textOf(entry.source ?? entry, field)];
  const typed = tidyLine(draft ?? current);
  const isValid = typed !== "" || field === "gloss";
  const [base, setBase] = useState(current);
  if (draft === null && base !== current) setBase(current);
  const isOvertaken = base !== current;

  useLayoutEffect(() => {
    dialog.current?.showModal();
    input.current?.setSelectionRange(input.current.value.length, input.current.value.length);
  }, []);

  function close() {
    setDraft(null);
    dialog.current?.close();
    onClose();
  }
  function save(text: string, { overwrite = false } = {}) {
    if (isOvertaken && !overwrite) return;
    const restores = text === original;
    const value = field === "form" ? { form: restores ? null : text } : { senses: restores ? null : splitSenses(text) };
    if (text === current || layer.give({ type: "correct", entry: entry.id, ...value })) close();
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (isValid) save(typed);
  }

  const opensUpward = over.top + ROOM_BELOW > innerHeight;
  const place = {
    width: WIDTH,
    left: clamp(over.left - INSET.x, 8, innerWidth - WIDTH - 8),
    ...(opensUpward ? { top: "auto", bottom: innerHeight - over.bottom - INSET.y } : { top: over.top - INSET.y }),
  };
  return createPortal(
    <dialog
      ref={dialog}
      aria-label={t.correct[field](entry.form)}
      onCancel={close}
      onMouseDown={({ target }) => target === dialog.current && (isValid ? save(typed) : close())}
      onKeyDown={(event) => event.nativeEvent.stopImmediatePropagation()}
      onClick={(event) => event.stopPropagation()}
      className={`${PANEL} text-ink shadow-xl backdrop:bg-transparent`}
      style={place}
    >
      <div className={`flex gap-2 p-2 ${opensUpward ? "flex-col-reverse" : "flex-col"}`}>
        <textarea
          ref={input}
          rows={1}
          aria-label={t.columns[field]}
          maxLength={field === "form" ? 500 : 10_000}
          spellCheck={field === "gloss"}
          autoCapitalize="off"
          value={draft ?? current}
          onChange={({ target }) => setDraft(target.value)}
          onKeyDown={onKeyDown}
          className="field-sizing-content max-h-40 w-full resize-none rounded border border-edge px-2 py-1 font-serif text-base"
        />
        {field === "form" && isValid && (
          <div className="overflow-hidden px-1">
            <Segments segments={withCorrection(entry, languages, { form: typed, senses: null }).segments} />
          </div>
        )}
        {isOvertaken && (
          <TextCollision
            about={entry.id}
            before={base}
            now={current}
            onKeep={close}
            onApply={() => isValid && save(typed, { overwrite: true })}
          />
        )}
        <ProjectPalette field={field} input={input} onChange={setDraft} />
        <div className="flex items-center gap-1.5 pl-1">
          <p className="mr-auto min-w-0 break-words text-[13px] text-muted">
            {t.source} <span className="font-serif text-[15px] text-ink">{original}</span>
          </p>
          {current !== original && (
            <Button small disabled={isOvertaken} onClick={() => save(original)}>
              {t.restore}
            </Button>
          )}
          <Button small tone="quiet" onClick={close}>
            {cancel}
          </Button>
          <Button small tone="primary" disabled={!isValid || isOvertaken} onClick={() => save(typed)}>
            {t.save}
          </Button>
        </div>
      </div>
    </dialog>,
    document.body,
  );
}
