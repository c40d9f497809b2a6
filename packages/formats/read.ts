import { parseDelimited } from "./csv/parse";
import type { Problem } from "./entry";
import { isCldfMetadataName, isClutter } from "./group-files";
import { judgmentsAmong, saysNothing } from "./input/cognate-codes";
import { Findings } from "./input/findings";
import { bytesOf, type Member, textOf } from "./input/member";
import { adviceOnFile, adviceOnZip, isWorkbook, isZip, syntaxOf } from "./input/recognise";
import { REFUSALS } from "./messages/refusals";
import type { ReadOptions } from "./options";
import { fileProblem, Refusal } from "./problems";
import type { SourceFile } from "./read-grid";
import type { Reading } from "./reading";
import { readTable } from "./table/read";

/**
 * Reads one dictionary or wordlist in any format, for a preview or in earnest. Several files are the parts of a CLDF
 * dataset. A bad file gives `errors` and no entries; `refuseOnErrors` turns those into an InputError.
 */
export async function readDictionary(source: SourceFile | SourceFile[], options: ReadOptions = {}): Promise<Reading> {
  const members = [source].flat().map(({ name, bytes }) => ({ name, size: bytes.length, load: async () => bytes }));
  const findings = new Findings("", options);
  try {
    await readMember(mainOf(members), members, findings);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    findings.reading.errors.push(findings.placed(error.problem));
  }
  return conclude(findings);
}

/** The file that is the dictionary or describes it. */
function mainOf(members: Member[]): Member {
  if (members.length === 1) return members[0];
  const files = members.filter(({ name }) => !isClutter(name));
  // A repository may keep a metadata.json of its own above the dataset's.
  const tiers = [/-metadata\.json$/i, { test: isCldfMetadataName }, /\.lift$/i, /\.json$/i, /./];
  const found = tiers.map((tier) => files.filter(({ name }) => tier.test(name))).find(({ length }) => length > 0);
  if (!found) throw new Refusal(REFUSALS.noDictionary);
  if (found.length > 1) throw new Refusal(REFUSALS.severalDictionaries(found.map(({ name }) => name)));
  return found[0];
}

/** Every reader but the tables' is loaded when it is needed, so that a command starts quickly. */
async function readMember(main: Member, members: Member[], findings: Findings, zipsAround = 0): Promise<void> {
  findings.name = main.name;
  const bytes = await bytesOf(main);
  const advice = adviceOnFile(main.name, bytes);
  if (advice) throw new Refusal(advice);
  if (isZip(bytes)) {
    const packed = await (await import("./input/zip")).openZip(bytes);
    if (isWorkbook(packed)) return (await import("./xlsx/read")).readXlsx(packed, findings);
    const refusal = adviceOnZip(packed.map(({ name }) => name)) ?? (zipsAround > 0 && REFUSALS.noDictionary);
    if (refusal) throw new Refusal(refusal);
    return readMember(mainOf(packed), packed, findings, zipsAround + 1);
  }
  const text = textOf(bytes, findings);
  switch (syntaxOf(text, main.name)) {
    case "table":
      return readTable(parseDelimited(text), findings);
    case "toolbox":
      return (await import("./toolbox/read")).readToolbox(text, findings);
    case "xml":
      return (await import("./xml/read")).readXml(text, findings);
    case "json":
      return (await import("./json/read")).readJson(text, members, findings);
  }
}

const inFileOrder = (a: Problem, b: Problem) =>
  a.file === b.file ? (a.line ?? 0) - (b.line ?? 0) : (a.file ?? "") < (b.file ?? "") ? -1 : 1;

function conclude(findings: Findings): Reading {
  const { reading } = findings;
  const { entries, errors, problems } = reading;
  if (errors.length === 0 && entries.length === 0) errors.push(fileProblem(REFUSALS.noEntries));
  errors.sort(inFileOrder);
  problems.sort(inFileOrder);
  if (errors.length > 0) return { ...reading, entries: [], codes: null };
  const codes = reading.codes && !saysNothing(reading.codes) ? reading.codes : null;
  const judgments = codes && judgmentsAmong(codes);
  return {
    ...reading,
    languages: findings.listLanguages(),
    codes,
    judgments: judgments && !saysNothing(judgments) ? judgments : null,
  };
}
