import { InputError } from "@etymon/engine/input-error";
import { looseCoding, partialCoding } from "@etymon/engine/morphemes/codings";
import { writeCuts } from "@etymon/engine/morphemes/cuts";
import { detect } from "@etymon/engine/pipeline/detect";
import type { Detection, DetectionRequest } from "@etymon/engine/pipeline/detection";
import { type Settings, scopeOf } from "@etymon/engine/pipeline/settings";
import { type NativeRow, uniqueIds, writeNativeTable } from "@etymon/formats/native/write";
import type { ReadOptions } from "@etymon/formats/options";
import { joinSenses } from "@etymon/formats/senses";
import { openResources } from "../resources/open-resources";
import { checkOutput, writeOutput } from "./files";
import { openSources } from "./open-sources";
import { profilePaths } from "./read-choices";
import { readDecisions, readPartDecisions } from "./read-decisions";
import { readWords } from "./read-words";
import { type Report, reportDownload } from "./report";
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

function codeMorphemes({ morphemes }: Detection, wordCount: number): Map<number | undefined, NativeRow["extra"]> {
  const morphemeSets = morphemes ? partialCoding(morphemes, wordCount) : [];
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
  if (/\.(xlsx|docx|zip|json|nex|html)$/i.test(out))
    throw new InputError(
      `The sets are written as TSV. Name a .tsv file, and make ${out} from it with \`etymon convert\`.`,
    );
  const sources = await openSources(files);
  await checkOutput(
    out,
    sources
      .flat()
      .map(({ name }) => name)
      .concat(request.decisions ?? [], profilePaths(profiles)),
  );
  const { rows, entries, words, wordlist } = await readWords(sources, request, report, request.reading);
  const settings: Settings = { ...request.settings, scope: scopeOf(request.settings, wordlist), wordlist };
  const wordOfEntry = new Map(entries.map((entry, word) => [entry, word]));
  // Skipped rows are numbered last, so that a word has the ID that `convert` and an export give it.
  const numbered = [...entries, ...rows.filter((row) => !wordOfEntry.has(row))];
  const idOf = new Map(uniqueIds(numbered).map((id, i) => [numbered[i], id]));
  const ids = rows.map((row) => idOf.get(row) as string);
  const renumbered = rows.filter(({ key }, row) => key !== null && key !== ids[row]).length;
  if (renumbered > 0) report(`Rows that repeat an earlier ID were given new ones: ${renumbered}`);
  const wordOf = new Map(rows.map((entry, row) => [ids[row], wordOfEntry.get(entry)]));
  const input: DetectionRequest = { words, settings };
  if (request.decisions && settings.byMorpheme)
    input.partDecisions = await readPartDecisions(request.decisions, wordOf, input);
  else if (request.decisions) input.decisions = await readDecisions(request.decisions, wordOf);

  const { execute, close } = openThreads(request.threads);
  const resources = openResources({ vectors, onProgress: reportDownload(report) });
  const detection = await detect(input, resources, execute).finally(close);

  const codes = codeWords(detection);
  const morphemeCodes = codeMorphemes(detection, words.length);
  const shown = detection.morphemes ? writeCuts(words, detection.morphemes.parts) : words;
  let lastCogid = detection.sets.length;
  const table = rows.map((entry, row): NativeRow => {
    const word = wordOfEntry.get(entry);
    const { language, form, segments, gloss } =
      word === undefined ? { ...entry, gloss: joinSenses(entry.senses) } : shown[word];
    const { cogid, extra } = codes.get(word) ?? { cogid: ++lastCogid, extra: { STATUS: "unassigned" } };
    return { id: ids[row], language, form, segments, gloss, cogid, extra: { ...extra, ...morphemeCodes.get(word) } };
  });
  const extraColumns = [...(settings.byMorpheme ? ["COGIDS", "LOOSEID"] : []), "CONFIDENCE", "SUPPORT", "STATUS"];
  await writeOutput(out, writeNativeTable(table, { wordlist, extraColumns }));
  return detection;
}
