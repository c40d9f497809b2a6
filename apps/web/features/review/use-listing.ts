import type { EntryQuery } from "@etymon/server/lexicon/search-entries";
import { useQueryStates } from "nuqs";
import { useMemo } from "react";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { useEntrySearch } from "../entries/use-entry-search";
import type { GroupIndex } from "./group-index";
import { type Group, STATUSES, type Status } from "./groups";
import { orderOf, passes, queryOf, VIEW } from "./view";

export type Listing = ReturnType<typeof useListing>;

/** The groups that the URL's view lets through. */
export function useListing(index: GroupIndex) {
  const [view, setView] = useQueryStates(VIEW);
  const groups = index.groups();
  const searchBox = {
    query: { text: view.q, field: view.in, exact: view.exact },
    onChange: ({ text, field, exact }: EntryQuery) => setView({ q: text, in: field, exact }),
  };
  const search = useEntrySearch(searchBox.query);
  const matches = useMemo(() => search.ids && new Set(search.ids), [search.ids]);
  const languageOf = useEntryLanguages();
  const isLoading = (view.q.trim() !== "" && !matches) || (view.languages.length > 0 && !languageOf);
  const isFiltered = queryOf({ ...view, status: null, in: null, exact: null, sort: null, desc: null }) !== "";

  const { test, matching, shown } = useMemo(() => {
    const test = passes(view, matches, languageOf ?? []);
    const filtered = (all: Group[]) => (isLoading ? [] : isFiltered ? all.filter(test) : all);
    const matching = Object.fromEntries(STATUSES.map((status) => [status, filtered(groups[status])]));
    const listed = matching[view.status];
    return {
      test,
      matching: matching as Record<Status, Group[]>,
      shown: view.sort ? listed.toSorted(orderOf(view)) : listed,
    };
  }, [groups, view, matches, languageOf, isLoading, isFiltered]);

  return { view, search, searchBox, setView, query: queryOf(view), test, matching, shown, isFiltered, isLoading };
}
