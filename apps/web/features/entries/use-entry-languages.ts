import type { EntryRange } from "@etymon/server/lexicon/list-entry-languages";
import { useQuery } from "@tanstack/react-query";
import { get } from "@/http/api";
import { useProject } from "../projects/use-project";

/** Each entry's language ID, indexed by the entry's ID, with 0 where there is no entry; undefined while it loads. */
export function useEntryLanguages(): Int32Array | undefined {
  const { id, languages } = useProject();
  return useQuery({
    queryKey: [
      "entry languages",
      id,
      languages
        .flatMap((language) =>
          language.dictionaries.map((each) => `${each.id} ${language.id} ${each.entries} ${each.edition}`),
        )
        .sort(),
    ],
    async queryFn() {
      const ranges = await get<EntryRange[]>(`/projects/${id}/entries/languages`);
      const languageOf = new Int32Array(1 + ranges.reduce((most, [, last]) => Math.max(most, last), 0));
      for (const [first, last, languageId] of ranges) languageOf.fill(languageId, first, last + 1);
      return languageOf;
    },
    staleTime: Number.POSITIVE_INFINITY,
    structuralSharing: false,
  }).data;
}
