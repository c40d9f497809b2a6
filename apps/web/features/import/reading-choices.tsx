import { ENCODINGS } from "@etymon/formats/encodings";
import type { Choices } from "@etymon/formats/reading";
import { useId } from "react";
import { Checkbox, Field, Input, Select } from "@/ui/fields";
import { useLocale, useMessages } from "@/ui/locale";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import type { FileReading } from "./use-reading";

interface PickerProps<Value> {
  label: string;
  value: Value;
  offered: readonly Value[];
  nameOf?(value: Value): string;
  onChange(value: Value): void;
}

function Picker<Value extends string>({ label, value, offered, nameOf, onChange }: PickerProps<Value>) {
  return (
    <Field label={label}>
      <Select className="max-w-56" value={value} onChange={({ target }) => onChange(offered[target.selectedIndex])}>
        {offered.map((each) => (
          <option key={each} value={each}>
            {nameOf?.(each) ?? each}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** Each choice that the reading of this file has, but for what its columns hold. */
export function ReadingChoices({ reading: { options, choose }, choices }: { reading: FileReading; choices: Choices }) {
  const t = useMessages(messages);
  const names = new Intl.DisplayNames(useLocale(), { type: "language", fallback: "none" });
  const { languages } = useProject();
  const knownLanguages = useId();
  const { language, sheet, definitionLanguage, encoding, reverse, synonyms, table } = choices;
  const mapping = table && (options.mapping ?? table.mapping);

  function nameOfCode(code: string): string {
    if (code === "national" || code === "regional") return t.toolboxLanguages[code];
    const name = /^[a-z]{2,3}$/i.test(code) && names.of(code);
    return name ? `${name} (${code})` : code;
  }

  return (
    <div className="flex flex-wrap items-end gap-x-4 gap-y-2 empty:hidden">
      {language !== null && (
        <Field label={t.language}>
          <Input
            key={sheet?.chosen}
            list={knownLanguages}
            maxLength={200}
            defaultValue={options.language ?? language}
            onChange={({ target }) => choose({ language: target.value.trim() || undefined })}
          />
        </Field>
      )}
      {language !== null && (
        <datalist id={knownLanguages}>
          {languages.map(({ id, name }) => (
            <option key={id} value={name} />
          ))}
        </datalist>
      )}
      {sheet && sheet.offered.length > 1 && (
        <Picker
          label={t.sheet}
          value={options.sheet ?? sheet.chosen}
          offered={sheet.offered}
          onChange={(sheet) => choose({ sheet, mapping: undefined, language: undefined, reverse: undefined })}
        />
      )}
      {definitionLanguage && (
        <Picker
          label={t.definitionLanguage}
          value={options.definitionLanguage ?? definitionLanguage.chosen}
          offered={definitionLanguage.offered}
          nameOf={nameOfCode}
          onChange={(definitionLanguage) => choose({ definitionLanguage })}
        />
      )}
      {encoding && (
        <Picker
          label={t.encoding}
          value={options.encoding ?? encoding}
          offered={ENCODINGS}
          onChange={(encoding) => choose({ encoding })}
        />
      )}
      {mapping && (
        <Field label={t.headerLine}>
          <Input
            type="number"
            min={1}
            className="w-28"
            placeholder={t.noHeader}
            value={mapping.headerLine ?? ""}
            onChange={({ target: { valueAsNumber: line } }) =>
              choose({ mapping: { ...mapping, headerLine: line >= 1 && line < 1e9 ? Math.floor(line) : null } })
            }
          />
        </Field>
      )}
      {reverse !== null && (
        <Checkbox
          title={t.reverseHint}
          checked={options.reverse ?? reverse}
          onChange={({ target }) => choose({ reverse: target.checked })}
        >
          {t.reverse}
        </Checkbox>
      )}
      {synonyms !== null && (
        <Checkbox
          checked={options.synonyms ?? synonyms}
          onChange={({ target }) => choose({ synonyms: target.checked })}
        >
          {t.synonyms}
        </Checkbox>
      )}
    </div>
  );
}
