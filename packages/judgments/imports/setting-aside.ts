// What becomes of judgments when their words leave the project, and when they come back.
import { emptyLoneSets, enrol } from "../commands/steps";
import { type Diff, invert } from "../diff";
import { type Draft, drafted } from "../draft";
import type { Judgments } from "../judgments";
import { entryOf, overlap } from "../member";
import type { Membership } from "../rows";

function drafting(judgments: Judgments, write: (draft: Draft) => void): Diff {
  return drafted(judgments, (draft) => {
    write(draft);
    emptyLoneSets(draft);
  });
}

/**
 * Takes these entries out of their sets, and withdraws the verdicts and referrals on groups that held them. Separations, comments
 * and the sets' own rows stay: they also speak of other words. The judgments on sounds that were `imported` with the
 * entries go too, unless someone has changed them since.
 */
export function setAside(judgments: Judgments, entries: ReadonlySet<number>, imported: Diff = []): Diff {
  const isLeaving = (member: Membership["member"]) => entries.has(entryOf(member));
  const memberships = [...judgments.rows.memberships.values()].filter(({ member }) => isLeaving(member));
  const verdicts = [...judgments.rows.verdicts.values()].filter(({ members }) => members.some(isLeaving));
  const referrals = [...judgments.rows.referrals.values()].filter(({ members }) => members.some(isLeaving));
  const flags = [...judgments.rows.flags.values()].filter(({ entry }) => entries.has(entry));
  return drafting(judgments, (draft) => {
    for (const { id } of referrals) draft.remove("referrals", id);
    for (const { id } of flags) draft.remove("flags", id);
    for (const { id } of memberships) draft.remove("memberships", id);
    for (const { id } of verdicts) draft.remove("verdicts", id);
    for (const { table, id, after } of imported) {
      if (table === "alternations") draft.remove(table, id);
      if (table !== "correspondences") continue;
      const now = judgments.rows.correspondences.get(id);
      if (now?.verdict === after?.verdict && now?.protoSound === after?.protoSound) draft.remove(table, id);
    }
  });
}

function canRejoin(judgments: Judgments, { setId, member, status }: Membership): boolean {
  const level = judgments.rows.sets.get(setId)?.level;
  if (!level || judgments.statusIn(setId, member)) return false;
  if (status === "compare") return true;
  const isClaimed = judgments
    .membershipsOfEntry(entryOf(member))
    .some(
      (row) =>
        row.status !== "compare" && judgments.rows.sets.get(row.setId)?.level === level && overlap(row.member, member),
    );
  return !isClaimed && !judgments.separationsWithin(level, [...judgments.membersOf(setId), member]).length;
}

/** Brings back what `setAside` took, following merges. Where people have since judged otherwise, their word stands. */
export function bringBack(judgments: Judgments, setAside: Diff): Diff {
  return drafting(judgments, (draft) => {
    for (const { table, after } of invert(setAside)) {
      if (table === "verdicts" && after && !judgments.verdictsOn(after.level, after.members).length) {
        draft.put("verdicts", after);
      }
      if (table === "correspondences" && after && !judgments.judgmentsOf(after).length) draft.put(table, after);
      if ((table === "flags" || table === "referrals" || table === "alternations") && after) draft.put(table, after);
      if (table !== "memberships" || !after) continue;
      const setId = judgments.resolve(after.setId)?.id ?? after.setId;
      if (canRejoin(judgments, { ...after, setId })) enrol(draft, setId, after.member, after.status);
    }
  });
}
