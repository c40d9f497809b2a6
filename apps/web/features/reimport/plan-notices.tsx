import type { ReimportView } from "@etymon/server/reimports/get-reimport";
import type { Outline } from "@etymon/server/reimports/outline";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { Problems } from "../import/problems";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { useFlags } from "./use-flags";

/** What a person should know before applying a plan. */
export function Cautions({ reimport, outline }: { reimport: ReimportView; outline: Outline }) {
  const t = useMessages(messages);
  const emptied = outline.languages.filter(({ dictionary }) =>
    reimport.tallies.some(
      ({ dictionaryId, removed }) => dictionary?.id === dictionaryId && removed > dictionary.entries / 2,
    ),
  );
  return (
    <>
      {outline.languages.every(({ dictionary }) => !dictionary) && <Notice tone="warning">{t.unmatched}</Notice>}
      {emptied.length > 0 && (
        <Notice tone="warning">{t.mostlyRemoved(emptied.map(({ name }) => name).join(", "))}</Notice>
      )}
      {outline.problemCount > 0 && (
        <details className="text-[13px]">
          <summary className="cursor-pointer text-warning">{t.problems(outline.problemCount)}</summary>
          <Problems problems={outline.problems} total={outline.problemCount} />
        </details>
      )}
    </>
  );
}

export function Outcome({ reimport: { isUndone, canUndo } }: { reimport: ReimportView }) {
  const t = useMessages(messages);
  const { id } = useProject();
  const { length } = useFlags();
  return (
    <Notice>
      {isUndone ? t.undone : canUndo ? t.applied : t.cannotUndo}{" "}
      {length > 0 && (
        <Link href={`/projects/${id}/sets/changed`} className="font-medium text-accent underline">
          {t.seeFlags(length)}
        </Link>
      )}
    </Notice>
  );
}
