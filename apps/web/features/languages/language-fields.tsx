import type { LanguageChange } from "@etymon/server/languages/update-language";
import type { Language } from "@etymon/server/projects/get-project";
import { useMessages } from "@/ui/locale";
import { SavedInput } from "@/ui/saved-input";
import { useCanCurate, useProject, useSaveProject } from "../projects/use-project";
import { messages } from "./messages";

/** A code by itself, or at the end of the address of its page in Glottolog. */
const GLOTTOCODE = /(?:^|\/)([a-z0-9]{4}[0-9]{4})$/;

/** A language's name, abbreviation and Glottocode, as three cells of a row. */
export function LanguageFields({ language }: { language: Language }) {
  const t = useMessages(messages);
  const { languages } = useProject();
  const readOnly = !useCanCurate();
  const saveProject = useSaveProject();
  const save = (change: LanguageChange) => saveProject(`/languages/${language.id}`, change);

  async function rename(name: string) {
    if (languages.some((other) => other.id !== language.id && other.name.toLowerCase() === name.toLowerCase())) {
      throw new Error(t.nameTaken);
    }
    await save({ name });
  }

  async function saveGlottocode(text: string) {
    const glottocode = GLOTTOCODE.exec(text.toLowerCase())?.[1] ?? null;
    if (text && !glottocode) throw new Error(t.badGlottocode);
    await save({ glottocode });
  }

  return (
    <>
      <SavedInput
        aria-label={t.nameOf(language.name)}
        required
        maxLength={200}
        readOnly={readOnly}
        value={language.name}
        save={rename}
        className="border-rule font-serif text-base"
      />
      <SavedInput
        aria-label={t.abbreviationOf(language.name)}
        maxLength={12}
        readOnly={readOnly}
        value={language.abbreviation}
        save={(abbreviation) => save({ abbreviation })}
        className="border-rule"
      />
      <SavedInput
        aria-label={t.glottocodeOf(language.name)}
        spellCheck={false}
        readOnly={readOnly}
        value={language.glottocode ?? ""}
        save={saveGlottocode}
        className="border-rule"
      />
    </>
  );
}
