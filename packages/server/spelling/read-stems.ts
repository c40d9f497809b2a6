import { type StemOf, stemsIn } from "@etymon/engine/sounds/affixes";
import { db } from "../database/client";
import { spellingOf } from "./make-revision";

/** The means to find the stem of any entry of a project, by its affixes and profiles as they now are. */
export async function readStems(projectId: string): Promise<StemOf> {
  const languages = await db().language.findMany({
    where: { projectId, affixes: { isEmpty: false } },
    include: { dictionaries: true },
  });
  return stemsIn(
    languages.map(({ affixes, dictionaries }) => ({
      affixes,
      dictionaries: dictionaries.map((dictionary) => ({ id: dictionary.id, ...spellingOf(dictionary) })),
    })),
  );
}
