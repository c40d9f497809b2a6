import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { useQueryState } from "nuqs";
import { useMemo, useState } from "react";
import { useWhereabouts } from "../layer/colleagues";
import { useClaims, useReplacement } from "../layer/use-claims";
import { useJudgments, useOnCommand } from "../layer/use-layer";
import type { GroupIndex } from "../review/group-index";
import { isSettled } from "./sorting";

const CONCEPTS_AHEAD = 3;

/** A person's way through the concepts. It starts at the first that is not settled, and the address keeps its place. */
export function useConceptWalk(index: GroupIndex, concepts: Concept[]) {
  const isOpen = ({ entries }: Concept) => !isSettled(index, entries);
  const claims = useClaims(true);
  const isFree = ({ entries }: Concept) => claims.isFree(entries);
  const [first] = useState(() => (concepts.find((one) => isOpen(one) && isFree(one)) ?? concepts.find(isOpen))?.name);
  const [name, setName] = useQueryState("concept");
  /** Set while the walk, and not the person, has chosen the concept, which then gives way if a colleague has it. */
  const [dealt, setDealt] = useState(name ? undefined : first);
  const position = Math.max(
    0,
    concepts.findIndex((each) => each.name === (name ?? first)),
  );
  const concept = concepts[position];
  function goTo({ name }: Concept, isDealt = false) {
    setDealt(isDealt ? name : undefined);
    setName(name);
  }
  const open = (to: Concept | undefined) => to && (() => goTo(to));
  const openAhead = () => [...concepts.slice(position + 1), ...concepts.slice(0, position)].filter(isOpen);

  useOnCommand(({ reverted }) => {
    const isTouched = ({ entries }: Concept) => entries.some((entry) => reverted?.has(entry));
    if (reverted && !isTouched(concept)) open(concepts.find(isTouched))?.();
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: what is open changes with the judgments.
  const waiting = useMemo(openAhead, [index, concepts, position, useJudgments()]);
  const free = waiting.filter(isFree);
  /** After a decision: to the next concept that waits and that no colleague has, or else simply to the next. */
  function advance() {
    const to = openAhead().find(isFree);
    goTo(to ?? concepts[position + 1] ?? concept, to !== undefined);
  }
  const wasReplaced = useReplacement(dealt === concept.name && !isFree(concept) && free.length > 0, advance);
  const wanted = [concept, ...free.slice(0, CONCEPTS_AHEAD)].map(({ entries }) => entries);
  useWhereabouts(concept.entries, wanted);
  return {
    concept,
    open,
    settled: concepts.length - waiting.length - Number(isOpen(concept)),
    ahead: [...free.slice(0, CONCEPTS_AHEAD), ...concepts.slice(position + 1, position + 2)],
    skip: open(concepts[position + 1]),
    back: open(concepts[position - 1]),
    advance,
    wasReplaced,
  };
}
