import { Affixes } from "@etymon/engine/sounds/affixes";
import { type Spelling, segmentEntry, type WrittenForm } from "@etymon/engine/sounds/spelling";
import { MAX_FORM_LENGTH } from "@etymon/formats/limits";
import { joinSenses } from "@etymon/formats/senses";
import { useMemo, useState } from "react";
import { Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { onDottedCircle } from "@/ui/palette";
import { Segments } from "@/ui/segments";
import { ToggleGroup } from "@/ui/toggle-group";
import { useEntries } from "../entries/use-entries";
import { messages } from "./messages";
import type { Form, Survey } from "./use-survey";

const SHOWN = 30;

const excerpt = (text: string) => (text.length > 8 ? `${[...text].slice(0, 7).join("")}…` : text);

/** The grapheme or affix that was last looked at. */
export interface Subject {
  kind: "grapheme" | "affix";
  text: string;
}
export type View = "subject" | "sample" | "changed";

interface Props {
  forms: Form[];
  spelling: Spelling;
  saved: Spelling;
  affixes: string[];
  survey: Survey;
  subject: Subject | undefined;
  view: View;
  onView(view: View): void;
}

/** A rule that is not yet filled in, or that only stands inside others, is no grapheme, but its letters can be found. */
function formsWith({ kind, text }: Subject, forms: Form[], { affixed, graphemes }: Survey): number[] {
  if (kind === "affix") return affixed.get(text) ?? [];
  const listed = graphemes.find(({ grapheme }) => grapheme === text)?.examples;
  if (listed) return listed;
  const found: number[] = [];
  const letters = text.normalize("NFD");
  for (let i = 0; i < forms.length && found.length < SHOWN; i++)
    if (`^${forms[i].form.normalize("NFD").replaceAll(" ", "_")}$`.includes(letters)) found.push(i);
  return found;
}

/** Words as the unsaved spelling reads them, key by key, with their affixes dimmed. */
export function Preview({ forms, spelling, saved, affixes, survey, subject, view, onView }: Props) {
  const t = useMessages(messages);
  const [tried, setTried] = useState("");
  const stripper = useMemo(() => new Affixes(affixes, spelling), [affixes, spelling]);
  const shown = useMemo(() => {
    if (view === "sample") return forms.slice(0, SHOWN);
    const indexes = view === "subject" && subject ? formsWith(subject, forms, survey) : survey.changed;
    return indexes.slice(0, SHOWN).map((index) => forms[index]);
  }, [view, subject, forms, survey]);
  const entries = useEntries(shown.map(({ id }) => id));

  function line(entry: WrittenForm, key: number, gloss: string) {
    const { segments } = segmentEntry(entry, spelling);
    const [start, end] = stripper.strip(segments).stem ?? [0, segments.length];
    const before = spelling !== saved && segmentEntry(entry, saved).segments.join(" ");
    return (
      <li key={key} className="grid grid-cols-[9.5rem_minmax(0,1fr)] gap-x-3 border-rule border-t px-3 py-1">
        <span className="break-words font-serif text-base leading-[22px]">{entry.form}</span>
        <span className="*:flex-wrap">
          <Segments segments={segments} ignored={[...segments.keys()].filter((at) => at < start || at >= end)} />
        </span>
        <span className="min-h-4 truncate text-muted text-xs" title={gloss}>
          {gloss}
        </span>
        {before !== false && before !== segments.join(" ") && (
          <span className="text-muted text-xs">
            {t.was} <span className="font-serif text-[13px] leading-4">{before}</span>
          </span>
        )}
      </li>
    );
  }

  const options: [View, string][] = [
    ["sample", t.views.sample],
    ["changed", t.views.changed(survey.changed.length)],
  ];
  if (subject) options.push(["subject", t.withGrapheme(onDottedCircle(excerpt(subject.text)))]);
  return (
    <section aria-label={t.preview} className={`${PANEL} flex min-h-48 flex-1 flex-col overflow-hidden`}>
      <header className="flex items-center justify-between gap-2 px-3 py-2">
        <ToggleGroup label={t.preview} options={options} value={view} onChange={onView} />
        <Input
          aria-label={t.tryForm}
          placeholder={t.tryForm}
          value={tried}
          maxLength={MAX_FORM_LENGTH}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => setTried(target.value)}
          className="w-40"
        />
      </header>
      <ul
        key={`${view} ${subject?.text}`}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
        tabIndex={0}
        aria-label={t.preview}
        className="min-h-0 flex-1 overflow-y-auto -outline-offset-2"
      >
        {tried.trim() && line({ form: tried, segments: null }, 0, "")}
        {shown.map((form) => line(form, form.id, joinSenses(entries.get(form.id)?.senses ?? [])))}
        {!shown.length && (
          <li className="border-rule border-t px-3 py-4 text-muted">
            {view === "changed" ? t.noneChanged : t.noneWith}
          </li>
        )}
      </ul>
    </section>
  );
}
