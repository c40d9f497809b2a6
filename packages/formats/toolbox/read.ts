import { Definitions, languageCode, type Meaning } from "../input/definitions";
import type { Draft, Findings } from "../input/findings";
import { parseFormCell, unpackForm } from "../input/form-cell";
import { separateHomonymNumbers } from "../input/homonyms";
import { addField, homonymNumber, isMarked, speaksOfLoan } from "../input/marks";
import { cleanText } from "../input/text";
import { MAX_ENTRY_PARTS } from "../limits";
import { NOTES } from "../messages/notes";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";
import { glossLanguageIn, namesGlossLanguage } from "../table/column-names";
import { SAMPLE_ROWS } from "../table/row";
import { type Field, fieldsOf } from "./fields";

/** MDF's `\ge` and `\dn`, the Spanish `\gs` of Mexican projects, and FLEx's `\g_es`. */
const MEANING = /^[gd](?:([enrsf])|_([a-z]{2,3}))$/;
const LANGUAGES: Record<string, string> = {
  e: "en",
  n: "national",
  r: "regional",
  s: "es",
  f: "fr",
  esp: "es",
  spn: "es",
};
const IN_NO_LANGUAGE = /^(gl?|gloss|glosa|df?|def(inition|inici[oó]n)?|meaning|significado)$/;
const HEADWORDS = ["lx", "lex", "lexeme", "hw", "w", "le", "lema"];

/** What MDF's commonest other markers stand for. The rest are kept under the marker itself. */
const FIELD_NAMES = new Map(
  Object.entries({
    lc: "Citation form",
    ph: "Pronunciation",
    xv: "Example",
    xe: "Example (en)",
    xn: "Example (national)",
    bw: "Borrowed from",
    et: "Etymology",
    cf: "Compare",
    lt: "Literally",
    mr: "Morphology",
    nt: "Note",
    sc: "Scientific name",
    sd: "Semantic domain",
    so: "Source",
    dt: "Date",
  }),
);

/** The language of a marker's glosses or definitions, "" if it states none; undefined for any other marker. */
function languageOf(marker: string): string | undefined {
  const [, letter, code] = MEANING.exec(marker) ?? [];
  if (letter || code) return LANGUAGES[letter ?? code] ?? languageCode(code) ?? code;
  if (IN_NO_LANGUAGE.test(marker)) return "";
  // SIL's Mexican dictionaries have their Spanish in `\tl`.
  if (marker === "tl") return "es";
  return marker.length > 5 && namesGlossLanguage(marker) ? glossLanguageIn(marker) : undefined;
}

function meaningOf({ marker, text }: Field, sense: number): Meaning | null {
  const language = languageOf(marker);
  if (language === undefined) return null;
  if (marker[0] === "d") return { sense, language, kind: "definition", text };
  // For interlinear text, a gloss has underscores in place of spaces.
  return { sense, language, kind: "gloss", text: cleanText(text.replaceAll("_", " ")) };
}

/** FLEx writes a complex form twice, as an entry (`\ct`) and as a subentry (`\cet`), but its senses only once. */
function isComplexForm(fields: Field[]): boolean {
  const has = (wanted: string) => fields.some(({ marker }) => marker === wanted);
  return has("cet") || (has("ct") && has("mn"));
}

function entryOf([head, ...rest]: Field[], language: string, parent: string | null): [Draft, Meaning[]] {
  const variants: string[] = [];
  const fields: Record<string, string> = {};
  const draft: Draft = { line: head.line, language, form: head.text, parent, variants, fields };
  const meanings: Meaning[] = [];
  const isComplex = isComplexForm(rest);
  let sense = 0;
  for (const field of rest) {
    const { text } = field;
    // FLEx adds the writing system, as in `\ps_es`.
    const marker = field.marker.replace(/^(lx|ps|va)_.+/, "$1").replace(/^cg$/, "ps");
    if (marker === "sn" || marker === "ps") sense++;
    if (!text || marker === "sn" || (marker === "lx" && head.text.includes(text))) continue;
    const meaning = meaningOf(field, sense);
    if (meaning) meanings.push(meaning);
    else if (marker === "ps" && (draft.partOfSpeech ?? text) === text) draft.partOfSpeech = text;
    else if (marker === "hm" && homonymNumber(text)) draft.homonym = homonymNumber(text);
    else if (marker === "va" || marker === "a") variants.push(...parseFormCell(text).forms);
    else if (marker === "mn" && !draft.parent && isComplex) draft.parent = text;
    else if (["id", "guid", "uuid"].includes(marker) && !draft.key) draft.key = text;
    else addField(fields, FIELD_NAMES.get(marker) ?? `\\${field.marker}`, text);
    if ((marker === "bw" && isMarked(text)) || (marker === "et" && speaksOfLoan(text))) draft.loan = true;
  }
  return [draft, meanings];
}

/** Toolbox and Shoebox databases in MDF. Each `\lx` is an entry, and so is each `\se` under it. */
export function readToolbox(text: string, findings: Findings): void {
  findings.reading.format = "toolbox";
  const headword = HEADWORDS.find((marker) => new RegExp(`^[ \\t]*\\\\${marker}\\s`, "im").test(text));
  if (!headword) throw new Refusal(REFUSALS.noRecords);
  const language = findings.nameLanguage();
  const definitions = new Definitions(findings);
  let record: Field[] = [];
  let main: string | null = null;

  function endRecord(): void {
    if (record.length === 0) return;
    const isMain = record[0].marker === headword;
    const [written, meanings] = entryOf(record, language, isMain ? null : main);
    const draft = unpackForm(written, findings);
    if (isMain) main = draft.form;
    if (meanings.length === 0 && isComplexForm(record)) findings.note(draft.line, NOTES.crossReference(draft.form));
    else definitions.add(draft, meanings);
    record = [];
  }

  for (const field of fieldsOf(text)) {
    if (field.marker === headword || field.marker === "se") {
      // A template leaves an empty `\se` in every record.
      if (field.marker === "se" && !field.text) continue;
      endRecord();
    } else if (record.length === 0) {
      if (field.text && !field.marker.startsWith("_")) findings.note(field.line, NOTES.beforeFirstEntry);
      continue;
    }
    if (record.push(field) > MAX_ENTRY_PARTS) throw new Refusal(LIMITS.parts, record[0].line);
  }
  endRecord();
  const others = findings.reading.entries.slice(0, SAMPLE_ROWS).flatMap(({ fields }) => Object.keys(fields));
  definitions.settle(
    REFUSALS.noGlossMarker([...new Set([`\\${headword}`, ...others.filter((name) => name[0] === "\\")])]),
  );
  separateHomonymNumbers(findings);
}
