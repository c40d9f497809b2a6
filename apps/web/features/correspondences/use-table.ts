import { SOUND_TYPES } from "@etymon/engine/patterns/chart-order";
import { WORD_POSITIONS } from "@etymon/engine/patterns/judged-sounds";
import type { Basis, TableQuestion } from "@etymon/server/evidence/questions";
import type { Table, TableAnswer } from "@etymon/server/evidence/tabulate";
import { useQuery } from "@tanstack/react-query";
import { parseAsBoolean, parseAsInteger, parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { useEffect } from "react";
import { post } from "@/http/api";
import { useEvidenceView } from "../evidence/use-evidence";
import { useLayerState } from "../layer/use-layer";
import { useLevel, useProject } from "../projects/use-project";

export const TABS = ["patterns", "pairs", "irregular", "judged"] as const;

const CHOICES = {
  tab: parseAsStringLiteral(TABS).withDefault("patterns"),
  proposals: parseAsBoolean.withDefault(false),
  position: parseAsStringLiteral(WORD_POSITIONS),
  type: parseAsStringLiteral(SOUND_TYPES),
  sound: parseAsString,
  order: parseAsStringLiteral(["sets", "sound"]).withDefault("sets"),
  rarer: parseAsBoolean.withDefault(false),
  first: parseAsInteger,
  second: parseAsInteger,
  language: parseAsInteger,
};

/** What the screen shows, as its address has it. `pair` is always two of the project's languages, if it has two. */
export function useChoices() {
  const [choices, choose] = useQueryStates(CHOICES);
  const ids = useProject().languages.map(({ id }) => id);
  const first = ids.find((id) => id === choices.first) ?? ids[0];
  const others = ids.filter((id) => id !== first);
  const pair: [number, number] = [first, others.find((id) => id === choices.second) ?? others[0]];
  return { ...choices, pair, choose };
}

/** Where tables are asked for, and of which level and run. Unlike other evidence, they can be of morphemes. */
export function useTableView() {
  const { path, key } = useEvidenceView();
  return { path, key, view: { level: useLevel(), runId: useProject().runId } };
}

type Asked<T extends Table> = { table: T } & Omit<Extract<TableQuestion, { table: T }>, keyof Basis>;

/** A table of the sets that the person has chosen to count. It follows the layer, with one request under way at a time. */
export function useTable<T extends Table>(asked: Asked<T>) {
  const { path, view, key } = useTableView();
  const { proposals } = useChoices();
  const question = { ...view, proposals, ...asked };
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: [...key, question],
    queryFn: ({ signal }) => post<TableAnswer<T>>(`${path}/tables`, question, signal),
    gcTime: 60_000,
    staleTime: Infinity,
  });
  const sequence = useLayerState((state) => state.sequence);
  const isBehind = data !== undefined && data.sequence < sequence && !isFetching && !error;
  useEffect(() => {
    if (isBehind) refetch();
  }, [isBehind, refetch]);
  return { data, error };
}
