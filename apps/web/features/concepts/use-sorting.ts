import type { Command, Step } from "@etymon/judgments/command";
import type { Member } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";
import { isWaiting } from "@etymon/judgments/standing";
import type { Concept } from "@etymon/server/lexicon/list-concepts";
import { useState } from "react";
import { toggled } from "@/ui/toggled";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import {
  ALONE,
  acceptance,
  isSettled,
  layOut,
  marked,
  moved,
  movedToNewColumn,
  type Sorting,
  statusOf,
  UNSORTED,
} from "./sorting";

/** Each concept's sortings, oldest first, by its name. They wait while the person looks at other concepts. */
export type Sortings = Map<string, Sorting[]>;

export type SortingState = ReturnType<typeof useSorting>;

/** A concept's columns and what can be done with them: an action is false while it cannot. */
export function useSorting(index: GroupIndex, { name, entries }: Concept, kept: Sortings, onDecided: () => void) {
  const layer = useLayer();
  const canJudge = useCanJudge();
  const [history, setHistory] = useState(kept.get(name) ?? []);
  const latest = history.at(-1) ?? UNSORTED;
  const layout = layOut(index, entries, latest);
  const words = [...layout.columns.flatMap((column) => column.members), ...layout.lone];
  const picked = latest.picked.filter((member) => words.includes(member));
  const sorting = { ...latest, picked };

  function keep(next: Sorting[]) {
    kept.set(name, next);
    setHistory(next);
  }
  const change = (next: Sorting) => keep([...history, next]);
  function decide(command: Command | false) {
    if (command && !layer.give(command) && layer.store.getState().last?.refusal?.reason !== "nothing-to-do") return;
    keep([]);
    onDecided();
  }
  const withPicked = (next: () => Sorting) => picked.length > 0 && (() => change(next()));
  /** Giving words the mark that they all have takes it off. */
  const marking = (status: MembershipStatus) =>
    withPicked(() =>
      marked(sorting, picked, picked.every((m) => statusOf(index, sorting, m) === status) ? "certain" : status),
    );

  const groups = layout.columns.flatMap(({ group }) => group ?? []);
  const doubts = groups
    .filter(({ status }) => status === "open")
    .map(({ members }): Step => ({ type: "unsure", level: index.level, members }));
  const isUntouched = !picked.length && !sorting.moves.size && !sorting.marks.size;
  const isDone = isUntouched && isSettled(index, entries) && !groups.some(({ status }) => isWaiting(status));
  const actions = {
    accept: () => decide(!isDone && acceptance(index, entries, moved(sorting, picked, ALONE))),
    unsure: !isDone && (() => decide(doubts.length > 0 && { type: "batch", steps: doubts })),
    reject: withPicked(() => moved(sorting, picked, ALONE)),
    split: withPicked(() => movedToNewColumn(sorting, picked)),
    doubtful: marking("doubtful"),
    loan: marking("loan"),
    pickAll: () => change({ ...sorting, picked: picked.length < words.length ? words : [] }),
    clear: !isUntouched && (() => change(picked.length ? { ...sorting, picked: [] } : UNSORTED)),
    undo: history.length > 0 && (() => keep(history.slice(0, -1))),
  };
  const handling = {
    pick: (member: Member) => change({ ...sorting, picked: toggled(picked, member) }),
    /** Moves a word, with any that are picked. */
    move: (member: Member, key: string) => change(moved(sorting, [...picked, member], key)),
    /** A column's key brings the picked words to it. With none picked it picks its own, so two keys merge two sets. */
    choose: (key: string, members: Member[]) =>
      change(picked.length ? moved(sorting, picked, key) : { ...sorting, picked: members }),
  };
  return {
    ...layout,
    sorting,
    isDone,
    actions: (canJudge ? actions : {}) as Partial<typeof actions>,
    handling: canJudge ? handling : undefined,
  };
}
