import { InputError } from "@etymon/engine/input-error";
import { type Collection, isProposal } from "../collection";
import { codeEntries } from "../output/codings";
import { asciiName, languageIds } from "../output/names";
import { Words } from "../output/words";
import type { WriteOptions } from "../write-options";

/** MrBayes reads no unbroken run of 100,000 characters. */
const LONGEST_RUN = 10_000;

interface Character {
  label: string;
  /** The languages that have it. */
  present: string[];
  /** Those of them that have it only by a machine's proposal, in a set that people accepted. */
  proposed: string[];
  /** In a wordlist, the concepts of its words. */
  concepts: string[];
}

function charactersOf(collection: Collection, { include }: WriteOptions): Character[] {
  const words = new Words(collection);
  const label = (kind: string, id: number, gloss = "") => asciiName(`${kind} ${id} ${gloss}`);
  const ofSets = collection.sets.map((set): Character => {
    const entries = set.members.map((member) => words.entryOf(member));
    const present = entries.map(({ language }) => language);
    const judged = present.filter((_, i) => set.members[i].status !== "proposed");
    return {
      label: label(isProposal(set) ? "proposed" : "set", set.id, words.glossOf(set)),
      present,
      proposed: judged.length ? [...new Set(present.filter((language) => !judged.includes(language)))] : [],
      concepts: entries.flatMap(({ senses }) => senses),
    };
  });
  const ofLoneWords = codeEntries(collection).flatMap(({ entry: { language, senses }, units }) =>
    units
      .filter(({ set, status }) => !set && include.some((extra) => extra === status))
      .map(({ status, cogid }): Character => {
        return { label: label(status, cogid, senses[0]), present: [language], proposed: [], concepts: senses };
      }),
  );
  return [...ofSets, ...ofLoneWords];
}

/** One binary character for each set and lone word. */
export function writeNexus(collection: Collection, options: WriteOptions, whole: Collection): Iterable<string> {
  if (!collection.sets.length)
    throw new InputError("A NEXUS matrix needs at least one cognate set, and there is none.");
  return dataBlock(collection, options, whole);
}

function* dataBlock(collection: Collection, options: WriteOptions, whole: Collection): Generator<string> {
  const { languages, wordlist } = collection;
  const characters = charactersOf(collection, options);
  const beast = options.flavour === "beast";
  const ids = languageIds(languages);
  const first = beast ? 2 : 1;

  yield "#NEXUS\n\n[Cognate sets from Etymon. 1: the language has a word in the set. ";
  yield `${options.absent}: none is recorded.]\n`;
  if (wordlist) yield "[?: the language has no word for the concept.]\n";
  if (collection.sets.some(({ members }) => members.some(({ status }) => status === "proposed")))
    yield "[WARNING: what is marked 'proposed' below is a machine's proposal, which no person has accepted.]\n";
  yield `\nBEGIN DATA;\nDIMENSIONS NTAX=${languages.length} NCHAR=${characters.length + first - 1};\n`;
  yield `FORMAT DATATYPE=${beast ? 'STANDARD SYMBOLS="01"' : "RESTRICTION"} MISSING=? GAP=-;\n`;
  if (beast) yield "CHARSTATELABELS\n1 ascertainment,\n";
  for (const [i, { label, proposed }] of characters.entries()) {
    const mark = proposed.length ? `_proposed_in_${proposed.map((name) => ids.get(name)).join("_")}` : "";
    const text = `${i + first} ${label}${mark}`;
    // MrBayes has no command for labels.
    yield beast ? `${text}${i + 1 < characters.length ? "," : "\n;"}\n` : `[${text}]\n`;
  }

  const attested = new Map(languages.map(({ name }) => [name, new Set<string>()]));
  if (wordlist) for (const { language, senses } of whole.entries) attested.get(language)?.add(senses[0]);
  const width = Math.max(...[...ids.values()].map((id) => id.length));
  yield "MATRIX\n";
  for (const [name, id] of ids) {
    const known = attested.get(name);
    const states = characters.map(({ present, concepts }) => {
      if (present.includes(name)) return "1";
      return wordlist && !concepts.some((concept) => known?.has(concept)) ? "?" : options.absent;
    });
    const row = (beast ? "0" : "") + states.join("");
    yield id.padEnd(width + 1);
    for (let at = 0; at < row.length; at += LONGEST_RUN) yield ` ${row.slice(at, at + LONGEST_RUN)}`;
    yield "\n";
  }
  yield ";\nEND;\n";
}
