import { append } from "@etymon/engine/basics/maps";
import type { MemberStatus } from "../collection";
import { CodeBook, memberStatus, morphemeSlices } from "../input/cognate-codes";
import type { Findings } from "../input/findings";
import { NOTES } from "../messages/notes";
import { isForEdictor } from "../native/columns";
import type { CognateCodes } from "../reading";
import { splitSenses } from "../senses";
import { cellsOf } from "./cells";
import { codeColumns, isDetected, isLoneStatus, movedStatus } from "./code-columns";
import { foldName } from "./column-names";
import type { Row } from "./row";
import type { Table } from "./table";

export interface CodedRow {
  entry: number;
  row: Row;
}

/** EDICTOR's 0, what people and spreadsheets write for "none", and a yes or no, which names no set. */
export const NO_CODE = /^(0?|[-–—?]+|n\/?a|nan|null|none|yes|sí|no|true|false|verdadero|falso|#\D+|#\S+!)$/i;

/** `12?` is a doubtful member of set 12. */
const QUERIED = /^(.*[^? ]) ?\?$/;

/** A cell of codes without what programs do to numbers: pandas writes 12 as 12.0 in a column with gaps. */
const plainCodes = (cell: string) => cell.normalize("NFKC").replace(/^(\d+)\.0$/, "$1");

/** The set that a cell names, whether or not with doubt; null if it names none. */
export function codeIn(cell = ""): string | null {
  const code = plainCodes(cell);
  return NO_CODE.test(code) ? null : code.replace(QUERIED, "$1");
}

/** Something about each of the words that have each code. */
function byCode<Word extends { codes: string[] }>(words: Word[], fact: (word: Word, morpheme: number) => string) {
  const found = new Map<string, string[]>();
  for (const word of words) {
    for (const [i, code] of word.codes.entries()) if (!NO_CODE.test(code)) append(found, code, fact(word, i));
  }
  return found;
}

export const conceptsByCode = (words: { codes: string[]; concept: string }[]) =>
  byCode(words, ({ concept }) => concept);

/** Some compilers number the sets of each concept from 1, or letter them from A. Then one code recurs in most concepts. */
export function restartsForEachConcept(uses: string[][]): boolean {
  const concepts = new Set(uses.flat()).size;
  return concepts > 2 && uses.some((used) => new Set(used).size > 0.8 * concepts);
}

/** Reads COGID or, where a table has it, COGIDS. With no STATUS column every code is a person's. */
export function readCodes(table: Table, rows: CodedRow[], findings: Findings): CognateCodes {
  const { cell, nameOf } = cellsOf(table);
  const columns = codeColumns(table);
  const byMorpheme = rows.some(({ row }) => cell(row, "morphemeSets"));
  const role = byMorpheme ? "morphemeSets" : "cognateSet";
  const foreign = columns.status < 0;
  const unstated = isDetected(table) ? "proposed" : "certain";
  // LingPy marks a borrowed word by a minus before its set's number.
  const isBorrowed = (code: string) => foreign && table.exact && /^-[1-9]\d*$/.test(code);
  const words = rows.map(({ entry, row }) => {
    const written = plainCodes(cell(row, role));
    const marked = byMorpheme ? written.split(" ") : [written];
    const stated = foreign ? [unstated] : (row.cells[columns.status] ?? "").toLowerCase().split(" ");
    const statuses = marked.map((code, i) => {
      const status = stated[i] ?? stated[0];
      if (status === "certain" && isBorrowed(code)) return "loan";
      return status === "certain" && QUERIED.test(code) ? "doubtful" : status;
    });
    const codes = marked.map((code) => (isBorrowed(code) ? code.slice(1) : code.replace(QUERIED, "$1")));
    return { entry, row, concept: cell(row, "concept"), codes, statuses };
  });
  const uses = byCode(words, ({ statuses }, i) => statuses[i]);
  const byConcept = foreign && restartsForEachConcept([...conceptsByCode(words).values()]);
  if (byConcept) findings.note(null, NOTES.codesByConcept, nameOf(role));
  const fromEdictor = isForEdictor(table.header);

  function statusOf(written: string, code: string, line: number): MemberStatus | undefined {
    const status = memberStatus(written);
    if (status) return status;
    if (!isLoneStatus(written)) {
      findings.note(line, NOTES.unknownStatus(written), table.header[columns.status]);
      return undefined;
    }
    // A lone word is written with a code of its own. In other tables than EDICTOR's, a shared one may come from
    // pasting two tables together.
    const moved = movedStatus(uses.get(code) ?? []);
    if (moved) findings.note(line, fromEdictor ? NOTES.moved(code, moved) : NOTES.recoded(written, code), nameOf(role));
    return fromEdictor ? moved : undefined;
  }

  const book = new CodeBook();
  for (const { entry, row, concept, codes, statuses } of words) {
    const text = (column: number) => (column < 0 ? "" : (row.cells[column] ?? ""));
    for (const code of text(columns.compare).split(" ")) if (code) book.place(code, { entry, status: "compare" });
    const isMoved = fromEdictor && codes.some((code) => movedStatus(uses.get(code) ?? []));
    if (!isMoved && statuses.length === 1 && statuses[0] === "alone") book.alone.push(entry);
    if (codes.every((code) => NO_CODE.test(code))) continue;
    const { segments } = findings.reading.entries[entry];
    const slices = byMorpheme && segments ? morphemeSlices(segments) : [undefined];
    if (codes.length !== slices.length) {
      findings.note(row.line, NOTES.codesMisfit(codes.length, slices.length), nameOf(role));
      continue;
    }
    for (const [i, code] of codes.entries()) {
      const status = NO_CODE.test(code) ? undefined : statusOf(statuses[i], code, row.line);
      const slice = slices[i];
      if (!status && slice && codes.length > 1 && statuses[i] === "alone")
        book.loneParts.push({ entry, slice, status: "alone" });
      if (!status) continue;
      const member = { entry, status, ...(slice && { slice }) };
      const set = book.place(byConcept ? `${concept} ${code}` : code, member, text(columns.confidence));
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
