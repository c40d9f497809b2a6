import { type Column, lineUp } from "@etymon/judgments/agreement/line-up";
import type { Opinion } from "@etymon/judgments/agreement/opinion";
import { asOpinion, overrules } from "@etymon/judgments/agreement/precedent";
import type { Ruling, Settlement } from "@etymon/judgments/agreement/settlement";
import type { Member } from "@etymon/judgments/member";
import type { MembershipStatus } from "@etymon/judgments/rows";
import type { Dispute } from "@etymon/server/adjudication/list-disputes";
import { useState } from "react";
import { toggled } from "@/ui/toggled";
import { commonGround, completed, editsOf, opinionOf } from "./result";

interface Draft {
  result: Column;
  picked: Member[];
  /** Found by search. Their rows follow all others. */
  added: Member[];
}

const NOTHING: Opinion = { sets: [], leftOut: [] };

/** The rows of a dispute, with a column for each voice, for the precedent and for the settlement, if there are those. */
export function lineUpDispute({ members, voices, precedent, settlement }: Dispute) {
  const rulings = [...voices.map(({ answer }) => answer), precedent && asOpinion(precedent), settlement?.ruling];
  const opinions = rulings.map((one) => (typeof one === "object" ? one : null));
  const lined = lineUp(
    members,
    opinions.map((one) => one ?? NOTHING),
  );
  const columns = lined.columns.map((column, i) => (opinions[i] ? column : undefined));
  const [before, settled] = columns.splice(voices.length);
  return { rows: lined.rows, columns, before, settled };
}

export type DisputeState = ReturnType<typeof useDispute>;

/** A dispute's columns and the curator's draft, and what can be done with them: an action is false while it cannot. */
export function useDispute(dispute: Dispute, onSettle: (settlement: Settlement) => void) {
  const { precedent } = dispute;
  const { rows: shown, columns, before, settled } = lineUpDispute(dispute);
  const given = columns.filter((column) => column !== undefined);
  const asProposed = shown.map((member) =>
    dispute.members.includes(member) ? { member, status: "certain" as const, set: 0 } : undefined,
  );
  const start = settled ?? (given.length ? commonGround(shown, given) : asProposed);
  const [history, setHistory] = useState<Draft[]>([]);
  const draft = history.at(-1) ?? { result: completed(start, shown, before), picked: [], added: [] };
  const { result, picked, added } = draft;
  const rows = [...shown, ...added];

  const change = (next: Partial<Draft>) => setHistory([...history, { ...draft, picked: [], ...next }]);
  const isOverruling = (column: Column) => precedent !== null && overrules(opinionOf(column), precedent);
  const rule = (ruling: Ruling) => () => onSettle({ ruling, overruled: null });
  const accept = (column: Column) =>
    onSettle({ ruling: opinionOf(column), overruled: isOverruling(column) ? precedent : null });
  /** What goes against the precedent is first shown as the result. */
  const take = (column: Column) => (isOverruling(column) ? change({ result: column }) : accept(column));

  const edits = editsOf(
    result,
    rows,
    picked.map((member) => rows.indexOf(member)),
  );
  const editing = (edit: () => Column) => picked.length > 0 && (() => change({ result: edit() }));
  const marking = (status: MembershipStatus) => editing(() => edits.mark(status));
  return {
    rows,
    columns,
    before,
    result,
    picked,
    isOverruling: isOverruling(result),
    pick: (member: Member) => change({ picked: toggled(picked, member) }),
    add: (member: Member) =>
      change({ added: [...added, member], result: editsOf(result, [...rows, member], [rows.length]).join() }),
    /** By the voices' indexes. */
    takes: columns.map((column) => (column ? () => take(completed(column, rows, before)) : rule("unsure"))),
    copies: columns.map((column) => column && (() => change({ result: completed(column, rows, before) }))),
    withhold: rule("withheld"),
    undo: history.length > 0 && (() => setHistory(history.slice(0, -1))),
    actions: {
      accept: () => (picked.length ? take(edits.leaveOut()) : accept(result)),
      reject: editing(edits.leaveOut) || (() => take(editsOf(result, rows, [...rows.keys()]).leaveOut())),
      unsure: rule("unsure"),
      join: editing(edits.join),
      split: editing(edits.split),
      doubtful: marking("doubtful"),
      loan: marking("loan"),
      compare: marking("compare"),
      clear: history.length > 0 && (() => (picked.length ? change({}) : setHistory([]))),
    },
  };
}
