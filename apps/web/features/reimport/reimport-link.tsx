import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import type { FileReading } from "../import/use-reading";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

export const reimportPath = (projectId: string) => `/projects/${projectId}/import/again`;

/** A file and its choices on their way from the upload page to the re-import page, since an address cannot carry them. */
export const handedOver: Partial<Pick<FileReading, "file" | "options">> = {};

export function ReimportLink({ dictionaryId, label }: { dictionaryId: number; label: string }) {
  const t = useMessages(messages);
  const href = `${reimportPath(useProject().id)}?dictionary=${dictionaryId}`;
  return (
    <Link href={href} aria-label={t.linkOf(label)} className="text-accent underline">
      {t.link}
    </Link>
  );
}

/** Takes a file that was about to be imported to be re-imported instead. */
export function ReimportInstead({ reading: { file, options } }: { reading: FileReading }) {
  const t = useMessages(messages);
  return (
    <Link
      href={reimportPath(useProject().id)}
      onNavigate={() => Object.assign(handedOver, { file, options })}
      className="font-medium text-accent underline"
    >
      {t.asCorrection}
    </Link>
  );
}
