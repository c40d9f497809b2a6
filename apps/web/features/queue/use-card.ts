import { type Command, stepsOf } from "@etymon/judgments/command";
import { among, type Member, without } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import { useState } from "react";
import { toggled } from "@/ui/toggled";
import { useCommentDraft } from "../comments/use-comment-draft";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { canReject, type Group } from "../review/groups";
import { acceptance, outcomeOf } from "./acceptance";
import { BLANK, type CardDraft, cardWords, MAX_PARTS, type Mark, marked, setAside, toggleAdded } from "./card-draft";

/** Each card's drafts, oldest first, by its group's key. They wait while the person looks at other cards. */
export type Drafts = Map<string, CardDraft[]>;

export type CardState = ReturnType<typeof useCard>;

/** A card's words and draft, and what can be done with them: an action is false while it cannot. */
export function useCard(index: GroupIndex, group: Group, drafts: Drafts, onDecided: () => void) {
  const layer = useLayer();
  const canJudge = useCanJudge();
  const [history, setHistory] = useState(drafts.get(group.key) ?? []);
  const latest = history.at(-1) ?? BLANK;
  const card = cardWords(index, group, latest);
  const picked = among(latest.picked, card.members);
  const draft = { ...latest, picked };
  const { level } = index;
  const subject = { level, members: group.members, setId: group.status === "accepted" ? group.key : null };
  const comment = useCommentDraft(subject);

  function keep(next: CardDraft[]) {
    drafts.set(group.key, next);
    setHistory(next);
  }
  const change = (next: CardDraft) => keep([...history, next]);
  function decide(command: Command | null) {
    // The card is about to go, and a comment that was typed on it could not be found again.
    comment.send();
    if (command && !layer.give(command)) return;
    keep([]);
    onDecided();
  }
  const accepting = (final: CardDraft) => {
    const words = cardWords(index, group, final);
    return outcomeOf(words, final).isPossible && (() => decide(acceptance(index, words, final)));
  };
  /** Giving words the mark that they all have takes it off. */
  const marking = (mark: Mark) =>
    picked.length > 0 &&
    (() => change(marked(draft, picked, picked.every((member) => card.markOf(member) === mark) ? "certain" : mark)));

  const isUntouched = !picked.length && !draft.added.length && !draft.marks.size && !draft.parts.length;
  const canSplit = picked.length > 0 && picked.length < card.members.length && draft.parts.length < MAX_PARTS;
  const withoutPicked = marked(draft, picked, "dropped");
  const isReferred = index.judgments.referralsOn(level, group.members).length > 0;
  const confirm = isReferred ? () => decide({ type: "settle", level, members: group.members }) : onDecided;
  const actions = {
    accept: group.status === "accepted" && isUntouched ? confirm : accepting(withoutPicked),
    reject: picked.length
      ? marking("dropped")
      : canReject(group) && (() => decide({ type: "reject", level, members: group.members })),
    unsure:
      isWaiting(group.status) &&
      (group.status === "open" ? () => decide({ type: "unsure", level, members: group.members }) : onDecided),
    split: canSplit && accepting(setAside(draft)),
    setAside: canSplit && (() => change(setAside(draft))),
    doubtful: marking("doubtful"),
    loan: marking("loan"),
    compare: marking("compare"),
    pickAll: () => change({ ...draft, picked: picked.length < card.members.length ? card.members : [] }),
    clear: !isUntouched && (() => change(picked.length ? { ...draft, picked: [] } : BLANK)),
    undo: history.length > 0 && (() => keep(history.slice(0, -1))),
  };

  const outcome = outcomeOf(cardWords(index, group, withoutPicked), withoutPicked);
  /** Accepts the card as it stands, and gives its one set a protoform. */
  function acceptAs(protoform: string) {
    const accept = acceptance(index, cardWords(index, group, withoutPicked), withoutPicked);
    const set = { level, member: outcome.parts[0].claimed[0] };
    decide({ type: "batch", steps: [...(accept ? stepsOf(accept) : []), { type: "annotate", set, protoform }] });
  }

  return {
    card,
    subject,
    draft,
    outcome,
    acceptAs: canJudge && outcome.isPossible && acceptAs,
    actions: (canJudge ? actions : {}) as Partial<typeof actions>,
    pick: canJudge ? (member: Member) => change({ ...draft, picked: toggled(picked, member) }) : undefined,
    /** Picks them all, or none if all are picked. */
    pickAlike(members: Member[]) {
      const missing = without(members, picked);
      change({ ...draft, picked: missing.length ? [...picked, ...missing] : without(picked, members) });
    },
    add: canJudge ? (members: Member[]) => change(toggleAdded(draft, members)) : undefined,
  };
}
