import type { DictionarySpelling } from "@etymon/server/spelling/make-revision";
import { Pencil } from "lucide-react";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

export const editorPath = (projectId: string, dictionaryId: number) =>
  `/projects/${projectId}/languages/spelling/${dictionaryId}`;

function nameOf(t: (typeof messages)["en"], { profile, spelling: { preset, rules } }: DictionarySpelling): string {
  if (profile === null) return t.ownSegments;
  if (!preset) return t.ownProfile;
  return rules.length ? t.edited(t.presets[preset]) : t.presets[preset];
}

/** Names the preset that an import chose, or null for the file's own segments. */
export function SpellingName({ preset }: { preset: string | null }) {
  const t = useMessages(messages);
  return Object.entries(t.presets).find(([name]) => name === preset)?.[1] ?? t.ownSegments;
}

/** Names a dictionary's spelling, and leads to its editor. */
export function SpellingLink({
  dictionary,
  label,
}: {
  dictionary: DictionarySpelling & { id: number };
  label: string;
}) {
  const t = useMessages(messages);
  const name = nameOf(t, dictionary);
  return (
    <Link
      href={editorPath(useProject().id, dictionary.id)}
      aria-label={t.open(label, name)}
      title={t.open(label, name)}
      className="text-accent underline"
    >
      {name}
      <Pencil className="ml-1 inline size-3" />
    </Link>
  );
}
