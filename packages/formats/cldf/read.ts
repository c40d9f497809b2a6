import { isClutter } from "../group-files";
import type { Draft, Findings } from "../input/findings";
import { parseFormCell } from "../input/form-cell";
import { addField, homonymNumber, isMarked } from "../input/marks";
import type { Member } from "../input/member";
import { cleanText } from "../input/text";
import { NOTES } from "../messages/notes";
import { REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";
import { splitSenses } from "../senses";
import type { Row } from "../table/row";
import { type CldfTable, memberAt, type OpenTable, openDataset } from "./dataset";
import { checkMetadata, type Metadata, ownLevel, tableOf } from "./metadata";
import { type CodedForm, readCognates } from "./read-cognates";

type LanguageOf = (id: string) => string;

async function readLanguages(open: OpenTable, metadata: Metadata, findings: Findings): Promise<LanguageOf> {
  const citation = cleanText(metadata["dc:bibliographicCitation"] ?? metadata["dc:title"] ?? "") || null;
  const table = await open("LanguageTable");
  const nameOf = new Map<string, string>();
  const taken = new Set<string>();
  if (table) {
    const [id, name, glottocode] = [
      table.require("id", "ID"),
      table.take("name", "Name"),
      table.take("glottocode", "Glottocode"),
    ];
    const [abbreviation, sources] = [table.take("", "Abbreviation"), table.take("", "Dictionaries")];
    for (const row of table.rows) {
      const stated = name(row) || id(row);
      // Two varieties may share a name.
      const distinct = taken.has(stated.toLowerCase()) ? `${stated} (${id(row)})` : stated;
      const used = table.rows.length === 1 ? findings.nameLanguage(stated) : distinct;
      taken.add(used.toLowerCase());
      nameOf.set(id(row), used);
      findings.describeLanguage(used, {
        glottocode: glottocode(row) || null,
        abbreviation: abbreviation(row) || null,
        citation: sources(row) || citation,
      });
    }
  }
  return (id) => {
    const known = nameOf.get(id);
    if (known) return known;
    const name = id || findings.nameLanguage();
    nameOf.set(id, name);
    findings.describeLanguage(name, { citation });
    return name;
  };
}

const CONCEPT_LANGUAGES = { es: "Spanish", pt: "Portuguese", fr: "French", de: "German", ru: "Russian", zh: "Chinese" };

/** Each parameter's senses. Concept lists often give a translation, as `Spanish_Gloss`, beside the English name. */
async function readParameters(open: OpenTable, findings: Findings): Promise<Map<string, string[]>> {
  const table = await open("ParameterTable");
  if (!table) return new Map();
  const { reading, options } = findings;
  const [id, name] = [table.require("id", "ID"), table.take("name", "Name")];
  const translations = new Map(
    Object.entries(CONCEPT_LANGUAGES).flatMap(([code, language]) => {
      const cell = table.take("", `${language}_Gloss`, language);
      return table.rows.some(cell) ? [[code, cell] as const] : [];
    }),
  );
  const chosen = options.definitionLanguage ?? "en";
  if (translations.size > 0) {
    const offered = ["en", ...translations.keys()];
    reading.choices.definitionLanguage = { chosen, offered };
    if (!offered.includes(chosen)) throw new Refusal(REFUSALS.noSuchDefinitions(chosen, offered));
    if (translations.has(chosen)) reading.definitionLanguage = chosen;
  }
  return new Map(
    table.rows.map((row) => {
      const text = translations.get(chosen)?.(row) || name(row);
      return [id(row), reading.wordlist ? [text || id(row)] : splitSenses(text)];
    }),
  );
}

/** Reads what a FormTable and an EntryTable have in common. Call it after taking the table's other columns. */
function wordReader(table: CldfTable, languageOf: LanguageOf, isOwn = false): (row: Row, form: string) => Draft {
  const language = table.take("languageReference", "Language_ID");
  const segments = table.take("segments", "Segments");
  const separator = table.separator("segments").trim() || " ";
  const pos = table.take("partOfSpeech", "Part_Of_Speech", "POS");
  const loan = table.take("", "Loan", "Borrowed");
  const lender = table.find("", "Borrowed_Word", "Borrowed_From");
  const variants = table.take("", "Variants", "Variant", "Variant_Form");
  const [homonym, parent] = [table.take("", "Homonym"), table.take("", "Main_Entry")];
  return (row, form) => ({
    line: row.line,
    language: languageOf(language(row)),
    form,
    variants: isOwn || !variants(row) ? splitSenses(variants(row)) : parseFormCell(variants(row)).forms,
    homonym: homonymNumber(homonym(row)),
    parent: parent(row),
    segments: segments(row).split(separator).map(cleanText).filter(Boolean),
    partOfSpeech: pos(row),
    loan: isMarked(loan(row)) || isMarked(row.cells[lender] ?? ""),
    fields: table.otherFields(row),
  });
}

async function readWordlist(open: OpenTable, metadata: Metadata, languageOf: LanguageOf, findings: Findings) {
  findings.reading.wordlist = metadata["dc:type"] !== "definitions";
  const sensesOf = await readParameters(open, findings);
  const table = (await open("FormTable")) as CldfTable;
  const [id, form] = [table.require("id", "ID"), table.require("form", "Form")];
  const parameter = table.take("parameterReference", "Parameter_ID");
  const level = ownLevel(metadata);
  const own = (name: string) => table.take("", ...(level ? [name] : []));
  const [localId, status, compare, value] = [
    own("Local_ID"),
    own("Status"),
    own("Compare"),
    table.take("value", "Value"),
  ];
  const code = table.take("cognatesetReference");
  const draftOf = wordReader(table, languageOf, level !== undefined);
  const forms = new Map<string, CodedForm>();
  for (const row of table.rows) {
    const draft = draftOf(row, form(row));
    draft.key = localId(row) || id(row);
    draft.senses = sensesOf.get(parameter(row)) ?? [parameter(row)].filter(Boolean);
    if (sensesOf.size > 0 && !sensesOf.has(parameter(row))) findings.note(row.line, NOTES.noParameter(parameter(row)));
    if (value(row) && value(row) !== draft.form) draft.fields = { Value: value(row), ...draft.fields };
    const entry = findings.add(draft, table.header[table.find("form", "Form")]);
    if (entry !== null)
      forms.set(id(row), { entry, alone: status(row) === "alone", compare: compare(row), code: code(row) });
  }
  findings.reading.codes = await readCognates(open, forms, level, findings);
}

async function readEntries(open: OpenTable, languageOf: LanguageOf, findings: Findings) {
  const table = (await open("EntryTable")) as CldfTable;
  const [id, headword] = [table.require("id", "ID"), table.require("headword", "Headword")];
  const draftOf = wordReader(table, languageOf);
  const entryOf = new Map<string, number | null>();
  for (const row of table.rows) {
    entryOf.set(
      id(row),
      findings.add({ ...draftOf(row, headword(row)), key: id(row) }, table.header[table.find("headword", "Headword")]),
    );
  }
  const senses = await open("SenseTable");
  if (!senses) return;
  const [owner, description] = [
    senses.require("entryReference", "Entry_ID"),
    senses.require("description", "Description"),
  ];
  senses.take("id", "ID");
  for (const row of senses.rows) {
    const entry = findings.reading.entries[entryOf.get(owner(row)) ?? -1];
    if (!entry) findings.note(row.line, NOTES.danglingRow(owner(row)));
    else {
      if (description(row)) entry.senses.push(description(row));
      for (const [name, value] of Object.entries(senses.otherFields(row))) addField(entry.fields, name, value);
    }
  }
}

/** Reads a CLDF Wordlist or Dictionary, given its parsed metadata and the files beside that. */
export async function readCldf(json: unknown, members: Member[], findings: Findings): Promise<void> {
  const metadata = checkMetadata(json);
  const isWordlist = tableOf(metadata, "FormTable") !== undefined;
  if (!isWordlist && !tableOf(metadata, "EntryTable")) throw new Refusal(REFUSALS.otherCldf);
  findings.reading.format = isWordlist ? "cldf-wordlist" : "cldf-dictionary";
  const named = new Set(metadata.tables.slice(0, 100).map(({ url }) => memberAt(url, members, findings.name)));
  for (const member of members) {
    findings.file = member.name;
    if (/\.[ct]sv$/i.test(member.name) && !named.has(member) && !isClutter(member.name))
      findings.note(null, NOTES.notInDataset);
  }
  const open = openDataset(metadata, members, findings);
  const languageOf = await readLanguages(open, metadata, findings);
  await (isWordlist ? readWordlist(open, metadata, languageOf, findings) : readEntries(open, languageOf, findings));
}
