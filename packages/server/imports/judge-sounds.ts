import { alternationId, renameLanguages, type SoundJudgments } from "@etymon/engine/patterns/judged-sounds";
import { alternate, correspond } from "@etymon/judgments/commands/sounds";
import type { Diff } from "@etymon/judgments/diff";
import { drafted } from "@etymon/judgments/draft";
import type { Transaction } from "../database/client";
import { languageNamed } from "../languages/editing-languages";
import type { LockedLayer } from "../layers/append-change";

/** The rows that a file's judgments on sounds become. What the project already says of the same sounds stands. */
export async function judgeSounds(
  tx: Transaction,
  { projectId, judgments }: LockedLayer,
  sounds: SoundJudgments<string>,
  importId: string,
): Promise<Diff> {
  const languages = await tx.language.findMany({ where: { projectId } });
  const { correspondences, alternations } = renameLanguages(sounds, (name) => languageNamed(languages, name)?.id);
  return drafted(
    judgments,
    (draft) => {
      for (const each of correspondences)
        if (!judgments.judgmentsOf(each).length) correspond(draft, { type: "correspond", ...each });
      for (const each of alternations)
        if (!judgments.rows.alternations.has(alternationId(each)))
          alternate(draft, { type: "alternate", ...each, holds: true });
    },
    importId,
  );
}
