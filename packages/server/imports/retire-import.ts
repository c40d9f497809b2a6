// Undoing an import, and taking that back. Nothing is deleted but a language that is left with no dictionary.

import { refuseOnErrors } from "@etymon/formats/problems";
import { bringBack, setAside } from "@etymon/judgments/imports/setting-aside";
import { db, type Transaction } from "../database/client";
import { type Language, Prisma } from "../database/generated/client";
import { fromJson, toJson } from "../database/json";
import { appendLanguage } from "../languages/add-language";
import { languageNamed } from "../languages/editing-languages";
import { appendChange, lockAllLayers } from "../layers/append-change";
import { readChanges } from "../layers/read-changes";
import { inProject } from "../projects/in-project";
import { lockProject } from "../projects/lock-project";
import { limitsPassed, refuseTwin } from "./obstacles";

interface Order {
  projectId: string;
  importId: string;
  authorId: string;
}

interface Undoing {
  /** Those that were retired before are not among them, and stay retired. */
  entries: number[];
  commandId: string;
}

async function lockImport(tx: Transaction, { projectId, importId }: Order) {
  const layers = await lockAllLayers(tx, projectId);
  await lockProject(tx, projectId);
  const found = await tx.import.findUniqueOrThrow({
    where: { id: importId },
    include: { dictionaries: { orderBy: { id: "asc" }, include: { language: true } } },
  });
  return { layers, ...found };
}

const markRetired = (tx: Transaction, projectId: string, entries: number[], retired: boolean) => tx.$executeRaw`
  UPDATE "Entry" SET "retired" = ${retired} WHERE "projectId" = ${projectId}::uuid AND "id" = ANY(${entries}::int[])`;

export function retireImport(order: Order): Promise<void> {
  const { projectId, importId, authorId } = order;
  return db().$transaction(async (tx) => {
    const { layers, undone, fileName, dictionaries } = await lockImport(tx, order);
    if (undone) return;
    const own = await tx.entry.findMany({
      where: { projectId, dictionary: { importId } },
      select: { id: true, retired: true },
    });
    const entries = own.filter(({ retired }) => !retired).map(({ id }) => id);
    await markRetired(tx, projectId, entries, true);

    const commandId = crypto.randomUUID();
    const leaving = new Set(own.map(({ id }) => id));
    const command = { type: "import", act: "undo", fileName } as const;
    for (const layer of layers) {
      const [imported] = await readChanges(tx, { layerId: layer.id, commandId: importId });
      const diff = setAside(layer.judgments, leaving, imported?.diff);
      if (diff.length) await appendChange(tx, layer, { commandId, authorId, command, diff });
    }

    for (const { id, language } of dictionaries) {
      await tx.dictionary.update({
        where: inProject(projectId, id),
        data: { languageId: null, formerLanguage: toJson({ ...language }) },
      });
    }
    const left = dictionaries.flatMap(({ languageId }) => languageId ?? []);
    await tx.language.deleteMany({ where: { projectId, id: { in: left }, dictionaries: { none: {} } } });
    const undoing: Undoing = { entries, commandId };
    await tx.import.updateMany({ where: { id: importId }, data: { undone: true, undoing: toJson(undoing) } });
  });
}

/**
 * The language itself if it is still there, else one of its name, else the language as it was, in its old place and
 * under its old ID, by which judgments on sounds know it.
 */
async function reviveLanguage(tx: Transaction, projectId: string, former: Language): Promise<number> {
  const { id, name, abbreviation, glottocode, affixes, leftOut, position } = former;
  const languages = await tx.language.findMany({ where: { projectId } });
  const known = languages.find((language) => language.id === id) ?? languageNamed(languages, name);
  if (known) return known.id;
  await appendLanguage(tx, languages, { id, projectId, name, abbreviation, glottocode, affixes, leftOut });
  if (languages.every((language) => language.position !== position)) {
    await tx.language.update({ where: inProject(projectId, id), data: { position } });
  }
  return id;
}

export function reviveImport(order: Order): Promise<void> {
  const { projectId, importId, authorId } = order;
  return db().$transaction(async (tx) => {
    const { layers, undone, undoing, fileName, dictionaries, checksum } = await lockImport(tx, order);
    if (!undone) return;
    if (checksum) await refuseTwin(tx, projectId, checksum);
    const { entries, commandId } = fromJson<Undoing>(undoing);
    refuseOnErrors(fileName, await limitsPassed(tx, projectId, entries.length, []));
    for (const { id, formerLanguage } of dictionaries) {
      const languageId = await reviveLanguage(tx, projectId, fromJson<Language>(formerLanguage));
      await tx.dictionary.update({
        where: inProject(projectId, id),
        data: { languageId, formerLanguage: Prisma.DbNull },
      });
    }
    await markRetired(tx, projectId, entries, false);

    const command = { type: "import", act: "restore", fileName } as const;
    for (const layer of layers) {
      const [change] = await readChanges(tx, { layerId: layer.id, commandId });
      const diff = change ? bringBack(layer.judgments, change.diff) : [];
      if (diff.length) await appendChange(tx, layer, { commandId: crypto.randomUUID(), authorId, command, diff });
    }
    await tx.import.updateMany({ where: { id: importId }, data: { undone: false, undoing: Prisma.DbNull } });
  });
}
