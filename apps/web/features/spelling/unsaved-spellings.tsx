import type { Language } from "@etymon/server/projects/get-project";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { editorPath } from "./spelling-name";
import { type Dictionary, useSpellingDraft } from "./use-spelling-draft";

function UnsavedSpelling({ language, dictionary }: { language: Language; dictionary: Dictionary }) {
  const t = useMessages(messages);
  const { id } = useProject();
  if (!useSpellingDraft(language, dictionary).isChanged) return null;
  return (
    <Notice tone="warning">
      {t.leftUnsaved(language.name)}{" "}
      <Link href={editorPath(id, dictionary.id)} className="text-accent underline">
        {t.toDraft}
      </Link>
    </Notice>
  );
}

/** Tells of the drafts that this browser keeps, which a run would not use. */
export function UnsavedSpellings() {
  return useProject().languages.flatMap((language) =>
    language.dictionaries.map((dictionary) => <UnsavedSpelling key={dictionary.id} {...{ language, dictionary }} />),
  );
}
