import { PRESET_NAMES, PRESETS } from "./presets";
import { segmentLanguage } from "./segment-language";

/** Reads a corrected form by its dictionary's preset or, where the source gave all segments, by the one that fits it. */
export function segmentCorrectedForm(form: string, dictionaryPreset: string | null) {
  const preset = PRESET_NAMES.find((name) => name === dictionaryPreset);
  const read = segmentLanguage([{ form, segments: null }], preset && PRESETS[preset]);
  return { segments: read.forms[0].segments, profile: preset ?? read.preset };
}
