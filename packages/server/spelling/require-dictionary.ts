import { z } from "zod";
import { NotFound } from "../access/errors";
import { db } from "../database/client";

export async function requireDictionary(projectId: string, id: number): Promise<void> {
  const isKnown =
    z.int32().safeParse(id).success && (await db().dictionary.count({ where: { id, language: { projectId } } }));
  if (!isKnown) throw new NotFound();
}
