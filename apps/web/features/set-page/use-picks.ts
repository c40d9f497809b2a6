import type { Member } from "@etymon/judgments/member";
import { useState } from "react";
import { ROW_KEYS } from "@/ui/keys";
import { toggled } from "@/ui/toggled";
import { useKeys } from "@/ui/use-keys";
import { useCanJudge } from "../projects/use-project";
import type { OpenSet } from "./use-open-set";

export type Picks = ReturnType<typeof usePicks>;

/** The words that are picked, all in one of the sets on screen. The number keys count through the sets in turn. */
export function usePicks(sets: OpenSet[]) {
  const canJudge = useCanJudge();
  const [picks, setPicks] = useState<{ setId: string; members: Member[] }>();
  const set = sets.find(({ id }) => id === picks?.setId);
  const members = picks?.members.filter((member) => set?.listed.includes(member)) ?? [];
  const toggle = (setId: string, member: Member) =>
    setPicks({ setId, members: toggled(setId === set?.id ? members : [], member) });

  const rows = sets
    .flatMap(({ id, words = [] }) => words.map(({ member }) => ({ setId: id, member })))
    .slice(0, ROW_KEYS.length);
  useKeys(
    Object.fromEntries(rows.map(({ setId, member }, i) => [ROW_KEYS[i], canJudge && (() => toggle(setId, member))])),
  );
  return {
    set: members.length ? set : undefined,
    members,
    toggle,
    clear: () => setPicks(undefined),
    keyOf: (setId: string, member: Member): string | undefined =>
      ROW_KEYS[rows.findIndex((row) => row.setId === setId && row.member === member)],
  };
}
