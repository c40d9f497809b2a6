import { type Command, stepsOf } from "@etymon/judgments/command";
import { type Member, without } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import { marked } from "../cards/marks";
import { type Drafts, useCardDraft } from "../cards/use-card-draft";
import { useCommentDraft } from "../comments/use-comment-draft";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { canReject, type Group } from "../review/groups";
import { acceptance, outcomeOf } from "./acceptance";
import { BLANK, type CardDraft, cardWords, MAX_PARTS, setAside, toggleAdded } from "./card-draft";

export type CardState = ReturnType<typeof useCard>;

/** A card's words and draft, and what can be done with them: an action is false while it cannot. */
export function useCard(index: GroupIndex, group: Group, drafts: Drafts<CardDraft>, onDecided: () => void) {
  const layer = useLayer();
  const canJudge = useCanJudge();
  const editing = useCardDraft(drafts, group.key, BLANK, (draft) => cardWords(index, group, draft));
  const { words: card, draft, isUntouched, change, marking } = editing;
  const { picked } = draft;
  const { level } = index;
  const subject = { level, members: group.members, setId: group.status === "accepted" ? group.key : null };
  const comment = useCommentDraft(subject);

  function decide(command: Command | null) {
    // The card is about to go, and a comment that was typed on it could not be found again.
    comment.send();
    if (command && !layer.give(command)) return;
    editing.forget();
    onDecided();
  }
  const accepting = (final: CardDraft) => {
    const words = cardWords(index, group, final);
    return outcomeOf(words, final).isPossible && (() => decide(acceptance(index, words, final)));
  };

  const canSplit = picked.length > 0 && picked.length < card.members.length && draft.parts.length < MAX_PARTS;
  const withoutPicked = marked(draft, picked, "dropped");
  const isReferred = index.judgments.referralsOn(level, group.members).length > 0;
  const confirm = isReferred ? () => decide({ type: "settle", level, members: group.members }) : onDecided;
  const actions = {
    ...editing.actions,
    accept: group.status === "accepted" && isUntouched ? confirm : accepting(withoutPicked),
    reject: picked.length
      ? marking("dropped")
      : canReject(group) && (() => decide({ type: "reject", level, members: group.members })),
    unsure:
      isWaiting(group.status) &&
      (group.status === "open" ? () => decide({ type: "unsure", level, members: group.members }) : onDecided),
    split: canSplit && accepting(setAside(draft)),
    setAside: canSplit && (() => change(setAside(draft))),
    compare: marking("compare"),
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
    pick: canJudge ? editing.pick : undefined,
    /** Picks them all, or none if all are picked. */
    pickAlike(members: Member[]) {
      const missing = without(members, picked);
      editing.setPicked(missing.length ? [...picked, ...missing] : without(picked, members));
    },
    add: canJudge ? (members: Member[]) => change(toggleAdded(draft, members)) : undefined,
  };
}
