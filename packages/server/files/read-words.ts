import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { append } from "@etymon/engine/basics/maps";
import { Affixes } from "@etymon/engine/sounds/affixes";
import { keepsOwnSegments, segmentEntry, suggestSpelling } from "@etymon/engine/sounds/spelling";
import type { Word } from "@etymon/engine/word";
import type { SourceEntry } from "@etymon/formats/entry";
import type { ReadOptions } from "@etymon/formats/options";
import { describeProblem, refuseOnErrors } from "@etymon/formats/problems";
import { readDictionary } from "@etymon/formats/read";
import type { SourceFile } from "@etymon/formats/read-grid";
import type { Reading } from "@etymon/formats/reading";
import { toWord } from "../lexicon/to-word";
import { readAffixes, readSpellings, type SpellingChoices } from "./read-choices";
import type { Report } from "./report";

const MOST_LISTED = 10;

const listSome = (items: string[]) =>
  items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), `and ${items.length - MOST_LISTED} more`] : items;

/** Reads dictionaries and segments their forms: one word for each entry. `rows` also has those skipped. */
export async function readWords(
  sources: SourceFile[][],
  choices: SpellingChoices,
  report: Report,
  options?: ReadOptions,
) {
  const readings: Reading[] = [];
  for (const files of sources) {
    const [{ name }] = files;
    const reading = await readDictionary(files, options);
    refuseOnErrors(name, reading.errors);
    for (const text of listSome(reading.problems.map((problem) => describeProblem(problem))))
      report(`${name}: ${text}`);
    readings.push(reading);
  }
  const entries: SourceEntry[] = readings.flatMap((reading) => reading.entries);
  const byLanguage = groupByKey(entries.map((entry) => entry.language.toLowerCase()));
  const languages = byLanguage.map(([first]) => entries[first].language);
  const profiles = await readSpellings(choices.profiles ?? [], languages);
  const affixLists = readAffixes(choices.affixes ?? [], languages);

  const words = new Array<Word>(entries.length);
  const presets = new Map<string, string[]>();
  for (const [number, members] of byLanguage.entries()) {
    const language = languages[number];
    const own = members.map((member) => entries[member]);
    const spelling = profiles.get(language) ?? suggestSpelling(own);
    const forms = own.map((entry) => segmentEntry(entry, spelling));
    const affixList = affixLists.get(language);
    const affixes = affixList && new Affixes(affixList, spelling);
    const { preset } = spelling;
    if (preset && spelling.keepSegments && !own.every((entry) => keepsOwnSegments(entry, spelling)))
      append(presets, preset, language);
    const unknown = new Map<string, string>();
    for (const [i, member] of members.entries()) {
      const { line } = entries[member];
      const { segments } = forms[i];
      words[member] = toWord({ ...entries[member], language, segments, stem: affixes?.strip(segments).stem });
      for (const symbol of forms[i].unknown) if (!unknown.has(symbol)) unknown.set(symbol, `${symbol} (line ${line})`);
    }
    if (affixes) report(`${language}: words with an affix set aside: ${members.filter((i) => words[i].stem).length}`);
    if (unknown.size > 0)
      report(`${language}: unknown symbols, kept as they are: ${listSome([...unknown.values()]).join(", ")}`);
  }
  for (const [preset, names] of presets) report(`Read with the profile ${preset}: ${listSome(names).join(", ")}`);
  const rows = readings.flatMap(({ entries, skipped }) => [...entries, ...skipped].sort((a, b) => a.line - b.line));
  return { readings, rows, entries, words, wordlist: readings.every((reading) => reading.wordlist) };
}
