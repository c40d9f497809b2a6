import type { Collection } from "@etymon/formats/collection";
import { refuseOnErrors } from "@etymon/formats/problems";
import { readDictionary } from "@etymon/formats/read";
import { splitSenses } from "@etymon/formats/senses";
import { writeCollection } from "@etymon/formats/write";
import { EXTRAS, type OutputFormat, writeOptionsSchema } from "@etymon/formats/write-options";
import { generateEnglishFamily } from "../family/english-family";
import type { GeneratedEntry } from "../family/family";
import type { Benchmark } from "../support/bench";
import { SIZES } from "../support/prepare";

type Writer = (entries: GeneratedEntry[]) => Buffer;

function collectionOf(generated: GeneratedEntry[]): Collection {
  const names = [...new Set(generated.map(({ language }) => language))];
  const entries = generated.map(({ language, form, gloss }, i) => {
    const plain = { partOfSpeech: null, loan: false, fields: {}, alone: false };
    return { id: String(i + 1), language, form, segments: [...form], senses: splitSenses(gloss), ...plain };
  });
  const languages = names.map((name) => ({ name, abbreviation: "", glottocode: null, sources: [] }));
  const unjudged = { sets: [], separations: [], verdicts: [], comments: [], correspondences: [], alternations: [] };
  return { title: "", description: "", level: "word", wordlist: false, languages, entries, ...unjudged };
}

const exported =
  (format: OutputFormat): Writer =>
  (entries) =>
    Buffer.concat([...writeCollection(collectionOf(entries), writeOptionsSchema.parse({ format, include: EXTRAS }))]);

const filled =
  (before: string, record: (form: string, gloss: string) => string, after = ""): Writer =>
  (entries) =>
    Buffer.from(
      before + entries.map(({ form, gloss }) => record(form, gloss.replace(/[&<"]/g, ""))).join("\n") + after,
    );

const WRITERS: Record<string, Writer> = {
  CSV: filled("Form,Gloss\n", (form, gloss) => `${form},"${gloss}"`),
  "Native TSV": exported("tsv"),
  xlsx: exported("xlsx"),
  CLDF: exported("cldf"),
  JSON: exported("json"),
  Toolbox: filled("", (form, gloss) => `\\lx ${form}\n\\ps n\n\\ge ${gloss}\n`),
  LIFT: filled(
    "<lift>",
    (form, gloss) =>
      `<entry><lexical-unit><form lang="x"><text>${form}</text></form></lexical-unit><sense><gloss lang="en"><text>${gloss}</text></gloss></sense></entry>`,
    "</lift>",
  ),
  TEI: filled(
    "<TEI>",
    (form, gloss) => `<entry><form><orth>${form}</orth></form><sense><def>${gloss}</def></sense></entry>`,
    "</TEI>",
  ),
  "Lexicon XML": filled(
    "<lexicon>",
    (form, gloss) => `<entry><form>${form}</form><sense><def><en>${gloss}</en></def></sense></entry>`,
    "</lexicon>",
  ),
};

async function cpuSeconds(name: string, bytes: Buffer): Promise<number> {
  const start = process.cpuUsage();
  refuseOnErrors(name, (await readDictionary({ name, bytes })).errors);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

export const reading: Benchmark = async () => {
  const rows: (string | number)[][] = Object.keys(WRITERS).map((name) => [name]);
  for (const size of SIZES) {
    const entries = generateEnglishFamily({ entries: size, languages: 10 }, 1);
    for (const [i, [name, write]] of Object.entries(WRITERS).entries())
      rows[i].push(await cpuSeconds(name, write(entries)));
  }
  const header = ["Format", ...SIZES.map((size) => `${size.toLocaleString("en")} entries, CPU s`)];
  return [{ title: "Reading a synthetic family, in process", header, rows }];
};
