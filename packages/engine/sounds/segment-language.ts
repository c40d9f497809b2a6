import { PRESETS, type PresetName, suggestPreset } from "./presets";
import type { Profile } from "./profile";
import { readTokens, type Segmentation, segment } from "./segment";

export interface WrittenForm {
  form: string;
  /** The source's own segmentation, where it has one. */
  segments: string[] | null;
}

export interface SegmentedLanguage {
  /** The preset that was chosen unasked; null if a profile was given or the source segments every form. */
  preset: PresetName | null;
  /** One for each entry. */
  forms: Segmentation[];
}

/**
 * Segments one language's entries. A profile that the user chose applies to every form. Without one, the source's own
 * segments stand, and the preset that fits best reads the rest.
 */
export function segmentLanguage(entries: WrittenForm[], chosen?: Profile): SegmentedLanguage {
  if (chosen) return { preset: null, forms: entries.map(({ form }) => segment(form, chosen)) };
  const unsegmented = entries.filter(({ segments }) => !segments?.length).map(({ form }) => form);
  const preset = suggestPreset(unsegmented);
  return {
    preset: unsegmented.length ? preset : null,
    forms: entries.map(({ form, segments }) =>
      segments?.length ? readTokens(segments) : segment(form, PRESETS[preset]),
    ),
  };
}
