import Link from "next/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

export const reimportPath = (projectId: string) => `/projects/${projectId}/import/again`;

/** A file on its way from the upload page to the re-import page, since an address cannot carry one. */
export const handedOver: { file?: File } = {};

export function ReimportLink({ dictionaryId, label }: { dictionaryId: number; label: string }) {
  const t = useMessages(messages);
  const href = `${reimportPath(useProject().id)}?dictionary=${dictionaryId}`;
  return (
    <Link href={href} prefetch={false} aria-label={t.linkOf(label)} className="text-accent underline">
      {t.link}
    </Link>
  );
}

/** Takes a file that was about to be imported to be re-imported instead. */
export function ReimportInstead({ file }: { file: File }) {
  const t = useMessages(messages);
  return (
    <Link
      href={reimportPath(useProject().id)}
      onNavigate={() => Object.assign(handedOver, { file })}
      className="font-medium text-accent underline"
    >
      {t.asCorrection}
    </Link>
  );
}
