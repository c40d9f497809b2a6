import type { Command, Step } from "@etymon/judgments/command";
import type { Member } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { type Drafts, useCardDraft } from "../cards/use-card-draft";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import {
  ALONE,
  acceptance,
  isSettled,
  layOut,
  moved,
  movedToNewColumn,
  type Sorting,
  statusOf,
  UNSORTED,
} from "./sorting";

export type SortingState = ReturnType<typeof useSorting>;

/** A concept's columns and what can be done with them: an action is false while it cannot. */
export function useSorting(
  index: GroupIndex,
  { name, entries }: Concept,
  kept: Drafts<Sorting>,
  onDecided: () => void,
) {
  const layer = useLayer();
  const canJudge = useCanJudge();
  const editing = useCardDraft(kept, name, UNSORTED, (sorting) => {
    const { columns, lone } = layOut(index, entries, sorting);
    const members = [...columns.flatMap((column) => column.members), ...lone];
    return { columns, lone, members, markOf: (member: Member) => statusOf(index, sorting, member) };
  });
  const { words, draft: sorting, isUntouched, change } = editing;
  const { picked } = sorting;

  function decide(command: Command | false) {
    if (command && !layer.give(command) && layer.store.getState().last?.refusal?.reason !== "nothing-to-do") return;
    editing.forget();
    onDecided();
  }
  const withPicked = (next: () => Sorting) => picked.length > 0 && (() => change(next()));

  const groups = words.columns.flatMap(({ group }) => group ?? []);
  const doubts = groups
    .filter(({ status }) => status === "open")
    .map(({ members }): Step => ({ type: "unsure", level: index.level, members }));
  const isDone = isUntouched && isSettled(index, entries) && !groups.some(({ status }) => isWaiting(status));
  const actions = {
    ...editing.actions,
    accept: () => decide(!isDone && acceptance(index, entries, moved(sorting, picked, ALONE))),
    unsure: !isDone && (() => decide(doubts.length > 0 && { type: "batch", steps: doubts })),
    reject: withPicked(() => moved(sorting, picked, ALONE)),
    split: withPicked(() => movedToNewColumn(sorting, picked)),
  };
  const handling = {
    pick: editing.pick,
    /** Moves a word, with any that are picked. */
    move: (member: Member, key: string) => change(moved(sorting, [...picked, member], key)),
    /** A column's key brings the picked words to it. With none picked it picks its own, so two keys merge two sets. */
    choose: (key: string, members: Member[]) =>
      change(picked.length ? moved(sorting, picked, key) : { ...sorting, picked: members }),
  };
  return {
    ...words,
    sorting,
    isDone,
    actions: (canJudge ? actions : {}) as Partial<typeof actions>,
    handling: canJudge ? handling : undefined,
  };
}
