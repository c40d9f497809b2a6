import { anchorText } from "@etymon/engine/sounds/segment-spans";
import { entryOf, type Member, partOf } from "@etymon/judgments/member";
import type { Anchor } from "@etymon/judgments/parts/word-parts";
import { db, type Transaction } from "../database/client";
import { Prisma } from "../database/generated/client";

/** Joins each entry `e` to `s`, its latest revision that nobody has corrected. */
export const SOURCE_REVISIONS = `LATERAL (
  SELECT * FROM "Revision" s WHERE (s."projectId", s."entryId") = (e."projectId", e."id") AND NOT s."corrected"
  ORDER BY s."number" DESC LIMIT 1
) s`;

/** The number of the first revision that is written as `s` is. */
export const ANCHOR_REVISION = `CASE WHEN s."number" = 1 THEN 1 ELSE (
  SELECT min(a."number") FROM "Revision" a
  WHERE (a."projectId", a."entryId", a."form", a."ownSegments") = (s."projectId", s."entryId", s."form", s."ownSegments")
) END`;

/** What the parts of these entries, or of all, are counted in now. */
export async function readAnchors(projectId: string, ids?: number[], tx: Transaction = db()) {
  const rows = await tx.$queryRaw<(Anchor & { id: number })[]>`
    SELECT e."id", s."form", s."ownSegments" AS "segments", ${Prisma.raw(ANCHOR_REVISION)} AS "revision"
    FROM "Entry" e, ${Prisma.raw(SOURCE_REVISIONS)}
    WHERE e."projectId" = ${projectId}::uuid ${ids ? Prisma.sql`AND e."id" = ANY(${ids}::int[])` : Prisma.empty}`;
  return new Map<number, Anchor>(rows.map(({ id, ...anchor }) => [id, anchor]));
}

/** For each of these entries' revisions, the text that its parts are counted in. */
export async function readAnchorTexts(tx: Transaction, projectId: string, ids: number[]) {
  const rows = await tx.$queryRaw<(Anchor & { id: number })[]>`
    SELECT "entryId" AS "id", "number" AS "revision", "form", "ownSegments" AS "segments" FROM "Revision"
    WHERE "projectId" = ${projectId}::uuid AND "entryId" = ANY(${ids}::int[])`;
  const anchors = new Map(rows.map((row) => [`${row.id}:${row.revision}`, row]));
  return (entry: number, revision: number) => {
    const anchor = anchors.get(`${entry}:${revision}`);
    return anchor ? anchorText(anchor) : "";
  };
}

/** The entries of the parts whose revision does not exist, or has too little text to hold them. */
export async function entriesLackingParts(tx: Transaction, projectId: string, members: Member[]): Promise<number[]> {
  const parts = [...new Set(members)].flatMap((member) => {
    const part = partOf(member);
    return part ? { id: entryOf(member), ...part } : [];
  });
  if (!parts.length) return [];
  // Reading tokens can decompose their letters, so the bound on a source's own segments is a loose one.
  const rows = await tx.$queryRaw<{ id: number }[]>`
    SELECT DISTINCT p."id" FROM json_to_recordset(${JSON.stringify(parts)}::json) p("id" int, "revision" int, "end" int)
    LEFT JOIN "Revision" r ON (r."projectId", r."entryId", r."number") = (${projectId}::uuid, p."id", p."revision")
    WHERE r."form" IS NULL OR p."end" > greatest(length(r."form"), octet_length(array_to_string(r."ownSegments", ' ')))`;
  return rows.map(({ id }) => id);
}
