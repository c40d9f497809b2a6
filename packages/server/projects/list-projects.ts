import type { Actor } from "../access/require-role";
import { db } from "../database/client";

export type ProjectListing = Awaited<ReturnType<typeof listProjects>>[number];

export async function listProjects(actor: Actor) {
  const projects = await db().project.findMany({
    where: { members: { some: { userId: actor.id } } },
    include: { languages: { select: { name: true }, orderBy: { position: "asc" } } },
    orderBy: { createdAt: "desc" },
  });
  return projects.map(({ id, name, description, languages }) => ({
    id,
    name,
    description,
    languages: languages.map((language) => language.name),
  }));
}
