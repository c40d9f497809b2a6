import { NamedOptions, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { searchMessages } from "./messages";

/** One of the project's languages, or null for all. */
export function LanguageSelect({ value, onChange }: { value: number | null; onChange(id: number | null): void }) {
  const t = useMessages(searchMessages);
  const { languages } = useProject();
  return (
    <Select
      aria-label={t.language}
      className="max-w-44"
      value={value ?? ""}
      onChange={({ target }) => onChange(Number(target.value) || null)}
    >
      <option value="">{t.allLanguages}</option>
      <NamedOptions of={languages} />
    </Select>
  );
}
