import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { ArrowDownWideNarrow } from "lucide-react";
import { parseAsBoolean, useQueryState } from "nuqs";
import type { ReactNode } from "react";
import { Button } from "@/ui/button";
import { type Actions, byKey, COLUMN_KEYS, KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { Tag } from "@/ui/tag";
import { useKeys } from "@/ui/use-keys";
import { CARD_HEADER } from "../cards/look";
import type { Drafts } from "../cards/use-card-draft";
import { useRowKeys } from "../cards/use-row-keys";
import { useLanguageNames } from "../projects/use-language-names";
import { shortName, useProject } from "../projects/use-project";
import { messages as queueMessages } from "../queue/messages";
import { Referrals } from "../referrals/referrals";
import type { GroupIndex } from "../review/group-index";
import { useAlignedGroups } from "../review/use-aligned-words";
import { ConceptActions } from "./concept-actions";
import { ConceptGrid, type GridRow } from "./concept-grid";
import { ConceptNotes } from "./concept-notes";
import { messages } from "./messages";
import { layOut, type Sorting, UNSORTED } from "./sorting";
import { useSorting } from "./use-sorting";

interface Props {
  index: GroupIndex;
  concept: Concept;
  sortings: Drafts<Sorting>;
  onDecided(): void;
  /** Stands beside the title. */
  steps: ReactNode;
  /** Stands under a concept that changed by itself, on which nothing can be decided meanwhile. */
  interruption: ReactNode;
}

/** One concept's whole words, with all that can be done to them. */
export function ConceptCard({ index, concept, sortings, onDecided, steps, interruption }: Props) {
  const t = useMessages(messages);
  const queue = useMessages(queueMessages);
  const { languages } = useProject();
  const { placeOf } = useLanguageNames();
  const state = useSorting(index, concept, sortings, onDecided);
  const { columns, lone, members, handling } = state;

  const [isBySet, setBySet] = useQueryState("bySet", parseAsBoolean.withDefault(false));
  // Rows go by the columns as they came, so that a word keeps its place and its key when it is moved.
  const ranks = new Map(
    (isBySet ? layOut(index, concept.entries, UNSORTED).columns : []).flatMap(({ members }, column) =>
      members.map((member) => [member, column] as const),
    ),
  );
  const rank = ({ member, isGuest }: GridRow) => 2 * (ranks.get(member) ?? ranks.size) + Number(isGuest);

  const aligned = useAlignedGroups([...columns.map(({ members }) => members), ...lone.map((member) => [member])]);
  const place = ({ entry }: GridRow) => placeOf(entry.languageId);
  const rows = aligned
    ?.flatMap((words, column) =>
      words.map((word) => ({
        ...word,
        column: Math.min(column, columns.length),
        isGuest: !concept.entries.includes(word.entry.id),
      })),
    )
    .sort((a, b) => rank(a) - rank(b) || place(a) - place(b) || a.entry.id - b.entry.id);

  // Nothing is decided on words that are not yet on the screen.
  const isReady = rows && !interruption;
  const actions: Actions = isReady ? state.actions : {};
  const choices = columns
    .slice(0, COLUMN_KEYS.length)
    .map((column, i) => [COLUMN_KEYS[i], isReady && (() => handling?.choose(column.key, column.members))]);
  useKeys({ ...byKey(KEYS, actions), ...Object.fromEntries(choices) });
  const cursor = useRowKeys(isReady && rows, handling?.pick);

  const present = new Set(rows?.flatMap(({ entry, isGuest }) => (isGuest ? [] : entry.languageId)));
  const absent = languages.filter(({ id, leftOut }) => !leftOut && !present.has(id));
  const absence = t.absent(absent.map(shortName).join(", "));
  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-1 px-4 pb-1">
        <article aria-label={t.card} data-key={concept.name} className={`${PANEL} flex min-h-28 flex-col`}>
          <header className={CARD_HEADER}>
            <div className="flex min-w-0 flex-1 items-baseline gap-3">
              <h2 className="truncate font-serif text-xl">‘{concept.name}’</h2>
              {rows && (
                <p className="shrink-0 text-muted">{queue.languages(present.size, present.size + absent.length)}</p>
              )}
              {state.isDone && <Tag tone="accent">{queue.statuses.accepted}</Tag>}
            </div>
            <Button
              small
              tone="quiet"
              aria-pressed={isBySet}
              className="aria-pressed:bg-accent-wash aria-pressed:text-ink"
              onClick={() => setBySet(!isBySet)}
            >
              <ArrowDownWideNarrow /> {t.bySet}
            </Button>
            {steps}
          </header>
          <Referrals members={members} className="border-rule border-b px-4 py-1.5" />
          {rows && <ConceptGrid index={index} state={state} rows={rows} cursor={cursor} />}
        </article>
        <ConceptNotes
          members={concept.entries}
          inQuestion={state.sorting.picked.length ? state.sorting.picked : members}
          onReferred={(state.sorting.picked.length > 0 && state.actions.clear) || undefined}
          commentKey={KEYS.comment}
          isPaused={!isReady}
        >
          {rows && absent.length > 0 && <span title={absence}>{absence}</span>}
        </ConceptNotes>
        {interruption}
      </div>
      {handling && <ConceptActions state={state} actions={actions} />}
    </>
  );
}
