import type { Member } from "@etymon/judgments/member";
import { createContext, use } from "react";
import type { GroupIndex } from "./group-index";

/** What the cells of the table of sets share. */
export interface Selection {
  index: GroupIndex;
  /** The view's query string, which links to the queue carry along. */
  query: string;
  /** The keys of the selected groups. They stay selected across tabs and searches. */
  keys: string[];
  toggle(key: string): void;
  /** The words to split off, all of one group. */
  picked: { key: string; members: Member[] } | null;
  setPicked(picked: Selection["picked"]): void;
}

export const SelectionContext = createContext<Selection | null>(null);

export function useSelection(): Selection {
  const selection = use(SelectionContext);
  if (!selection) throw new Error("This component belongs within the table of sets.");
  return selection;
}
