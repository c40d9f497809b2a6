import { Options, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { LanguageSelect } from "../entries/language-select";
import { MARKS, STANDINGS, useLexiconView } from "./lexicon-view";
import { messages } from "./messages";
import { useValues } from "./use-values";

const POS = "pos:";

export function LexiconFilters() {
  const t = useMessages(messages);
  const [{ language, standing, mark, pos }, setView] = useLexiconView();
  const partsOfSpeech = useValues("parts-of-speech");
  return (
    <>
      <LanguageSelect value={language} onChange={(language) => setView({ language })} />
      <Select
        aria-label={t.standing}
        value={standing ?? ""}
        onChange={({ target }) => setView({ standing: STANDINGS.find((each) => each === target.value) ?? null })}
      >
        <option value="">{t.standing}</option>
        <Options of={STANDINGS} names={t.standings} />
      </Select>
      <Select
        aria-label={t.kind}
        className="max-w-36"
        value={mark ?? (pos ? POS + pos : "")}
        onChange={({ target: { value } }) =>
          setView({
            mark: MARKS.find((each) => each === value) ?? null,
            pos: value.startsWith(POS) ? value.slice(POS.length) : null,
          })
        }
      >
        <option value="">{t.anyKind}</option>
        <Options of={MARKS} names={t.marks} />
        {partsOfSpeech.length > 0 && (
          <optgroup label={t.partsOfSpeech}>
            {partsOfSpeech.map((each) => (
              <option key={each} value={POS + each}>
                {each}
              </option>
            ))}
          </optgroup>
        )}
      </Select>
    </>
  );
}
