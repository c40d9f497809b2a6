import { conceptKey } from "@etymon/engine/pipeline/scope";
import { joinSenses } from "@etymon/formats/senses";
import { type Actor, requireRole } from "../access/require-role";
import { pool } from "../database/client";
import { perEdition } from "../projects/per-edition";
import { ENTRIES_IN_LANGUAGES } from "./read-entries";

export interface Concept {
  name: string;
  entries: number[];
}

/** What else than the dictionaries decides the concepts: the languages left out, and each correction made or undone. */
async function readChoices(projectId: string): Promise<string> {
  const { rows } = await pool().query<{ choices: string }>(
    `SELECT concat(
       (SELECT json_agg("id" ORDER BY "id") FROM "Language" WHERE "projectId" = $1 AND "leftOut"),
       (SELECT sum(e."revision") FROM "Revision" r JOIN "Entry" e ON (e."projectId", e."id") = (r."projectId", r."entryId")
        WHERE r."projectId" = $1 AND r."corrected")) AS "choices"`,
    [projectId],
  );
  return rows[0].choices;
}

const readConcepts = perEdition(async (projectId, _choices: string) => {
  const { rows } = await pool().query<{ glosses: [senses: string[], entries: number[]][] | null }>(
    `SELECT json_agg(json_build_array("senses", "entries") ORDER BY "first") AS "glosses" FROM (
       SELECT r."senses", array_agg(e."id") AS "entries", min(e."id") AS "first" FROM ${ENTRIES_IN_LANGUAGES}
       WHERE e."projectId" = $1 AND NOT e."retired" AND d."wordlist" AND NOT l."leftOut" GROUP BY r."senses"
     ) glosses`,
    [projectId],
  );
  const concepts = new Map<string, Concept>();
  for (const [senses, entries] of rows[0].glosses ?? []) {
    const name = joinSenses(senses);
    const key = conceptKey(name);
    const known = concepts.get(key);
    if (known) known.entries = known.entries.concat(entries);
    else if (key) concepts.set(key, { name, entries });
  }
  return [...concepts.values()];
});

/** The concepts of a project's wordlists, as a run tells them apart, in the order in which they were imported. */
export async function listConcepts(actor: Actor, projectId: string): Promise<Concept[]> {
  await requireRole(actor, projectId, "viewer");
  return readConcepts(projectId, await readChoices(projectId));
}
