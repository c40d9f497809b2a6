// What a re-import's changes to entries do to the rows that name those entries, or parts of them.
import type { Diff } from "@etymon/judgments/diff";
import { carryParts, type EntryChange, followEntries, namedParts } from "@etymon/judgments/imports/follow-entries";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { Transaction } from "../database/client";
import { insertRows } from "../database/insert-rows";
import { fromJson } from "../database/json";
import type { LockedLayer } from "../layers/append-change";
import { readAnchors, readAnchorTexts } from "../lexicon/read-anchors";

/** The changes with the revisions that these entries' parts are counted in now, and the text of any revision of theirs. */
async function anchored(tx: Transaction, projectId: string, changes: EntryChange[], inParts: number[]) {
  const anchors = await readAnchors(projectId, inParts, tx);
  return [
    changes.map((change) => ({ ...change, revision: anchors.get(change.entry)?.revision ?? change.revision })),
    await readAnchorTexts(tx, projectId, inParts),
  ] as const;
}

export async function followInLayer(tx: Transaction, layer: LockedLayer, changes: EntryChange[]): Promise<Diff> {
  const inParts = [...namedParts(layer.judgments).keys()];
  return followEntries(layer.judgments, ...(await anchored(tx, layer.projectId, changes, inParts)));
}

/** Sessions' items go on naming the same parts as the verdicts on them do. */
export async function followInSessions(tx: Transaction, projectId: string, changes: EntryChange[]): Promise<void> {
  const rows = await tx.sessionItem.findMany({ where: { session: { projectId, level: "morpheme" } } });
  const items = rows.map((row) => ({ ...row, members: fromJson<Member[]>(row.members) }));
  const inParts = new Set(
    items.flatMap(({ members }) => members.filter((one) => typeof one !== "number").map(entryOf)),
  );
  const rewritten = changes.filter(({ entry, after }) => after && inParts.has(entry));
  if (!rewritten.length) return;
  const [anchoredChanges, formOf] = await anchored(tx, projectId, rewritten, [...inParts]);
  const changeOf = new Map(anchoredChanges.map((change) => [change.entry, change]));
  function carried(member: Member): Member {
    const change = changeOf.get(entryOf(member));
    return (change && carryParts(new Set([member]), change, formOf)?.get(member)) ?? member;
  }
  const moved = items
    .filter(({ members }) => members.some((member) => changeOf.has(entryOf(member))))
    .map((item) => ({ ...item, members: item.members.map(carried) }));
  await insertRows(tx, "SessionItem", moved, { replacingOn: ["sessionId", "number"] });
}
