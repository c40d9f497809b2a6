import { CodeBook, memberStatus, morphemeSlices } from "../cognate-codes";
import type { Findings } from "../findings";
import { NOTES } from "../messages/notes";
import type { CognateCodes, SourceMember } from "../reading";
import { splitSenses } from "../senses";
import { cellsOf } from "./cells";
import { foldName } from "./column-names";
import type { Row } from "./row";
import { columnsOf, type Table } from "./table";

export interface CodedRow {
  entry: number;
  row: Row;
}

const LONE_STATUSES = ["alone", "unassigned"];
/** EDICTOR's 0, and what people write for "not yet". */
const NO_CODE = /^(0?|[-–—?]+|NA)$/;

/** The columns that Etymon writes beside the codes, each -1 where it is missing. */
function codeColumns({ header, rows, mapping: { roles } }: Table) {
  const hasCodes = roles.includes("cognateSet") || roles.includes("morphemeSets");
  const names = header.map((name, column) => (hasCodes && !roles[column] ? foldName(name) : ""));
  const isStatus = (text = "") =>
    text
      .toLowerCase()
      .split(" ")
      .some((word) => memberStatus(word) || LONE_STATUSES.includes(word));
  const statusColumn = names.indexOf("status");
  const status = statusColumn >= 0 && rows.some(({ cells }) => isStatus(cells[statusColumn])) ? statusColumn : -1;
  const own = (...wanted: string[]) =>
    status < 0 ? -1 : (wanted.map((name) => names.indexOf(name)).find((column) => column >= 0) ?? -1);
  const forEdictor = names.includes("alignment") && names.includes("ipa");
  return {
    status,
    compare: own("compare"),
    confidence: own("confidence"),
    support: own("support"),
    label: own("setlabel", ...(forEdictor ? ["concept"] : [])),
    protoform: own("protoform"),
    notes: own("setnotes", ...(forEdictor ? ["note"] : [])),
    judgedBy: own("judgedby"),
    alignment: forEdictor ? own("alignment") : -1,
    ipa: forEdictor ? own("ipa") : -1,
  };
}

/** A table of `etymon detect` whose STATUS was taken out is still a machine's. */
const isDetected = ({ header }: Table) => header.includes("CONFIDENCE") && header.includes("SUPPORT");

/** The columns that an entry keeps. Another compiler's codes are among them, so that runs can be evaluated on them. */
export function fieldColumns(table: Table): number[] {
  const own = codeColumns(table);
  const others = columnsOf(table, null).filter((column) => !Object.values(own).includes(column));
  return own.status >= 0 || isDetected(table) ? others : [...others, ...columnsOf(table, "cognateSet")];
}

/** Some compilers number the sets of each concept from 1, or letter them from A. Then one code recurs in most concepts. */
function restartsForEachConcept(coded: { code: string; concept: string }[]): boolean {
  const conceptsOf = new Map<string, Set<string>>();
  for (const { code, concept } of coded) conceptsOf.set(code, (conceptsOf.get(code) ?? new Set<string>()).add(concept));
  const concepts = new Set(coded.map(({ concept }) => concept)).size;
  return [...conceptsOf.values()].some(({ size }) => size > 2 && size > 0.8 * concepts);
}

/** Reads COGID or, where a table has it, COGIDS. With no STATUS column every code is a person's. */
export function readCodes(table: Table, rows: CodedRow[], findings: Findings): CognateCodes {
  const { cell, nameOf } = cellsOf(table);
  const columns = codeColumns(table);
  const byMorpheme = rows.some(({ row }) => cell(row, "morphemeSets"));
  const role = byMorpheme ? "morphemeSets" : "cognateSet";
  const codesOf = (row: Row) => (byMorpheme ? cell(row, role).split(" ") : [cell(row, role)]);
  const foreign = columns.status < 0;
  const local =
    foreign &&
    findings.reading.wordlist &&
    restartsForEachConcept(
      rows.flatMap(({ row }) =>
        codesOf(row).flatMap((code) => (NO_CODE.test(code) ? [] : { code, concept: cell(row, "concept") })),
      ),
    );
  if (local) findings.note(null, NOTES.codesByConcept, nameOf(role));
  const unstated = isDetected(table) ? "proposed" : "certain";

  const book = new CodeBook();
  for (const { entry, row } of rows) {
    const text = (column: number) => (column < 0 ? "" : (row.cells[column] ?? ""));
    for (const code of text(columns.compare).split(" ")) if (code) book.place(code, { entry, status: "compare" });
    const statuses = foreign ? [unstated] : text(columns.status).toLowerCase().split(" ");
    if (statuses.every((status) => status === "alone")) book.alone.push(entry);
    const codes = codesOf(row);
    if (codes.every((code) => NO_CODE.test(code))) continue;
    const { segments } = findings.reading.entries[entry];
    const slices = byMorpheme && segments ? morphemeSlices(segments) : [undefined];
    if (codes.length !== slices.length) {
      findings.note(row.line, NOTES.codesMisfit(codes.length, slices.length), nameOf(role));
      continue;
    }
    let last: { code: string; member: SourceMember } | undefined;
    for (const [i, code] of codes.entries()) {
      const written = statuses[statuses.length > 1 ? i : 0] ?? "";
      const status = memberStatus(written);
      if (!status && !LONE_STATUSES.includes(written))
        findings.note(row.line, NOTES.unknownStatus(written), table.header[columns.status]);
      if (!status || NO_CODE.test(code)) {
        last = undefined;
        continue;
      }
      const slice = slices[i];
      // Etymon writes a part that spans several morphemes as a run of one code.
      if (!foreign && slice && last?.code === code && last.member.slice) {
        last.member.slice[1] = slice[1];
        continue;
      }
      last = { code, member: { entry, status, ...(slice && { slice }) } };
      const set = book.place(local ? `${cell(row, "concept")} ${code}` : code, last.member, text(columns.confidence));
      // The row of a word in several sets does not show which of them it describes.
      if (foreign || codes.length > 1) continue;
      set.label ||= text(columns.label);
      set.protoform ||= text(columns.protoform);
      set.notes ||= text(columns.notes);
      if (set.judgedBy.length === 0) set.judgedBy = splitSenses(text(columns.judgedBy));
    }
  }
  return book.toCodes(byMorpheme ? "morpheme" : foldName(nameOf(role) ?? "") === "rootid" ? "root" : "word");
}
