import { PRESET_NAMES } from "@etymon/engine/sounds/presets";
import { type Spelling, suggestSpelling } from "@etymon/engine/sounds/spelling";
import { useMemo } from "react";
import { Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { marksTone, withTone } from "./draft";
import { messages } from "./messages";
import type { Form } from "./use-survey";

interface Props {
  forms: Form[];
  spelling: Spelling;
  readOnly: boolean;
  onChange(spelling: Spelling): void;
}

const CHOICE = "flex items-center gap-2 whitespace-nowrap";

/** The choices that hold for the whole dictionary. */
export function SpellingChoices({ forms, spelling, readOnly, onChange }: Props) {
  const t = useMessages(messages);
  const suggested = useMemo(() => suggestSpelling(forms).preset, [forms]);
  const segmented = useMemo(() => forms.filter(({ segments }) => segments).length, [forms]);
  return (
    <fieldset disabled={readOnly} className="mr-auto flex flex-wrap items-center gap-x-5 gap-y-1">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: Select is the control. */}
      <label className={CHOICE}>
        <span className="font-medium">{t.preset}</span>
        <Select
          value={spelling.preset ?? ""}
          onChange={({ target }) =>
            onChange({ ...spelling, preset: PRESET_NAMES.find((name) => name === target.value) ?? null })
          }
        >
          {PRESET_NAMES.map((name) => (
            <option key={name} value={name}>
              {name === suggested ? t.suggested(t.presets[name]) : t.presets[name]}
            </option>
          ))}
          <option value="">{t.noPreset}</option>
        </Select>
      </label>
      <label className={CHOICE} title={t.toneHint}>
        <input
          type="checkbox"
          checked={marksTone(spelling)}
          onChange={({ target }) => onChange(withTone(spelling, target.checked))}
        />
        {t.tone}
      </label>
      {segmented > 0 && (
        <label className={CHOICE}>
          <input
            type="checkbox"
            checked={spelling.keepSegments}
            onChange={({ target }) => onChange({ ...spelling, keepSegments: target.checked })}
          />
          {t.keepSegments(segmented)}
        </label>
      )}
    </fieldset>
  );
}
