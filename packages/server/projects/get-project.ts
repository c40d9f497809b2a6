import { type Actor, requireRoleEvenIfBlind } from "../access/require-role";
import { db } from "../database/client";
import { spellingOf } from "../spelling/make-revision";
import { perEdition } from "./per-edition";

export type Project = Awaited<ReturnType<typeof getProject>>;
export type Language = Project["languages"][number];

const countEntries = perEdition(async (projectId) => {
  const counts = await db().entry.groupBy({ by: ["dictionaryId"], where: { projectId, retired: false }, _count: true });
  return new Map(counts.map((count) => [count.dictionaryId, count._count]));
});

/** What every screen of a project needs. */
export async function getProject(actor: Actor, projectId: string) {
  const { role, seat: unfinished } = await requireRoleEvenIfBlind(actor, projectId, "viewer");
  const [project, sizes] = await Promise.all([
    db().project.findUniqueOrThrow({
      where: { id: projectId },
      include: {
        layers: { where: { shared: true }, select: { id: true } },
        imports: {
          where: { undone: false, summary: { path: ["judgments", "level"], equals: "morpheme" } },
          select: { id: true },
        },
        members: { where: { userId: actor.id }, select: { level: true } },
        runs: {
          where: { status: "done" },
          orderBy: { createdAt: "desc" },
          select: { id: true, level: true, createdAt: true, authorId: true, refresh: true },
        },
        languages: {
          orderBy: { position: "asc" },
          include: { dictionaries: { orderBy: { id: "asc" }, include: { import: { select: { fileName: true } } } } },
        },
      },
    }),
    countEntries(projectId),
  ]);
  const seat = unfinished?.away ? null : unfinished;
  const level = seat?.level ?? project.members[0].level ?? project.level;
  const runs = seat ? project.runs.filter(({ id }) => id === seat.runId) : project.runs;
  const run = runs.find((run) => run.level === level);
  return {
    id: project.id,
    name: project.name,
    description: project.description,
    /** The level that this person is looking at. */
    level,
    /** From an import or a run. */
    hasMorphemeSets: project.imports.length > 0 || project.runs.some((run) => run.level === "morpheme"),
    role,
    /** The share of a session that this person is working in. It decides the level, the layer and the run. */
    seat,
    /** A share of an open session that waits for them to step into it. */
    waitingSeat: seat ? null : unfinished,
    layerId: seat?.layerId ?? project.layers[0].id,
    sharedLayerId: project.layers[0].id,
    /** The latest finished run at that level, whose proposals are under review. */
    runId: run?.id ?? null,
    /** Whether that run can have ended while this person was reviewing. */
    runMayInterrupt: run !== undefined && (run.refresh || run.authorId !== actor.id),
    finishedRuns: runs.length,
    languages: project.languages.map(
      ({ id, name, abbreviation, glottocode, leftOut, affixes, respeltAt, dictionaries }) => ({
        id,
        name,
        abbreviation,
        glottocode,
        leftOut,
        affixes,
        /** Whether its segments or stems have changed since the run began. */
        respelt: Boolean(run && respeltAt && respeltAt > run.createdAt),
        dictionaries: dictionaries.map((dictionary) => ({
          id: dictionary.id,
          fileName: dictionary.import.fileName,
          citation: dictionary.citation,
          wordlist: dictionary.wordlist,
          definitionLanguage: dictionary.definitionLanguage,
          edition: dictionary.edition,
          ...spellingOf(dictionary),
          entries: sizes.get(dictionary.id) ?? 0,
        })),
      }),
    ),
  };
}
