import { InputError } from "@etymon/engine/input-error";
import { NotFound } from "../access/errors";
import { type Actor, requireRole } from "../access/require-role";
import { db, type Transaction } from "../database/client";
import type { Language } from "../database/generated/client";
import { lockProject } from "../projects/lock-project";

/** Lets a curator change a project's languages, which are given in their order and stay as they are meanwhile. */
export async function editingLanguages<Value>(
  actor: Actor,
  projectId: string,
  edit: (tx: Transaction, languages: Language[]) => Promise<Value>,
): Promise<Value> {
  await requireRole(actor, projectId, "curator");
  return db().$transaction(async (tx) => {
    await lockProject(tx, projectId);
    return edit(tx, await tx.language.findMany({ where: { projectId }, orderBy: { position: "asc" } }));
  });
}

export function requireLanguage(languages: Language[], id: number): void {
  if (!languages.some((language) => language.id === id)) throw new NotFound();
}

/** Names that differ only in case are one language's. */
export const languageNamed = (languages: Language[], name: string) =>
  languages.find((language) => language.name.toLowerCase() === name.toLowerCase());

export function requireFreeName(others: Language[], name: string): void {
  if (languageNamed(others, name)) {
    throw new InputError({
      en: `There is already a language called ${name}.`,
      es: `Ya hay una lengua llamada ${name}.`,
    });
  }
}
