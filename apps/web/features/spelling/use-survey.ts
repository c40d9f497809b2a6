import { Affixes } from "@etymon/engine/sounds/affixes";
import { type Grapheme, Inventory } from "@etymon/engine/sounds/inventory";
import {
  keepsOwnSegments,
  profileOf,
  type Spelling,
  segmentEntry,
  type WrittenForm,
} from "@etymon/engine/sounds/spelling";
import { useEffect, useMemo, useState } from "react";

export interface Form extends WrittenForm {
  id: number;
}

/** A whole dictionary as a spelling reads it. Forms are known by their index. */
export interface Survey {
  spelling: Spelling;
  graphemes: Grapheme[];
  /** The forms whose segments differ from those saved. */
  changed: number[];
  /** The forms from which each affix is taken. */
  affixed: Map<string, number[]>;
}

const SLICE_MS = 8;
/** Typing goes first. */
const PAUSE_MS = 120;

/** Surveys a dictionary a slice at a time, so that no size blocks the keys. The last survey stays until the next ends. */
export function useSurvey(forms: Form[], spelling: Spelling, affixes: string[], saved: Spelling): Survey | undefined {
  const [survey, setSurvey] = useState<Survey>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: it remembers how `saved` reads `forms`.
  const savedSegments = useMemo((): string[] => [], [forms, saved]);

  useEffect(() => {
    const inventory = new Inventory(profileOf(spelling));
    const stripper = new Affixes(affixes, spelling);
    const changed: number[] = [];
    const affixed = new Map(affixes.map((affix) => [affix, [] as number[]]));
    let next = 0;
    function read(index: number) {
      const entry = forms[index];
      const segments = keepsOwnSegments(entry, spelling)
        ? segmentEntry(entry, spelling).segments
        : inventory.add(entry.form, index);
      savedSegments[index] ??= (spelling === saved ? segments : segmentEntry(entry, saved).segments).join(" ");
      if (savedSegments[index] !== segments.join(" ")) changed.push(index);
      if (affixes.length) for (const affix of stripper.strip(segments).found) affixed.get(affix)?.push(index);
    }
    function work() {
      const deadline = performance.now() + SLICE_MS;
      while (next < forms.length && performance.now() < deadline) read(next++);
      if (next < forms.length) timer = setTimeout(work);
      else setSurvey({ spelling, graphemes: inventory.list(), changed, affixed });
    }
    let timer = setTimeout(work, savedSegments.length ? PAUSE_MS : 0);
    return () => clearTimeout(timer);
  }, [forms, spelling, affixes, saved, savedSegments]);
  return survey;
}
