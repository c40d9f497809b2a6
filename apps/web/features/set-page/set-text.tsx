import clsx from "clsx";
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { tidyLine, tidyLines } from "@/ui/typed-text";
import { useDraft } from "@/ui/use-draft";
import { TextCollision } from "../layer/collision";
import { useLayer } from "../layer/use-layer";
import { ProjectPalette } from "../lexicon/project-palette";
import { useCanJudge } from "../projects/use-project";
import { messages } from "./messages";
import type { OpenSet } from "./use-open-set";

type Field = "protoform" | "label" | "notes";

const LOOKS: Record<Field, string> = {
  protoform: "min-w-36 max-w-full border-transparent border-b-edge text-2xl",
  label: "min-w-36 max-w-full border-transparent border-b-edge text-xl",
  notes: "min-h-20 w-full rounded border-edge bg-sheet py-1 text-[15px]",
};

/** What is typed, and the text that it was typed over. */
type Draft = { text: string; base: string };

/** A set's text as it is typed. It becomes an edit on `save` and on leaving, unless someone changed it meanwhile. */
function useTypedText(set: OpenSet, field: Field) {
  const layer = useLayer();
  const [kept, keep] = useDraft(`${layer.user.id}/${set.address}/${field}`);
  const draft: Draft | null = JSON.parse(kept ?? "null");
  const type = (text: string) => keep(JSON.stringify({ text, base: draft?.base ?? set[field] } satisfies Draft));

  function save({ overwrite = false } = {}) {
    const stored = layer.store.getState().current.judgments.resolve(set.address)?.[field];
    if (!draft || stored === undefined) return;
    const text = field === "notes" ? tidyLines(draft.text) : tidyLine(draft.text);
    if (text === stored) keep(null);
    else if (overwrite || stored === draft.base) {
      if (layer.give({ type: "annotate", set: { id: set.address }, [field]: text })) keep(null);
    }
  }
  const saveLatest = useEffectEvent(() => save());
  useEffect(() => {
    // What a reload or a closed tab left behind.
    saveLatest();
    return () => saveLatest();
  }, []);
  return {
    text: draft?.text ?? set[field],
    type,
    save,
    discard: () => keep(null),
    /** The text that was typed over, if it has changed since. */
    overtaken: draft && draft.base !== set[field] ? draft.base : null,
  };
}

/** A set's protoform, label or notes, saved when the field is left. */
export function SetText({ set, field }: { set: OpenSet; field: Field }) {
  const t = useMessages(messages);
  const canJudge = useCanJudge();
  const input = useRef<HTMLTextAreaElement>(null);
  const [focused, setFocused] = useState(false);
  const { text, type, save, discard, overtaken } = useTypedText(set, field);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    const ends = event.key === "Enter" && (field !== "notes" || event.ctrlKey || event.metaKey);
    if (event.nativeEvent.isComposing || !(ends || event.key === "Escape")) return;
    event.preventDefault();
    event.currentTarget.blur();
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches the focus within.
    <div
      className="flex min-w-0 flex-col gap-1"
      onFocus={() => setFocused(canJudge)}
      onBlur={({ currentTarget, relatedTarget }) => {
        if (currentTarget.contains(relatedTarget)) return;
        setFocused(false);
        save();
      }}
    >
      <textarea
        ref={input}
        rows={1}
        aria-label={t.fields[field]}
        placeholder={canJudge ? t.placeholders[field] : undefined}
        readOnly={!canJudge}
        maxLength={field === "notes" ? 20_000 : 2000}
        spellCheck={field !== "protoform"}
        value={text}
        onChange={({ target }) => type(target.value)}
        onKeyDown={onKeyDown}
        className={clsx(
          "field-sizing-content resize-none border px-2 font-serif placeholder:text-muted hover:bg-sheet focus:bg-sheet",
          LOOKS[field],
        )}
      />
      {focused && overtaken === null && field !== "label" && (
        // Out of the way of the words, which the person is reading while they type.
        <div className={`${PANEL} fixed bottom-3 left-6 z-20 max-w-2xl p-1.5 shadow-lg empty:hidden`}>
          <ProjectPalette field="form" input={input} onChange={type} />
        </div>
      )}
      {overtaken !== null && (
        <TextCollision
          about={set.id}
          before={overtaken}
          now={set[field]}
          onKeep={discard}
          onApply={() => save({ overwrite: true })}
        />
      )}
    </div>
  );
}

export function SetHeading({ set, children }: { set: OpenSet; children?: ReactNode }) {
  const t = useMessages(messages);
  const claimed = set.words?.filter(({ member }) => set.members.includes(member));
  return (
    <div className="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-3">
      <SetText set={set} field="protoform" />
      <SetText set={set} field="label" />
      {claimed?.length ? (
        <p className="whitespace-nowrap text-muted">
          {t.size(claimed.length, new Set(claimed.map(({ entry }) => entry.languageId)).size)}
        </p>
      ) : null}
      {children}
    </div>
  );
}
