import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { MemberStatus } from "../collection";
import { CodeBook, memberStatus, morphemeSlices } from "../input/cognate-codes";
import type { Findings } from "../input/findings";
import { isMarked } from "../input/marks";
import { NOTES } from "../messages/notes";
import type { CognateCodes } from "../reading";
import { splitSenses } from "../senses";
import type { Row } from "../table/row";
import type { CldfTable, OpenTable } from "./dataset";

/** A row of the FormTable, with what it says about cognacy by itself. */
export interface CodedForm {
  entry: number;
  alone: boolean;
  /** The IDs of the sets that list it as "cf.", separated by spaces. */
  compare: string;
  code: string;
}

type Range = [start: number, end: number];

/** Lexibank's Cognate_Detection_Method is "expert", or the name of a program's method. */
const BY_MACHINE = /auto|comput|machine|lingpy|lexstat|sca\b|turchin|edit.dist|infomap|upgma/i;

/** `1:3 5` as ranges from 0 without their ends, neighbours joined. NaN stands for what is no number. */
function rangesIn(slice: string): Range[] {
  const ranges: Range[] = [];
  for (const piece of slice.split(" ").filter(Boolean)) {
    const [first, last = first] = piece
      .split(":")
      .map((number) => (/^\d+$/.test(number) ? Number(number) : Number.NaN));
    const before = ranges.at(-1);
    if (before?.[1] === first - 1) before[1] = last;
    else ranges.push([first - 1, last]);
  }
  return ranges;
}

function readJudgments(
  table: CldfTable,
  forms: Map<string, CodedForm>,
  isOwn: boolean,
  book: CodeBook,
  findings: Findings,
): void {
  const [formId, setId] = [
    table.require("formReference", "Form_ID"),
    table.require("cognatesetReference", "Cognateset_ID"),
  ];
  const [slice, doubt] = [table.take("segmentSlice", "Segment_Slice"), table.take("doubt", "Doubt")];
  const [stated, confidence, method] = ["Status", "Confidence", "Cognate_Detection_Method"].map((name) =>
    table.take("", name),
  );
  const segmentsOf = (row: Row) => findings.reading.entries[forms.get(formId(row))?.entry ?? -1]?.segments ?? [];
  // The standard leaves open what a slice counts. Most datasets count morphemes; Etymon counts segments.
  const sliced = table.rows.filter((row) => slice(row) && forms.has(formId(row)));
  const withinMorphemes = (row: Row) =>
    rangesIn(slice(row)).every(([, end]) => end <= morphemeSlices(segmentsOf(row)).length);
  const countsMorphemes = !isOwn && sliced.filter(withinMorphemes).length > 0.9 * sliced.length;

  function slicesOf(row: Row): Range[] | null {
    const segments = segmentsOf(row);
    const units = countsMorphemes ? morphemeSlices(segments) : segments.map((_, i): Range => [i, i + 1]);
    const ranges = rangesIn(slice(row));
    if (!ranges.every(([start, end]) => start >= 0 && start < end && end <= units.length)) return null;
    return ranges.map(([start, end]) => [units[start][0], units[end - 1][1]]);
  }
  const statusOf = (row: Row): MemberStatus | undefined => {
    if (isOwn && stated(row)) return memberStatus(stated(row).toLowerCase());
    if (stated(row) === "proposed" || BY_MACHINE.test(method(row))) return "proposed";
    return isMarked(doubt(row)) ? "doubtful" : "certain";
  };

  for (const row of table.rows) {
    const entry = forms.get(formId(row))?.entry;
    const [status, slices] = [statusOf(row), slice(row) ? slicesOf(row) : [undefined]];
    if (entry === undefined) findings.note(row.line, NOTES.danglingRow(formId(row)));
    else if (!setId(row)) findings.note(row.line, NOTES.emptyForm, "Cognateset_ID");
    else if (!status) findings.note(row.line, NOTES.unknownStatus(stated(row)));
    else if (!slices) findings.note(row.line, NOTES.sliceMisfit(slice(row)));
    else
      for (const part of slices)
        book.place(setId(row), { entry, status, ...(part && { slice: part }) }, confidence(row));
  }
}

/** Reads the CognateTable and the CognatesetTable. Only a dataset that Etymon wrote states its level. */
export async function readCognates(
  open: OpenTable,
  forms: Map<string, CodedForm>,
  level: JudgmentLevel | undefined,
  findings: Findings,
): Promise<CognateCodes> {
  const book = new CodeBook();
  const judgments = await open("CognateTable");
  if (judgments) readJudgments(judgments, forms, level !== undefined, book, findings);
  for (const { entry, alone, compare, code } of forms.values()) {
    if (alone) book.alone.push(entry);
    if (code && !judgments) book.place(code, { entry, status: "certain" });
    for (const set of compare.split(" ")) if (set) book.place(set, { entry, status: "compare" });
  }
  const sets = await open("CognatesetTable");
  if (sets) {
    const [id, label] = [sets.require("id", "ID"), sets.take("name", "Name", "Description")];
    const [protoform, notes, judgedBy] = [
      sets.take("", "Protoform", "Root_Form"),
      sets.take("comment", "Comment"),
      sets.take("", "Judged_By"),
    ];
    for (const row of sets.rows) {
      Object.assign(book.set(id(row)), {
        label: label(row),
        protoform: protoform(row),
        notes: notes(row),
        judgedBy: splitSenses(judgedBy(row)),
      });
    }
  }
  const codes = book.toCodes(level ?? "word");
  return codes.sets.some(({ members }) => members.some(({ slice }) => slice)) ? { ...codes, level: "morpheme" } : codes;
}
