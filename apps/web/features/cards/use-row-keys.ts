import type { Member } from "@etymon/judgments/member";
import { useEffect, useState } from "react";
import { KEYS, ROW_KEYS } from "@/ui/keys";
import { useKeys } from "@/ui/use-keys";

/** The ID of the element under a card's cursor, which is kept in view. */
export const CURSOR_ID = "card-cursor";

/** Lets digits, or arrows and Space, pick among rows, if there are any. Gives the row that the arrows have reached. */
export function useRowKeys(rows: { member: Member }[] | false | undefined, pick?: (member: Member) => void) {
  const [cursor, setCursor] = useState<number | null>(null);
  useEffect(() => {
    if (cursor !== null) document.getElementById(CURSOR_ID)?.scrollIntoView({ block: "nearest" });
  }, [cursor]);
  const picking = (row: number | null) => rows && row !== null && row < rows.length && (() => pick?.(rows[row].member));
  useKeys({
    ...Object.fromEntries(ROW_KEYS.map((key, row) => [key, picking(row)])),
    [KEYS.pickHere]: picking(cursor),
    [KEYS.down]: rows && (() => setCursor(((cursor ?? -1) + 1) % rows.length)),
    [KEYS.up]: rows && (() => setCursor(((cursor ?? 0) + rows.length - 1) % rows.length)),
  });
  return cursor;
}
