"use client";

import { useRouter } from "next/navigation";
import { Button } from "@/ui/button";
import { KeyButton } from "@/ui/key-button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { searchMessages } from "../entries/messages";
import { SearchBox } from "../entries/search-box";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { useQueryInUrl } from "../entries/use-entry-search";
import { ImportLink } from "../import/import-link";
import { WithLayer } from "../layer/layer-provider";
import { useProject } from "../projects/use-project";
import { addressOf } from "../review/groups";
import { useGroupIndex } from "../review/use-groups";
import { EntryDetails } from "./entry-details";
import { LexiconFilters } from "./lexicon-filters";
import { LexiconTable } from "./lexicon-table";
import { useLexiconView } from "./lexicon-view";
import { messages } from "./messages";
import { SelectionBar } from "./selection-bar";
import { useLexiconCursor } from "./use-lexicon-cursor";
import { useListedEntries } from "./use-listed-entries";

const NONE: number[] = [];

function Lexicon() {
  const t = useMessages(messages);
  const { loading: loadingText } = useMessages(common);
  const { problems } = useMessages(searchMessages);
  const project = useProject();
  const router = useRouter();
  const index = useGroupIndex();
  const [query, setQuery] = useQueryInUrl();
  const [view, setView] = useLexiconView();
  const { ids, listing, loading, problem, error } = useListedEntries(index, query, view);
  const cursor = useLexiconCursor(ids ?? NONE, listing);
  const [group] =
    cursor.id && index ? index.membersOfEntry(cursor.id).flatMap((member) => index.groupOf(member) ?? []) : [];
  const toggleDetails = () => setView({ details: !view.details });
  useKeys({ I: toggleDetails, Enter: group && (() => router.push(addressOf(project.id, group))) });
  function showAll() {
    setQuery({ text: "" });
    setView({ language: null, standing: null, mark: null, pos: null });
  }

  return (
    <main className="flex min-h-0 flex-1 flex-col">
      <div className="flex items-center gap-2 px-4 py-2">
        <SearchBox query={query} onChange={setQuery} />
        <LexiconFilters />
        <output aria-busy={loading} className="ml-auto whitespace-nowrap text-muted tabular-nums">
          {ids && t.entries(ids.length)}
        </output>
        <KeyButton name="I" action={toggleDetails} aria-expanded={view.details}>
          {t.details}
        </KeyButton>
      </div>
      <div className="px-4 pb-2 empty:hidden">
        <ErrorNotice error={error} />
      </div>
      <div className="flex min-h-0 flex-1">
        <div className="flex min-w-0 flex-1 flex-col">
          {ids?.length ? (
            <LexiconTable key={listing} ids={ids} cursor={cursor} />
          ) : (
            <EmptyState text={problem ? problems[problem] : ids ? t.noMatch : error ? "" : loadingText}>
              {(ids || error) && <Button onClick={showAll}>{t.clearFilters}</Button>}
            </EmptyState>
          )}
        </div>
        {view.details && cursor.id && (
          <aside aria-label={t.details} className="w-80 shrink-0 overflow-y-auto border-rule border-t border-l p-4">
            <EntryDetails id={cursor.id} />
          </aside>
        )}
      </div>
      <SelectionBar cursor={cursor} />
    </main>
  );
}

export function LexiconScreen() {
  const t = useMessages(messages);
  const { languages } = useProject();
  // Fetched beside the layer, and not after it.
  useEntryLanguages();
  if (!languages.length) {
    return (
      <main>
        <EmptyState text={t.noEntries}>
          <ImportLink />
        </EmptyState>
      </main>
    );
  }
  return (
    <WithLayer>
      <Lexicon />
    </WithLayer>
  );
}
