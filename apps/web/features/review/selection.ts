import type { Member } from "@etymon/judgments/member";
import { create } from "zustand";

interface Selection {
  /** The keys of the groups to merge. They stay selected across tabs and searches. */
  groups: string[];
  /** The words to split off, all of one group. */
  words: { group: string; members: Member[] } | null;
}

const toggled = <Item>(items: Item[], item: Item) =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];

const NOTHING: Selection = { groups: [], words: null };

export const useSelection = create<Selection>(() => NOTHING);

export const clearSelection = () => useSelection.setState(NOTHING);

export const toggleGroup = (key: string) => useSelection.setState(({ groups }) => ({ groups: toggled(groups, key) }));

export const toggleWord = (group: string, member: Member) =>
  useSelection.setState(({ words }) => ({
    words: { group, members: toggled(words?.group === group ? words.members : [], member) },
  }));
