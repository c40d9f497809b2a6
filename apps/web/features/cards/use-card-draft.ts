import { among, type Member } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";
import { deepEqual } from "fast-equals";
import { useState } from "react";
import { toggled } from "@/ui/toggled";
import { type Mark, type Marking, marked } from "./marks";

/** Each card's drafts, oldest first, by its key. They wait while the person looks at other cards. */
export type Drafts<Draft> = Map<string, Draft[]>;

interface Shown {
  members: Member[];
  markOf(member: Member): Mark;
}

/**
 * What a person has done to a card before deciding on it, and the actions that every card has: one is false while it
 * cannot be done. `show` gives the card's words as a draft leaves them.
 */
export function useCardDraft<Draft extends Marking, Words extends Shown>(
  drafts: Drafts<Draft>,
  key: string,
  blank: Draft,
  show: (draft: Draft) => Words,
) {
  const [history, setHistory] = useState(drafts.get(key) ?? []);
  const latest = history.at(-1) ?? blank;
  const words = show(latest);
  const picked = among(latest.picked, words.members);
  const draft: Draft = { ...latest, picked };
  const isUntouched = deepEqual(draft, blank);

  function keep(next: Draft[]) {
    drafts.set(key, next);
    setHistory(next);
  }
  const change = (next: Draft) => keep([...history, next]);
  const setPicked = (members: Member[]) => change({ ...draft, picked: members });
  /** Giving words the mark that they all have takes it off. */
  const marking = (mark: ReturnType<Words["markOf"]> | MembershipStatus) =>
    picked.length > 0 &&
    (() => change(marked(draft, picked, picked.every((member) => words.markOf(member) === mark) ? "certain" : mark)));

  return {
    words,
    draft,
    isUntouched,
    change,
    setPicked,
    marking,
    pick: (member: Member) => setPicked(toggled(picked, member)),
    forget: () => keep([]),
    actions: {
      doubtful: marking("doubtful"),
      loan: marking("loan"),
      pickAll: () => setPicked(picked.length < words.members.length ? words.members : []),
      clear: !isUntouched && (() => (picked.length ? setPicked([]) : change(blank))),
      undo: history.length > 0 && (() => keep(history.slice(0, -1))),
    },
  };
}
