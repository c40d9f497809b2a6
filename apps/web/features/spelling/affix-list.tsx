import { isAffix, MAX_AFFIXES } from "@etymon/engine/sounds/affixes";
import { useId } from "react";
import { useFormat, useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { messages } from "./messages";
import type { Survey } from "./use-survey";

interface Props {
  language: string;
  text: string;
  affixes: string[];
  survey: Survey;
  readOnly: boolean;
  onChange(text: string): void;
  onShow(affix: string): void;
}

export const canSaveAffixes = (affixes: string[]) => affixes.length <= MAX_AFFIXES && affixes.every(isAffix);

/** A language's affixes, typed as a list, and how many of this dictionary's entries each is taken from. */
export function AffixList({ language, text, affixes, survey, readOnly, onChange, onShow }: Props) {
  const t = useMessages(messages);
  const format = useFormat();
  const id = useId();
  const wrong = affixes.filter((affix) => !isAffix(affix));
  const problem = wrong.length
    ? t.notAffix(wrong.join(", "))
    : affixes.length > MAX_AFFIXES && t.tooManyAffixes(MAX_AFFIXES);
  return (
    <section className={`${PANEL} grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-3 gap-y-1 px-3 py-2`}>
      <label htmlFor={id} className="font-medium">
        {t.affixes}
      </label>
      <textarea
        id={id}
        rows={1}
        value={text}
        placeholder={t.affixExample}
        readOnly={readOnly}
        maxLength={20_000}
        spellCheck={false}
        autoCapitalize="off"
        aria-invalid={Boolean(problem)}
        aria-describedby={`${id}-hint`}
        onChange={({ target }) => onChange(target.value)}
        className="field-sizing-content max-h-20 resize-none rounded border border-edge px-2 py-0.5 font-serif text-base placeholder:font-sans placeholder:text-muted placeholder:text-sm"
      />
      <div className="col-span-full flex max-h-14 flex-wrap items-baseline gap-1 overflow-y-auto text-xs">
        {affixes
          .filter(isAffix)
          .slice(0, MAX_AFFIXES)
          .map((affix) => {
            const found = survey.affixed.get(affix)?.length;
            return (
              <button
                key={affix}
                type="button"
                aria-label={found === undefined ? affix : t.affixFound(affix, found)}
                onClick={() => onShow(affix)}
                className="h-6 cursor-pointer rounded-xs bg-shade px-1.5 -outline-offset-2 hover:bg-accent-wash"
              >
                <span className="font-serif text-sm">{affix}</span>{" "}
                <span className="text-muted tabular-nums">{found !== undefined && format(found)}</span>
              </button>
            );
          })}
        <span id={`${id}-hint`} className={problem ? "leading-6 text-danger" : "leading-6 text-muted"}>
          {problem || t.affixesHint(language)}
        </span>
      </div>
    </section>
  );
}
