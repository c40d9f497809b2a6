import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf } from "@etymon/judgments/member";
import type { Listing } from "@etymon/server/lexicon/list-entries";
import type { EntryQuery } from "@etymon/server/lexicon/search-entries";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { post } from "@/http/api";
import { useStoredCorrections } from "../entries/use-entries";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { useEntrySearch } from "../entries/use-entry-search";
import { useJudgments } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { type LexiconView, STANDINGS } from "./lexicon-view";

function useServerListing(listing: Listing | null) {
  const { id, languages } = useProject();
  const corrections = useStoredCorrections();
  const { data, error } = useQuery({
    queryKey: ["listing", id, listing, languages, listing?.order && corrections],
    queryFn: () => post<number[]>(`/projects/${id}/entries/list`, listing ?? {}),
    enabled: listing !== null,
    placeholderData: (previous, query) =>
      JSON.stringify(query?.queryKey[2]) === JSON.stringify(listing) ? previous : undefined,
    staleTime: 60_000,
    gcTime: 60_000,
    structuralSharing: false,
  });
  return { ids: data, error, loading: listing !== null && !data };
}

function idsIn(languageOf: Int32Array): number[] {
  const ids = [];
  for (let id = 0; id < languageOf.length; id++) if (languageOf[id]) ids.push(id);
  return ids;
}

/** A 1 at each of these entry IDs. */
function maskOf(size: number, ...lists: Iterable<number>[]): Uint8Array {
  const mask = new Uint8Array(size);
  for (const ids of lists) for (const id of ids) mask[id] = 1;
  return mask;
}

/** By entry ID, the index in STANDINGS of where it stands; "free" is none of them, but all except "set". */
function standingsOf(index: GroupIndex, size: number): Uint8Array {
  const standings = new Uint8Array(size).fill(STANDINGS.indexOf("unmatched"));
  const { open, unsure, accepted } = index.groups();
  const alone = [{ members: index.judgments.loneMembers(index.level) }];
  const rising = [
    ["proposed", open],
    ["proposed", unsure],
    ["alone", alone],
    ["set", accepted],
  ] as const;
  for (const [standing, groups] of rising) {
    const code = STANDINGS.indexOf(standing);
    for (const { members } of groups) for (const member of members) standings[entryOf(member)] = code;
  }
  return standings;
}

const markedAsLoans = (judgments: Judgments) =>
  [...judgments.rows.memberships.values()].filter((row) => row.status === "loan").map((row) => entryOf(row.member));

/** The IDs of the entries that the Lexicon lists, in order. The last list stays while the next is being fetched. */
export function useListedEntries(index: GroupIndex | undefined, query: EntryQuery, view: LexiconView) {
  const { language, standing, mark, pos, sort, desc } = view;
  const { languages } = useProject();
  const languageOf = useEntryLanguages();
  const search = useEntrySearch(query);
  const ordered = useServerListing(sort && sort !== "language" ? { order: sort } : null);
  const loans = useServerListing(mark === "loan" ? { loans: true } : null);
  const ofPos = useServerListing(pos ? { partOfSpeech: pos } : null);

  const sorted = useMemo(() => {
    if (!languageOf) return undefined;
    let ids = ordered.ids ?? search.ids ?? idsIn(languageOf);
    for (const only of [ordered.ids && search.ids, ofPos.ids]) {
      const mask = only && maskOf(languageOf.length, only);
      if (mask) ids = ids.filter((id) => mask[id]);
    }
    if (language) ids = ids.filter((id) => languageOf[id] === language);
    if (sort === "language") {
      const byLanguage = new Map(languages.map(({ id }) => [id, [] as number[]]));
      for (const id of ids) byLanguage.get(languageOf[id])?.push(id);
      ids = ([] as number[]).concat(...byLanguage.values());
    }
    return sort && desc ? ids.toReversed() : ids;
  }, [languageOf, languages, ordered.ids, search.ids, ofPos.ids, language, sort, desc]);

  // Unless a filter looks at the judgments, an edit leaves the list alone.
  const current = useJudgments();
  const judged = standing || mark ? current : null;
  const indexIfNeeded = judged ? index : undefined;
  const filtered = useMemo(() => {
    if (!sorted || !languageOf || !judged) return sorted;
    if (!indexIfNeeded) return undefined;
    const { judgments } = judged;
    const standings = standing && standingsOf(indexIfNeeded, languageOf.length);
    const code = STANDINGS.indexOf(!standing || standing === "free" ? "set" : standing);
    const marked =
      mark === "loan"
        ? maskOf(languageOf.length, loans.ids ?? [], markedAsLoans(judgments), indexIfNeeded.loans)
        : mark && maskOf(languageOf.length, [...judgments.rows.corrections.keys()].map(Number));
    return sorted.filter(
      (id) => (!marked || marked[id]) && (!standings || (standings[id] === code) !== (standing === "free")),
    );
  }, [sorted, languageOf, judged, indexIfNeeded, standing, mark, loans.ids]);

  const loading = search.pending || ordered.loading || loans.loading || ofPos.loading || !filtered;
  // `listing` names what was asked for, so it stays the same when only an edit changes the list.
  const listing = JSON.stringify([search.answered, language, standing, mark, pos, sort, desc]);
  const isWhole = !(ordered.loading || loans.loading || ofPos.loading || (query.text.trim() && !search.ids));
  const [shown, setShown] = useState<{ ids?: number[]; listing: string }>({ listing });
  if (filtered && isWhole && filtered !== shown.ids) setShown({ ids: filtered, listing });
  const error = search.error ?? ordered.error ?? loans.error ?? ofPos.error;
  return { ...shown, loading: loading && !error, problem: search.problem, error };
}
