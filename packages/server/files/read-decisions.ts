import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { chooseCuttings, cutWord, markedCuts } from "@etymon/engine/morphemes/cuts";
import type { Decisions, DetectionRequest, PartDecisions, WordPart } from "@etymon/engine/pipeline/detection";
import { BOUNDARY } from "@etymon/engine/sounds/chart";
import { readTokens } from "@etymon/engine/sounds/segment";
import type { Problem } from "@etymon/formats/entry";
import { REFUSALS } from "@etymon/formats/messages/refusals";
import { type Coding, readCodings } from "@etymon/formats/native/read-codings";
import { refuseOnErrors } from "@etymon/formats/problems";
import { codeIn, conceptsByCode, restartsForEachConcept } from "@etymon/formats/table/read-codes";
import { readSource } from "./files";

/** By ID. A skipped row has no word. */
type WordsById = Map<string, number | undefined>;

function refuseUnknown(path: string, judged: Coding[], wordOf: WordsById) {
  refuseOnErrors(
    path,
    judged.flatMap(({ id, line }) => (wordOf.has(id) ? [] : { line, column: "ID", cause: REFUSALS.unknownId(id) })),
  );
}

/** What has no code has not been judged, and what has a code of its own has no cognates. */
function decisionsOf(codes: (string | null)[], memberAt: (index: number) => number | undefined): Decisions {
  const groups = groupByKey(codes);
  const membersOf = (group: number[]) => group.flatMap((index) => memberAt(index) ?? []);
  return {
    together: groups.filter((group) => group.length > 1).map(membersOf),
    apart: [],
    alone: groups.filter((group) => group.length === 1).flatMap(membersOf),
  };
}

export async function readDecisions(path: string, wordOf: WordsById): Promise<Decisions> {
  const judged = (await readCodings(await readSource(path))).filter(({ cogid, judged }) => judged && cogid !== null);
  refuseUnknown(path, judged, wordOf);
  const uses = conceptsByCode(judged.map(({ cogid, concept }) => ({ codes: [cogid ?? ""], concept: concept ?? "" })));
  const byConcept = restartsForEachConcept([...uses.values()]);
  return decisionsOf(
    judged.map(({ cogid, concept }) => (byConcept ? `${concept}\t${cogid}` : cogid)),
    (row) => wordOf.get(judged[row].id),
  );
}

/** A word's parts as these tokens cut it, or null if they are not its sounds. */
function partsAsTyped(word: number, segments: string[], tokens: string[]): WordPart[] | null {
  const places = [...segments.keys()].filter((at) => segments[at] !== BOUNDARY);
  const cuts = new Map<number, "person">();
  let next = 0;
  for (const token of readTokens(tokens).segments)
    if (token === BOUNDARY) cuts.set(places[next], "person");
    else if (token !== segments[places[next++]]) return null;
  return next === places.length ? cutWord(word, segments, cuts) : null;
}

/**
 * COGIDS has a code for each morpheme, 0 for one that has not been judged. TOKENS says where the word is cut; without
 * it, the word is cut where the input marks it.
 */
export async function readPartDecisions(
  path: string,
  wordOf: WordsById,
  { words, settings }: DetectionRequest,
): Promise<PartDecisions> {
  const codings = await readCodings(await readSource(path), "morphemes");
  const judged = codings.filter(
    ({ judged, cogids, tokens }) => judged && (cogids.length > 0 || tokens.includes(BOUNDARY)),
  );
  refuseUnknown(path, judged, wordOf);
  const cuttings = chooseCuttings(words, settings.cuts);
  const errors: Problem[] = [];
  const parts: WordPart[] = [];
  const codes: (string | null)[] = [];
  for (const { id, line, cogids, tokens } of judged) {
    const word = wordOf.get(id);
    if (word === undefined) continue;
    const { segments } = words[word];
    const own = tokens.length
      ? partsAsTyped(word, segments, tokens)
      : cutWord(word, segments, markedCuts(words[word], cuttings[word]));
    if (!own) errors.push({ line, column: "TOKENS", cause: REFUSALS.otherSounds(segments.join(" ")) });
    else if (cogids.length > 0 && cogids.length !== own.length)
      errors.push({ line, column: "COGIDS", cause: REFUSALS.codesForMorphemes(cogids.length, own.length) });
    for (const [k, part] of own?.entries() ?? []) {
      parts.push(part);
      codes.push(codeIn(cogids[k]));
    }
  }
  refuseOnErrors(path, errors);
  return { parts, ...decisionsOf(codes, (part) => part) };
}
