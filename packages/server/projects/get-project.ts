import { type Actor, requireRole } from "../access/require-role";
import { db } from "../database/client";

export type Project = Awaited<ReturnType<typeof getProject>>;
export type Language = Project["languages"][number];

/** What every screen of a project needs. */
export async function getProject(actor: Actor, projectId: string) {
  const role = await requireRole(actor, projectId, "viewer");
  const [project, counts] = await Promise.all([
    db().project.findUniqueOrThrow({
      where: { id: projectId },
      include: {
        layers: { where: { shared: true }, select: { id: true } },
        runs: { where: { status: "done" }, orderBy: { createdAt: "desc" }, take: 1, select: { id: true } },
        languages: {
          orderBy: { position: "asc" },
          include: { dictionaries: { orderBy: { id: "asc" }, include: { import: { select: { fileName: true } } } } },
        },
      },
    }),
    db().entry.groupBy({ by: ["dictionaryId"], where: { projectId, retired: false }, _count: true }),
  ]);
  const sizes = new Map(counts.map((count) => [count.dictionaryId, count._count]));
  return {
    id: project.id,
    name: project.name,
    description: project.description,
    level: project.level,
    role,
    layerId: project.layers[0].id,
    /** The finished run whose proposals are under review. */
    runId: project.runs.at(0)?.id ?? null,
    languages: project.languages.map(({ id, name, abbreviation, glottocode, leftOut, dictionaries }) => ({
      id,
      name,
      abbreviation,
      glottocode,
      leftOut,
      dictionaries: dictionaries.map((dictionary) => ({
        id: dictionary.id,
        fileName: dictionary.import.fileName,
        citation: dictionary.citation,
        profile: dictionary.profile,
        entries: sizes.get(dictionary.id) ?? 0,
      })),
    })),
  };
}
