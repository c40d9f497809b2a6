import { groupByKey } from "@etymon/engine/group-by-key";
import type { Decisions, Detection } from "@etymon/engine/pipeline/detection";
import { type Settings, scopeOf } from "@etymon/engine/pipeline/settings";
import { looseCoding, markMorphemes } from "@etymon/engine/wordlists/morphemes";
import { REFUSALS } from "@etymon/formats/messages/refusals";
import { readCodings } from "@etymon/formats/native/read-codings";
import { type NativeRow, uniqueIds, writeNativeTable } from "@etymon/formats/native/write";
import type { ReadOptions } from "@etymon/formats/options";
import { refuseOnErrors } from "@etymon/formats/problems";
import { joinSenses } from "@etymon/formats/senses";
import { profilePaths } from "../spelling/read-choices";
import { checkOutput, readSource, writeOutput } from "./files";
import { openSources } from "./open-sources";
import { readWords } from "./read-words";
import { type Report, reportDownload } from "./report";
import { runDetection } from "./run-detection";
import { openThreads } from "./threads/open-threads";

export interface DetectFilesRequest {
  files: string[];
  reading?: ReadOptions;
  out: string;
  settings: Settings;
  /** Each as [LANGUAGE=]PRESET|FILE. */
  profiles: string[];
  /** Each as [LANGUAGE=]LIST. */
  affixes?: string[];
  decisions?: string;
  /** A folder, a file or "none". */
  vectors?: string;
  threads: number;
}

/** A word whose COGID is empty has not been judged. A skipped row has no word. */
async function readDecisions(path: string, wordOf: Map<string, number | undefined>): Promise<Decisions> {
  const judged = readCodings(await readSource(path)).filter(({ cogid, judged }) => judged && cogid !== null);
  refuseOnErrors(
    path,
    judged.flatMap(({ id, line }) => (wordOf.has(id) ? [] : { line, column: "ID", cause: REFUSALS.unknownId(id) })),
  );
  const groups = groupByKey(judged.map(({ cogid }) => cogid));
  return { together: groups.map((group) => group.flatMap((i) => wordOf.get(judged[i].id) ?? [])), apart: [] };
}

/** The words that are in a set. Sets are numbered from 1, most confident first. */
function codeWords({ sets }: Detection): Map<number | undefined, Pick<NativeRow, "cogid" | "extra">> {
  return new Map(
    sets.flatMap(({ members, confidence, evidence }, set) =>
      members.map((word, member) => {
        const extra = {
          STATUS: "proposed",
          CONFIDENCE: confidence.toFixed(3),
          SUPPORT: evidence.support[member].toFixed(3),
        };
        return [word, { cogid: set + 1, extra }] as const;
      }),
    ),
  );
}

function codeMorphemes({ morphemeSets = [] }: Detection): Map<number | undefined, NativeRow["extra"]> {
  const loose = looseCoding(morphemeSets);
  return new Map(
    morphemeSets.map((sets, word) => [
      word,
      { COGIDS: sets.map((set) => set + 1).join(" "), LOOSEID: `${loose[word] + 1}` },
    ]),
  );
}

/** Proposes cognate sets for the words of some files, and writes every row of them to a native table. */
export async function detectFiles(request: DetectFilesRequest, report: Report): Promise<Detection> {
  const { files, out, profiles, vectors } = request;
  const sources = await openSources(files);
  await checkOutput(
    out,
    sources
      .flat()
      .map(({ name }) => name)
      .concat(request.decisions ?? [], profilePaths(profiles)),
  );
  const { rows, entries, words: whole, wordlist } = await readWords(sources, request, report, request.reading);
  const settings: Settings = { ...request.settings, scope: scopeOf(request.settings, wordlist) };
  const { words, atTones } = settings.byMorpheme ? markMorphemes(whole) : { words: whole, atTones: false };
  if (atTones) report("No word has a boundary, so words were cut into morphemes after each tone.");
  const wordOfEntry = new Map(entries.map((entry, word) => [entry, word]));
  // Skipped rows are numbered last, so that a word has the ID that `convert` and an export give it.
  const numbered = [...entries, ...rows.filter((row) => !wordOfEntry.has(row))];
  const idOf = new Map(uniqueIds(numbered).map((id, i) => [numbered[i], id]));
  const ids = rows.map((row) => idOf.get(row) as string);
  const renumbered = rows.filter(({ key }, row) => key !== null && key !== ids[row]).length;
  if (renumbered > 0) report(`Rows that repeat an earlier ID were given new ones: ${renumbered}`);
  const wordOf = new Map(rows.map((entry, row) => [ids[row], wordOfEntry.get(entry)]));
  const decisions = request.decisions ? await readDecisions(request.decisions, wordOf) : undefined;

  const { execute, close } = openThreads(request.threads);
  const resources = { vectors, onProgress: reportDownload(report) };
  const detection = await runDetection({ words, settings, decisions }, execute, resources).finally(close);

  const codes = codeWords(detection);
  const morphemeCodes = codeMorphemes(detection);
  let lastCogid = detection.sets.length;
  const table = rows.map((entry, row): NativeRow => {
    const word = wordOfEntry.get(entry);
    const { language, form, segments, gloss } =
      word === undefined ? { ...entry, gloss: joinSenses(entry.senses) } : words[word];
    const { cogid, extra } = codes.get(word) ?? { cogid: ++lastCogid, extra: { STATUS: "unassigned" } };
    return { id: ids[row], language, form, segments, gloss, cogid, extra: { ...extra, ...morphemeCodes.get(word) } };
  });
  const extraColumns = [...(settings.byMorpheme ? ["COGIDS", "LOOSEID"] : []), "CONFIDENCE", "SUPPORT", "STATUS"];
  await writeOutput(out, writeNativeTable(table, { wordlist, extraColumns }));
  return detection;
}
