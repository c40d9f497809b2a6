import { PRESETS, type PresetName } from "./presets";
import type { Profile, Rule } from "./profile";
import type { Segmentation } from "./reading";
import { readTokens, segment } from "./segment";
import { suggestPreset } from "./suggest-preset";

/** How one dictionary's forms are read. It is plain data, and must not change once it has been used. */
export interface Spelling {
  /** Null if the rules stand alone, as those of a profile file do. */
  preset: PresetName | null;
  /** The dictionary's own rules, which win over the preset's. */
  rules: Rule[];
  /** Whether an entry that the source has segmented keeps those segments. */
  keepSegments: boolean;
}

export interface WrittenForm {
  form: string;
  /** The source's own segmentation, where it has one. */
  segments: string[] | null;
}

const profiles = new WeakMap<Spelling, Profile>();

export function profileOf(spelling: Spelling): Profile {
  const { preset, rules } = spelling;
  if (preset && !rules.length) return PRESETS[preset];
  const profile = profiles.get(spelling) ?? {
    rules: preset ? [...rules, ...PRESETS[preset].rules] : rules,
    extendsIpa: preset !== null,
  };
  profiles.set(spelling, profile);
  return profile;
}

export const keepsOwnSegments = (entry: WrittenForm, spelling: Spelling) =>
  spelling.keepSegments && Boolean(entry.segments?.length);

export function segmentEntry(entry: WrittenForm, spelling: Spelling): Segmentation {
  return keepsOwnSegments(entry, spelling)
    ? readTokens(entry.segments ?? [])
    : segment(entry.form, profileOf(spelling));
}

/** For those who choose nothing: the source's own segments stand, and the preset that fits best reads the rest. */
export function suggestSpelling(entries: WrittenForm[]): Spelling & { preset: PresetName } {
  const unsegmented = entries.filter(({ segments }) => !segments?.length);
  const forms = (unsegmented.length ? unsegmented : entries).map(({ form }) => form);
  return { preset: suggestPreset(forms), rules: [], keepSegments: true };
}
