import type { Findings } from "../findings";
import { unpackForm } from "../form-cell";
import { NOTES } from "../messages/notes";
import { cleanText } from "../text";
import { cellsOf, fittedRows } from "./cells";
import { languageInHeader } from "./column-names";
import { columnsOf, type Table } from "./table";

/** How compilers mark that a language has no word. */
const GAP = /^([-–—―_?Ø∅]{0,5}|NA|[Nn]\/[AaDd]|[Ss]\/[Dd])$/;

/** Each column's language, or "" where it holds no forms. */
export function columnLanguages({ header, mapping }: Table): string[] {
  return header.map((name, column) =>
    mapping.roles[column] === "form" ? cleanText(mapping.languages?.[column] ?? "") || languageInHeader(name) : "",
  );
}

/** Reads a table with one meaning in each row and a column of forms for each language. */
export function readWide(table: Table, findings: Findings): void {
  const { header } = table;
  const { cell, nameOf, senses, fields } = cellsOf(table);
  const others = columnsOf(table, null);
  const names = columnLanguages(table);
  const fieldNames = [...header];
  const languages = columnsOf(table, "form").map((column) => {
    // `go_source` goes with `go_form`.
    const stem = languageInHeader(header[column]);
    const own = others.filter(
      (other) => header[other].startsWith(stem) && /^[ _:.-]+\p{L}/u.test(header[other].slice(stem.length)),
    );
    for (const other of own) fieldNames[other] = header[other].slice(stem.length).replace(/^[ _:.-]+/, "");
    findings.describeLanguage(names[column], {});
    return { column, language: names[column], own };
  });
  const shared = others.filter((column) => fieldNames[column] === header[column]);
  if (!findings.options.mapping) findings.note(table.mapping.headerLine, NOTES.wide(names.filter(Boolean)));

  const meaningColumn = nameOf("concept") ?? nameOf("gloss");
  const gaps: string[] = [];
  let meaning: string[] = [];
  for (const row of fittedRows(table, findings)) {
    const { line, cells } = row;
    const written = senses(row);
    if (written.length > 0) meaning = written;
    else findings.note(line, meaning.length > 0 ? NOTES.conceptAbove(meaning[0]) : NOTES.noConcept, meaningColumn);
    if (meaning.length === 0) continue;
    const [key, partOfSpeech, common] = [cell(row, "key"), cell(row, "partOfSpeech"), fields(row, shared)];
    for (const { column, language, own } of languages) {
      const form = cells[column] ?? "";
      if (GAP.test(form)) {
        if (form) gaps.push(form);
        continue;
      }
      const kept = own.length > 0 ? { ...fields(row, own, fieldNames), ...common } : common;
      const draft = {
        line,
        key: key && `${key}-${language}`,
        language,
        form,
        senses: meaning,
        partOfSpeech,
        fields: kept,
      };
      findings.add(unpackForm(draft, findings, header[column]), header[column]);
    }
  }
  if (gaps.length > 0) findings.note(null, NOTES.gaps(gaps.length, [...new Set(gaps)].slice(0, 10)));
}
