import { Numbering } from "@etymon/engine/basics/rows";
import { belongs, type CollectedEntry, type Collection, isProposal, loneStatus } from "../collection";
import type { Folder } from "../output/bytes";
import { membershipsByEntry } from "../output/codings";
import { fieldColumns, LEXICAL_COLUMNS, threeDecimals, whereUsed } from "../output/columns";
import { asciiName, distinctNames, languageIds } from "../output/names";
import { Words } from "../output/words";
import { joinSenses } from "../senses";
import { type CldfColumn, cldfTable, idColumn, TERMS } from "./write-table";

const LIST = { separator: " " };
const about = (text: string) => ({ "dc:description": text });

interface Form {
  entry: CollectedEntry;
  id: string;
  parameter: number;
}

function formTable(collection: Collection, forms: Form[], languages: Map<string, string>) {
  const memberships = membershipsByEntry(collection);
  const of = ({ entry }: Form) => memberships.get(entry.id) ?? [];
  const required = { required: true };
  const columns: CldfColumn<Form>[] = [
    idColumn(({ id }) => id),
    {
      name: "Language_ID",
      term: "languageReference",
      refers: "languages.csv",
      value: ({ entry }) => languages.get(entry.language) ?? "",
      more: required,
    },
    {
      name: "Parameter_ID",
      term: "parameterReference",
      refers: "parameters.csv",
      value: ({ parameter }) => String(parameter + 1),
      more: required,
    },
    { name: "Form", term: "form", value: ({ entry }) => entry.form, more: required },
    { name: "Value", term: "value", value: ({ entry }) => entry.fields?.Value ?? entry.form },
    { name: "Segments", term: "segments", value: ({ entry }) => entry.segments.join(" "), more: LIST },
    { name: "Local_ID", value: ({ entry }) => entry.id, more: about("The ID that other exports give the entry.") },
    { name: "Part_Of_Speech", term: "partOfSpeech", value: ({ entry }) => entry.partOfSpeech ?? "" },
    {
      name: "Loan",
      value: ({ entry }) => (entry.loan ? "true" : ""),
      more: { datatype: "boolean", ...about("Whether the source marks the word as a loan.") },
    },
    {
      name: "Status",
      value: (form) => (of(form).some(({ member }) => belongs(member)) ? "" : loneStatus(form.entry)),
      more: about("For a form in no set: alone (a person confirmed that it has no cognates) or unassigned."),
    },
    {
      name: "Compare",
      refers: "cognatesets.csv",
      value: (form) =>
        of(form)
          .flatMap(({ set, member }) => (belongs(member) ? [] : set.id))
          .join(" "),
      more: { ...LIST, ...about("The sets that list the form for comparison, with no claim that it is cognate.") },
    },
    ...whereUsed(forms, LEXICAL_COLUMNS),
  ];
  const taken = columns.map(({ name }) => name);
  const fields = fieldColumns(collection.entries, taken, "Value");
  // CSVW allows few characters in a column's name, so the field's own name is its title.
  const names = distinctNames([...taken, ...fields.map(({ name }) => asciiName(name) || "Field")]).slice(taken.length);
  const ownColumns = fields.map((field, i) => ({ ...field, more: { name: names[i], titles: field.name } }));
  return cldfTable("forms.csv", "FormTable", forms, [...columns, ...ownColumns]);
}

function cognateTable(collection: Collection, formIds: Map<string, string>) {
  const words = new Words(collection);
  function* judgments() {
    for (const set of collection.sets) {
      const { members, rows } = words.align(set);
      for (const [i, member] of members.entries()) yield { id: `${set.id}-${i + 1}`, set, ...member, row: rows[i] };
    }
  }
  return cldfTable("cognates.csv", "CognateTable", judgments(), [
    idColumn(({ id }) => id),
    { name: "Form_ID", term: "formReference", refers: "forms.csv", value: ({ entry }) => formIds.get(entry) ?? "" },
    { name: "Cognateset_ID", term: "cognatesetReference", refers: "cognatesets.csv", value: ({ set }) => `${set.id}` },
    {
      name: "Segment_Slice",
      term: "segmentSlice",
      value: ({ slice }) => (slice ? `${slice[0] + 1}:${slice[1]}` : ""),
      more: {
        ...LIST,
        ...about(
          "n:m is segments n to m of the form, 1-based and inclusive, over its space-separated Segments with + " +
            "counted. Empty for the whole form.",
        ),
      },
    },
    { name: "Alignment", term: "alignment", value: ({ row }) => row.join(" "), more: LIST },
    {
      name: "Doubt",
      value: ({ status }) => String(status === "doubtful" || status === "proposed"),
      more: { datatype: "boolean", ...about("True for a doubtful member, and for a proposed one.") },
    },
    {
      name: "Status",
      value: ({ status }) => status,
      more: about("certain, doubtful or loan, as people judged; or proposed by a machine, and accepted by nobody."),
    },
    { name: "Confidence", value: ({ confidence }) => threeDecimals(confidence), more: { datatype: "decimal" } },
  ]);
}

/** The files of a CLDF Wordlist. */
export function writeCldf(collection: Collection): Folder {
  const { entries, sets, title, description, level, wordlist } = collection;
  const languages = languageIds(collection.languages);
  const ids = distinctNames(entries.map(({ id }) => id.replace(/[^\w-]/g, "_")));
  // Entries without a definition are not alike in meaning, so each has a parameter of its own.
  const parameters = new Numbering<string | number>();
  const forms = entries.map((entry, i) => ({
    entry,
    id: ids[i],
    parameter: parameters.of(joinSenses(entry.senses) || i),
  }));

  const tables = [
    formTable(collection, forms, languages),
    cognateTable(collection, new Map(forms.map(({ entry, id }) => [entry.id, id]))),
    cldfTable("cognatesets.csv", "CognatesetTable", sets, [
      idColumn(({ id }) => String(id)),
      { name: "Name", term: "name", value: ({ label }) => label },
      { name: "Protoform", value: ({ protoform }) => protoform },
      { name: "Comment", term: "comment", value: ({ notes }) => notes },
      {
        name: "Status",
        value: (set) => (isProposal(set) ? "proposed" : "judged"),
        more: about("judged by people, or proposed by a machine. A judged set may have proposed members."),
      },
      { name: "Judged_By", value: ({ judgedBy }) => judgedBy.join("; ") },
    ]),
    cldfTable("languages.csv", "LanguageTable", collection.languages, [
      idColumn(({ name }) => languages.get(name) ?? ""),
      { name: "Name", term: "name", value: ({ name }) => name },
      { name: "Glottocode", term: "glottocode", value: ({ glottocode }) => glottocode ?? "" },
      { name: "Abbreviation", value: ({ abbreviation }) => abbreviation },
      { name: "Dictionaries", value: ({ sources }) => sources.join("\n") },
    ]),
    cldfTable("parameters.csv", "ParameterTable", parameters.keys.entries(), [
      idColumn(([i]) => String(i + 1)),
      { name: "Name", term: "name", value: ([, key]) => (typeof key === "string" ? key : "") },
    ]),
  ];
  const metadata = {
    "@context": ["http://www.w3.org/ns/csvw", { "@language": "en" }],
    "dc:conformsTo": `${TERMS}Wordlist`,
    "dc:title": title,
    "dc:description": description || undefined,
    "dc:type": wordlist ? "concepts" : "definitions",
    "dc:subject": `cognacy at ${level} level`,
    dialect: { commentPrefix: null },
    tables: tables.map((table) => table.description),
  };
  return {
    "Wordlist-metadata.json": [`${JSON.stringify(metadata, null, 2)}\n`],
    ...Object.fromEntries(tables.map((table) => [table.description.url, table.file])),
  };
}
