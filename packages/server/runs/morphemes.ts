// A morpheme-level run between the workbench's names for parts and the engine's slices of segments.
import type { Detection, Morphemes, PartDecisions, WordPart } from "@etymon/engine/pipeline/detection";
import { partConstraints } from "@etymon/judgments/constraints";
import type { Judgments } from "@etymon/judgments/judgments";
import { entryOf, type Member } from "@etymon/judgments/member";
import { type Anchor, WordParts } from "@etymon/judgments/parts/word-parts";
import { readAnchors } from "../lexicon/read-anchors";
import type { Entry } from "../lexicon/read-entries";
import type { RunInput } from "./freeze-input";
import type { KeptMorphemes } from "./kept-morphemes";

/** What names the morphemes that a run finds. */
export interface PartNames {
  /** For each word. */
  anchors: Anchor[];
  /** For each of the decisions' parts. */
  judged: Member[];
}

export async function freezeParts(projectId: string, judgments: Judgments, entries: Entry[]) {
  const anchorOf = await readAnchors(projectId);
  const anchors = entries.map(({ id }) => anchorOf.get(id) as Anchor);
  const wordOf = new Map(entries.map(({ id }, word) => [id, word]));
  const { parts: named, together, apart, alone } = partConstraints(judgments);
  const parts: WordPart[] = [];
  const indexOf = new Map<Member, number>();
  for (const member of named) {
    const word = wordOf.get(entryOf(member));
    if (word === undefined) continue;
    const [start = 0, end = 0] =
      new WordParts(entryOf(member), entries[word].segments, anchors[word]).sliceOf(member) ?? [];
    if (start < end) indexOf.set(member, parts.push({ word, start, end }) - 1);
  }
  const indexes = (members: Member[]) => members.flatMap((member) => indexOf.get(member) ?? []);
  const partDecisions: PartDecisions = {
    parts,
    together: together.map(indexes),
    apart: apart.map((sides) => sides.map(indexes)),
    alone: indexes(alone),
  };
  return { partDecisions, names: { anchors, judged: [...indexOf.keys()] } satisfies PartNames };
}

const keyOf = ({ word, start, end }: WordPart) => `${word} ${start} ${end}`;

/** A part that people have judged keeps the name under which they did. One that the spelling lacks has none. */
function nameParts({ request, entryIds }: RunInput, { anchors, judged }: PartNames, { parts }: Morphemes) {
  const known = new Map(request.partDecisions?.parts.map((part, i) => [keyOf(part), judged[i]] as const).reverse());
  let current: WordParts;
  return parts.map((part, i) => {
    const { word, start, end } = part;
    if (word !== parts[i - 1]?.word)
      current = new WordParts(entryIds[word], request.words[word].segments, anchors[word]);
    return known.get(keyOf(part)) ?? current.memberOf([start, end]);
  });
}

/** A run's sets over members, and at morpheme level what it keeps besides. */
export function nameSets(input: RunInput, { sets, morphemes }: Detection) {
  const wordSets = sets.map((set) => ({ ...set, members: set.members.map((word): Member => input.entryIds[word]) }));
  if (!morphemes || !input.names) return { sets: wordSets };
  const names = nameParts(input, input.names, morphemes);
  const partSets = morphemes.sets.flatMap(({ members, confidence, evidence: { support, loans } }) => {
    const named = <Value>(values: Value[]) => values.filter((_, i) => names[members[i]] !== undefined);
    const evidence = { support: named(support), loans: loans && named(loans) };
    const kept = members.flatMap((part) => names[part] ?? []);
    return kept.length > 1 ? { members: kept, confidence, evidence } : [];
  });
  const inSets = new Set(partSets.flatMap(({ members }) => members));
  const kept: KeptMorphemes = {
    loneParts: morphemes.parts.flatMap(({ cut }, i) => {
      const member = names[i];
      return member !== undefined && cut && cut !== "source" && !inSets.has(member) ? member : [];
    }),
    wordSets: wordSets.map(({ members, confidence }, i) => ({ number: i + 1, members, confidence })),
  };
  return { sets: partSets, kept };
}
