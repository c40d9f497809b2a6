import type { Project } from "@etymon/server/projects/get-project";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { createEntryCache } from "./entry-cache";

/** All entries that were fetched are dropped when a language is renamed, a dictionary moves or changes, or a seat is taken or left. */
export function useNewEntryCache({ id, layerId, languages }: Project) {
  const queries = useQueryClient();
  const naming = languages
    .flatMap(({ name, dictionaries }) =>
      dictionaries.map((dictionary) => `${dictionary.id} ${dictionary.edition} ${dictionary.profile} ${name}`),
    )
    .sort()
    .join("\n");
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new naming is what calls for a new cache.
  const cache = useMemo(() => createEntryCache(id, languages), [id, layerId, naming]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: other screens' answers hold entries too.
  useEffect(() => () => queries.removeQueries({ type: "inactive" }), [queries, layerId, naming]);
  return cache;
}
