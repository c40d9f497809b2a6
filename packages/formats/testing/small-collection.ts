import type { Collection } from "../collection";
import { writeCollection } from "../write";
import { EXTRAS, type OutputFormat, writeOptionsSchema } from "../write-options";

const entry = (id: string, language: string, form: string, segments: string, senses: string[], more = {}) => ({
  id,
  language,
  form,
  segments: segments.split(" "),
  senses,
  partOfSpeech: null,
  loan: false,
  fields: {},
  alone: false,
  ...more,
});
const set = (id: number, members: Collection["sets"][0]["members"], more = {}) => ({
  id,
  label: "",
  protoform: "",
  notes: "",
  ignored: [],
  judgedBy: [],
  members,
  ...more,
});

const SIERRA = "Zapotitlán (Sierra)";

/** Every status, and text that a format might mangle. The words are model-written. */
export const WORD_SETS: Collection = {
  title: "Totonacan",
  description: "",
  level: "word",
  wordlist: false,
  languages: [SIERRA, "Misantla"].map((name) => ({ name, abbreviation: "", glottocode: null, sources: [] })),
  entries: [
    entry("1", SIERRA, "=ka", "k a", ['decir "no"', "=SUM(A1)"], {
      partOfSpeech: "v",
      fields: { "Gloss (en)": "deny" },
    }),
    entry("2", "Misantla", "-tu, 'tu2", "t u", ['"a ""b"" c"'], { loan: true, fields: { Category: "raro" } }),
    entry("3", "Misantla", "papa-ti", "p a p a + t i", []),
    entry("4", SIERRA, "ti", "t i", ["luna, mes"]),
    entry("5", SIERRA, "kam", "k a m", ["niño"], { alone: true }),
    entry("6", "Misantla", "kuxi", "k u ʃ i", ["maíz"]),
    entry("7", SIERRA, "lu", "l u", ["luz"]),
  ],
  sets: [
    set(
      1,
      [
        { entry: "1", status: "certain" },
        { entry: "2", status: "doubtful" },
        { entry: "7", status: "compare" },
      ],
      { protoform: "*ka", notes: "raro" },
    ),
    set(2, [
      { entry: "3", status: "loan" },
      { entry: "4", status: "proposed", confidence: 0.5 },
    ]),
  ],
  separations: [[[{ entry: "1" }], [{ entry: "5" }]]],
  verdicts: [{ words: [{ entry: "6" }, { entry: "7" }], outcome: "unsure" }],
  comments: [{ words: [{ entry: "1" }], set: 1, text: "uno\ndos", author: "A", writtenAt: "2020-01-01T00:00:00.000Z" }],
};

/** A word in two sets. */
export const MORPHEME_SETS: Collection = {
  ...WORD_SETS,
  level: "morpheme",
  sets: [
    set(1, [
      { entry: "1", slice: [0, 2], status: "certain" },
      { entry: "3", slice: [0, 4], status: "doubtful" },
    ]),
    set(2, [
      { entry: "3", slice: [5, 7], status: "certain" },
      { entry: "4", slice: [0, 2], status: "certain" },
    ]),
  ],
};

export const exported = (collection: Collection, format: OutputFormat) => ({
  name: "export",
  bytes: Buffer.concat([...writeCollection(collection, writeOptionsSchema.parse({ format, include: EXTRAS }))]),
});
