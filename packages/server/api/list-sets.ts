// Sets and proposals as the API gives them: a page at a time, with their words, since a script holds no lexicon.
import { entryOf, type Member, partOf } from "@etymon/judgments/member";
import { WordParts } from "@etymon/judgments/parts/word-parts";
import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import { z } from "zod";
import { type Actor, requireRole } from "../access/require-role";
import { currentSharedLayer } from "../layers/layer-cache";
import { readAnchors } from "../lexicon/read-anchors";
import { readEntries } from "../lexicon/read-entries";
import { listProposals } from "../runs/list-proposals";

export const pageSchema = z.strictObject({
  offset: z.coerce.number().int().nonnegative().default(0),
  limit: z.coerce.number().int().min(1).max(1000).default(1000),
});
export const setsQuerySchema = pageSchema.extend({ level: z.enum(JUDGMENT_LEVELS).default("word") });

async function withWords<Group extends { members: { member: Member }[] }>(projectId: string, groups: Group[]) {
  const ids = groups.flatMap(({ members }) => members.map(({ member }) => entryOf(member)));
  const entries = new Map((await readEntries(projectId, ids)).map((entry) => [entry.id, entry]));
  const anchors = await readAnchors(
    projectId,
    groups.flatMap(({ members }) => members.flatMap(({ member }) => (partOf(member) ? entryOf(member) : []))),
  );
  return groups.map(({ members, ...group }) => ({
    ...group,
    words: members.flatMap(({ member, ...marks }) => {
      const entry = entries.get(entryOf(member));
      if (!entry) return [];
      const { id, sourceKey, language, form, segments, senses } = entry;
      const [range, anchor] = [partOf(member), anchors.get(id)];
      const part = range && {
        ...range,
        slice: (anchor && new WordParts(id, segments, anchor).sliceOf(member)) ?? null,
      };
      return { id, sourceKey, language, form, segments, senses, part, ...marks };
    }),
  }));
}

export async function listSets(
  actor: Actor,
  projectId: string,
  { level, offset, limit }: z.infer<typeof setsQuerySchema>,
) {
  await requireRole(actor, projectId, "viewer");
  const { judgments } = await currentSharedLayer(projectId);
  const sets = judgments.rowsAt("sets", level).filter(({ id }) => judgments.membershipsOfSet(id).length);
  const page = sets.slice(offset, offset + limit).map(({ id, label, protoform, notes }) => ({
    id,
    label,
    protoform,
    notes,
    members: judgments
      .membershipsOfSet(id)
      .map(({ member, status }) => ({ member, status }))
      .sort((a, b) => entryOf(a.member) - entryOf(b.member)),
  }));
  return { total: sets.length, sets: await withWords(projectId, page) };
}

export async function listProposedSets(
  actor: Actor,
  projectId: string,
  runId: string,
  { offset, limit }: z.infer<typeof pageSchema>,
) {
  const proposals = await listProposals(actor, projectId, runId);
  const page = proposals
    .slice(offset, offset + limit)
    .map(({ number, confidence, members }) => ({ number, confidence, members: members.map((member) => ({ member })) }));
  return { total: proposals.length, sets: await withWords(projectId, page) };
}
