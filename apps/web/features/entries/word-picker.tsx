import { clamp } from "@etymon/engine/basics/arithmetic";
import { joinSenses } from "@etymon/formats/senses";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import type { EntryQuery } from "@etymon/server/lexicon/search-entries";
import { Link2 } from "lucide-react";
import { type KeyboardEvent, useEffect, useId, useMemo, useRef, useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { Modal } from "@/ui/modal";
import { nearEnd } from "@/ui/near-end";
import { ErrorNotice } from "@/ui/notice";
import { useJudgments } from "../layer/use-layer";
import { useLevel } from "../projects/use-project";
import { LanguageSelect } from "./language-select";
import { searchMessages } from "./messages";
import { SearchBox } from "./search-box";
import { useEntries } from "./use-entries";
import { useEntryLanguages } from "./use-entry-languages";
import { useEntrySearch } from "./use-entry-search";

const PAGE = 40;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };
const NONE: number[] = [];

/** One word of each set, the newest first. */
const wordsOfLatestSets = (judgments: Judgments, level: JudgmentLevel) =>
  judgments
    .rowsAt("sets", level)
    .filter((set) => judgments.membershipsOfSet(set.id).length)
    .reverse()
    .slice(0, PAGE)
    .flatMap((set) => judgments.membersOf(set.id).slice(0, 1).map(entryOf));

function Word({ entry }: { entry: EntryView }) {
  const t = useMessages(searchMessages);
  const { judgments } = useJudgments();
  const set = judgments.setsOfEntry(useLevel(), entry.id).at(-1);
  return (
    <>
      <span className="truncate text-[13px] text-muted">{entry.language}</span>
      <span className="truncate font-serif text-base">{entry.form}</span>
      <span className="truncate font-serif text-[15px]">{joinSenses(entry.senses)}</span>
      {set && (
        <span className="max-w-48 truncate text-[13px] text-accent">
          <Link2 className="mr-1 inline size-3.5" />
          {set.label || t.inSet(judgments.membersOf(set.id).length)}
        </span>
      )}
    </>
  );
}

interface Props {
  title: string;
  /** Entries that are not offered. */
  exclude?: number[];
  /** Offers only the words that are in a set, to choose that set by, and the newest sets until there is a search. */
  inSetsOnly?: boolean;
  onPick(entry: EntryView): void;
  onClose(): void;
}

/** Finds one word of the project. It is open for as long as it is rendered, and closes after a pick. */
export function WordPicker({ title, exclude = NONE, inSetsOnly, onPick, onClose }: Props) {
  const t = useMessages(searchMessages);
  const { cancel } = useMessages(common);
  const level = useLevel();
  const { judgments } = useJudgments();
  const languageOf = useEntryLanguages();
  const listId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState<EntryQuery>({ text: "" });
  const [language, setLanguage] = useState<number | null>(null);
  const [{ active, listed }, setPlace] = useState({ active: 0, listed: PAGE });
  const [entered, setEntered] = useState(false);
  const search = useEntrySearch(query);
  const found = useMemo(() => {
    const excluded = new Set(exclude);
    const isOffered = (id: number) =>
      !excluded.has(id) &&
      (!language || languageOf?.[id] === language) &&
      (!inSetsOnly || judgments.setsOfEntry(level, id).length > 0);
    return (search.ids ?? (inSetsOnly && !query.text ? wordsOfLatestSets(judgments, level) : NONE)).filter(isOffered);
  }, [search.ids, query.text, exclude, language, languageOf, inSetsOnly, judgments, level]);
  const shown = found.slice(0, listed);
  const entries = useEntries(shown);
  const chosen = entries.get(found[active]);

  const pick = (entry: EntryView) => {
    dialog.current?.close();
    onPick(entry);
    onClose();
  };
  const startOver = () => setPlace({ active: 0, listed: PAGE });
  useEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [listId, active]);
  // Enter may come before the answer to what was typed, and must not take a word of the answer before.
  useEffect(() => {
    if (!entered || search.pending || (found.length && !chosen)) return;
    setEntered(false);
    if (chosen) pick(chosen);
  });

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Enter") setEntered(true);
    else if (event.key === "Escape") dialog.current?.close();
    else if (event.key in STEPS) {
      const next = clamp(active + STEPS[event.key], 0, found.length - 1);
      setPlace({ active: next, listed: Math.max(listed, next + PAGE / 2) });
    } else return;
    event.preventDefault();
  }

  const hint = search.problem ? t.problems[search.problem] : search.ids ? t.noMatch : t.typeToFind;
  return (
    <Modal ref={dialog} aria-label={title} onClose={onClose} className="mx-auto mt-[10vh] h-[30rem] w-[52rem]">
      <header className="grid gap-2 border-rule border-b p-3">
        <h2 className="font-serif text-lg">{title}</h2>
        <div className="flex gap-2">
          <SearchBox
            className="flex-1"
            role="combobox"
            aria-expanded={shown.length > 0}
            aria-controls={listId}
            aria-activedescendant={chosen && `${listId}-${active}`}
            query={query}
            onChange={(next) => {
              setQuery(next);
              startOver();
            }}
            onKeyDown={onKeyDown}
          />
          <LanguageSelect
            value={language}
            onChange={(next) => {
              setLanguage(next);
              startOver();
            }}
          />
        </div>
        <ErrorNotice error={search.error} />
      </header>
      {!shown.length && <p className="m-auto font-serif text-base text-muted">{hint}</p>}
      <div
        id={listId}
        role="listbox"
        aria-label={t.words}
        hidden={!shown.length}
        tabIndex={-1}
        className="min-h-0 flex-1 overflow-y-auto"
        onScroll={nearEnd(() => setPlace({ active, listed: listed + PAGE }))}
      >
        {shown.map((id, i) => {
          const entry = entries.get(id);
          return (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the search box has the keys.
            <div
              key={id}
              id={`${listId}-${i}`}
              role="option"
              tabIndex={-1}
              aria-selected={i === active}
              onClick={() => entry && pick(entry)}
              className="grid h-8 cursor-pointer grid-cols-[7rem_13rem_1fr_auto] items-baseline gap-3 border-transparent border-l-3 px-3 leading-8 hover:bg-shade aria-selected:border-accent aria-selected:bg-accent-wash"
            >
              {entry ? <Word entry={entry} /> : "…"}
            </div>
          );
        })}
      </div>
      <footer className="flex items-center gap-4 border-rule border-t px-3 py-2 text-[13px] text-muted">
        <output className="mr-auto">{search.ids && t.found(found.length)}</output>
        {t.pickerKeys}
        <Button small onClick={() => dialog.current?.close()}>
          {cancel}
        </Button>
      </footer>
    </Modal>
  );
}
