// What a person has done to a card before deciding on it. None of it is a judgment until then.

import { type Member, without } from "@etymon/judgments/member";
import { withTheirSets } from "@etymon/judgments/standing";
import type { Mark, Marking } from "../cards/marks";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";
import { type ListedWords, listWords } from "../review/listed-words";

export interface CardDraft extends Marking {
  /** Near misses, words found by search, and the words of groups to merge with. */
  added: Member[];
  /** Each is to become a set of its own. */
  parts: Member[][];
}

export const BLANK: CardDraft = { picked: [], added: [], marks: new Map(), parts: [] };

/** Every two parts take a step of one command, which has room for a hundred. */
export const MAX_PARTS = 7;

/** Adds the words, or takes them off again if they have all been added. */
export function toggleAdded(draft: CardDraft, members: Member[]): CardDraft {
  const missing = without(members, draft.added);
  if (missing.length) return { ...draft, added: [...draft.added, ...missing] };
  return {
    picked: without(draft.picked, members),
    added: without(draft.added, members),
    marks: new Map([...draft.marks].filter(([member]) => !members.includes(member))),
    parts: draft.parts.map((part) => without(part, members)).filter((part) => part.length > 0),
  };
}

/** Makes a part of the picked words. If they are one already, they go back to the rest. */
export function setAside(draft: CardDraft): CardDraft {
  const { picked } = draft;
  const others = draft.parts.map((part) => without(part, picked)).filter((part) => part.length > 0);
  const isPart = draft.parts.some((part) => part.length === picked.length && !without(part, picked).length);
  return { ...draft, picked: [], parts: isPart || !picked.length ? others : [...others, picked] };
}

export interface CardWords extends ListedWords {
  /** Added words that would leave an accepted set, of which the rest is not on the card. */
  strays: Member[];
  markOf(member: Member): Mark;
}

/** The words on a card: all that accepting it would put in one set, and those listed for comparison. */
export function cardWords(index: GroupIndex, group: Group, draft: CardDraft): CardWords {
  const { judgments, level } = index;
  const own = withTheirSets(judgments, level, group.members);
  const all = [...own, ...draft.added];
  const strays = draft.added.filter((member) => without(withTheirSets(judgments, level, [member]), all).length > 0);
  const listed = listWords(index, {
    members: without(all, strays),
    status: group.status === "overruled" ? "overruled" : "open",
  });
  return {
    ...listed,
    members: [...new Set([...listed.members, ...strays])],
    strays,
    markOf: (member) => draft.marks.get(member) ?? listed.statuses.get(member) ?? "certain",
  };
}
