import { NOTES } from "../messages/notes";
import { splitOutsideBrackets } from "../senses";
import { type Draft, type Findings, isTooLong } from "./findings";
import { isPartOfSpeech, isSpreadsheetError, speaksOfLoan } from "./marks";

/** The field in which an entry keeps a cell that held more than its form. */
const AS_WRITTEN = "As written";

/** A tilde with no spaces around it belongs to the form, as in ASJP. */
const BETWEEN_FORMS = /[,;/]| [~%] |[()[\]{}]/g;
/** `<spelling>`, `/phonemes/` and `[sounds]`; remarks and sources are matched so that they are passed over whole. */
const NOTATIONS = /<([^<>]+)>|\/([^/]+)\/|\[([^[\]]+)\]|\([^()]*\)|\{[^{}]*\}/g;
const STARTS_WITH_NOTATION = /^(<[^<>]+>|\/[^/]+\/|\[[^[\]]+\])(?![\p{L}\p{M}-])/u;
/** After a space. `(h)asuli` and `bui(ʔ)` have optional sounds, not remarks. */
const FINAL_REMARK = / (?:\((?!\d\))([^()]*)\)|\[([^[\]]*)\]|\{([^{}]*)\})$/;

const LIST_NUMBER = /^\d+[.)] (?=.)/;

/** The forms in a cell such as `kam, kaman (pl.)` or `<kam> [kam] {source}`, and the remarks on them. */
export function parseFormCell(cell: string): { forms: string[]; remarks: string[] } {
  const remarks: string[] = [];
  if (!/[,;/~%([{<]/.test(cell) || isTooLong(cell) || isSpreadsheetError(cell)) return { forms: [cell], remarks };
  const withoutRemarks = (text: string): string => {
    const remark = FINAL_REMARK.exec(text);
    if (!remark) return text;
    remarks.push(remark[1] ?? remark[2] ?? remark[3]);
    return withoutRemarks(text.slice(0, remark.index));
  };
  const pieces = STARTS_WITH_NOTATION.test(cell)
    ? [...cell.matchAll(NOTATIONS)].flatMap((match) => (match[1] ?? match[2] ?? match[3] ?? "").split(/[~%,]/))
    : splitOutsideBrackets(cell.replace(/^\(([^()]+)\)$/, "$1"), BETWEEN_FORMS).map(withoutRemarks);
  const forms = pieces.map((piece) => piece.trim()).filter((form) => /[\p{L}\p{N}]/u.test(form));
  return { forms: forms.length > 0 ? [...new Set(forms)] : [cell], remarks };
}

/** Leaves the first form of a draft's cell as its form and makes the others its variants. Reports any change. */
export function unpackForm(draft: Draft, findings: Findings, column: string | null = null): Draft {
  const { forms, remarks } = parseFormCell(draft.form.replace(LIST_NUMBER, ""));
  if (forms[0] === draft.form) return draft;
  const [form, ...variants] = forms;
  findings.note(draft.line, NOTES.formInCell(draft.form, form, variants), column);
  return {
    ...draft,
    form,
    variants: [...variants, ...(draft.variants ?? [])],
    partOfSpeech: draft.partOfSpeech || remarks.find(isPartOfSpeech),
    loan: draft.loan || remarks.some(speaksOfLoan),
    fields: { ...draft.fields, [AS_WRITTEN]: draft.form },
  };
}
