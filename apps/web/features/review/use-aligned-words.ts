import { carryOver, type Fit, type Grid, type WordToFit } from "@etymon/engine/alignment/edited";
import { alignStems } from "@etymon/engine/alignment/stems";
import { groupBy } from "@etymon/engine/basics/maps";
import { type Stemmed, stemsIn } from "@etymon/engine/sounds/affixes";
import { entryOf, type Member } from "@etymon/judgments/member";
import type { Alignment } from "@etymon/judgments/rows";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { LRUCache } from "lru-cache";
import { useEntries } from "../entries/use-entries";
import { useJudgments } from "../layer/use-layer";
import { partsOf } from "../morphemes/use-morphemes";
import { useLanguageNames } from "../projects/use-language-names";
import { useLevel, useProject } from "../projects/use-project";

export interface AlignedWord {
  member: Member;
  entry: EntryView;
  /** Its row of the group's alignment. */
  alignment: string[];
  /** The columns that hold affixes, or that a person marked as ignored; the same for every word of the group. */
  ignored: number[];
  /** Only where the alignment is an edited one. */
  fit?: Fit;
  /** In a long group, the first word of a language with these sounds names all that have them, itself included. */
  alike?: Member[];
}

/** A longer group, such as an affix's, is shown a page at a time. */
export const MOST_WORDS_AT_ONCE = 150;

/** Brings one word of each kind to the front, so that a few lines show all that a long group holds. */
function kindsFirst(words: AlignedWord[]): AlignedWord[] {
  const kinds = groupBy(words, ({ entry, alignment }) => `${entry.languageId} ${alignment}`);
  const bySize = [...kinds.values()].sort((a, b) => b.length - a.length);
  return [
    ...bySize.map((kind) => ({ ...kind[0], alike: kind.map(({ member }) => member) })),
    ...bySize.flatMap((kind) => kind.slice(1)),
  ];
}

const alignments = new LRUCache<string, Grid & { fits?: Fit[] }>({
  max: 1000,
  memoMethod(key) {
    const [words, edited]: [(WordToFit & Stemmed)[], Grid | null] = JSON.parse(key);
    return edited ? carryOver(edited, words) : alignStems(words);
  },
});

type SoundsOf = (entry: EntryView, member: Member) => Stemmed;

/** A part that a re-import left behind in an older form is shown as its whole word. */
const soundsOfPart: SoundsOf = (entry, member) => ({
  segments: entry.segments.slice(...(partsOf(entry).sliceOf(member) ?? [])),
});

function align(words: { member: Member; entry: EntryView }[], soundsOf: SoundsOf, edited?: Alignment | null) {
  const rowOf = new Map(edited?.rows.map(({ member }, row) => [member, row]));
  const toFit = words.map(({ member, entry }) => ({
    ...soundsOf(entry, member),
    row: rowOf.get(member),
  }));
  const grid = edited ? { rows: edited.rows.map((row) => row.cells), ignored: edited.ignored } : null;
  return alignments.memo(JSON.stringify([toFit, grid]));
}

/**
 * Each group's words in the project's order of languages, aligned; undefined until all have arrived. If the set that is
 * named, or else one that a group's words are in, has an edited alignment, the words are fitted to that.
 */
export function useAlignedGroups(groups: Member[][], setId?: string): AlignedWord[][] | undefined {
  const { languages } = useProject();
  const { placeOf } = useLanguageNames();
  const level = useLevel();
  const { judgments } = useJudgments();
  const ids = groups.flat().map(entryOf);
  const entries = useEntries(ids);
  if (!ids.every((id) => entries.has(id))) return undefined;
  const stemOf = stemsIn(languages);
  const soundsOf: SoundsOf =
    level === "morpheme" ? soundsOfPart : (entry) => ({ segments: entry.segments, stem: stemOf(entry) });
  return groups.map((members) => {
    const words = members
      .map((member) => ({ member, entry: entries.get(entryOf(member)) as EntryView }))
      .sort((a, b) => placeOf(a.entry.languageId) - placeOf(b.entry.languageId));
    const sets = setId ? [judgments.resolve(setId)] : members.map((member) => judgments.setOf(level, member));
    const { rows, ignored, fits } = align(words, soundsOf, sets.find((set) => set?.alignment)?.alignment);
    const aligned = words.map((word, i) => ({ ...word, alignment: rows[i], ignored, fit: fits?.[i] }));
    return aligned.length > MOST_WORDS_AT_ONCE ? kindsFirst(aligned) : aligned;
  });
}

export const useAlignedWords = (members: Member[], setId?: string) => useAlignedGroups([members], setId)?.[0];
