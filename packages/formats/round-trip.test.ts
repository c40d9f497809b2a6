import fc from "fast-check";
import { expect, test } from "vitest";
import { collectReadings } from "./collect-readings";
import { isProposal } from "./collection";
import { cleanText } from "./input/text";
import { readDictionary } from "./read";
import { COMPOUNDS, collection, EVERYTHING, entry, HARD, set, written } from "./testing/collections";
import { WRITERS } from "./write";

const FORMATS = ["tsv", "xlsx", "json", "cldf", "edictor"];

async function readBack(source, format) {
  const name = `out.${WRITERS[format].extension}`;
  const reading = await readDictionary({ name, bytes: written(source, format, EVERYTHING) });
  expect(reading.errors).toEqual([]);
  const segmented = reading.entries.map(({ language, segments }) => ({ language, segments: segments ?? [] }));
  return { reading, back: collectReadings(source.title, [{ name, reading }], segmented) };
}

const wordsOf = ({ entries }) =>
  entries.map(({ language, form, segments, senses, partOfSpeech, loan, alone }) => {
    return { language, form, segments, senses, partOfSpeech, loan, alone };
  });

/** By the entries' places, since EDICTOR's IDs must be numbers. */
function membershipsOf({ entries, sets }) {
  const spell = ({ entry, slice, status }) => {
    const place = entries.findIndex(({ id }) => id === entry);
    return `${place} ${slice ?? [0, entries[place].segments.length]} ${status}`;
  };
  return sets.map(({ members }) => members.map(spell).sort().join(", ")).sort();
}

test.for(FORMATS.flatMap((format) => [HARD, COMPOUNDS].map((source) => [format, source.level, source])))(
  "%s keeps entries, memberships and statuses at %s level",
  async ([format, , source]) => {
    const { back } = await readBack(source, format);
    expect(wordsOf(back)).toEqual(wordsOf(source));
    expect(membershipsOf(back)).toEqual(membershipsOf(source));
    expect([back.level, back.wordlist]).toEqual([source.level, source.wordlist]);
  },
);

test.for(FORMATS)("from %s, no unreviewed word comes back as a judgment", async (format) => {
  const { judgments, entries } = (await readBack(HARD, format)).reading;
  const judged = judgments.sets.flatMap(({ members }) => members.map(({ entry }) => entries[entry].form));
  expect(judged.sort()).toEqual(["'tu", "-tu", "=ka", "lakalhkaka", "lhka'ka'", "lhkaka", "tʰu⁵¹"]);
  expect(judgments.alone.map((index) => entries[index].form)).toEqual(["stáku"]);
});

test.for(["tsv", "xlsx", "cldf"])(
  "%s keeps IDs, the sources' fields and what was written of each set",
  async (format) => {
    const { back } = await readBack(HARD, format);
    const texts = ({ sets }) =>
      sets.map((set) => [set.id, set.label, set.protoform, cleanText(set.notes), set.judgedBy, isProposal(set)]);
    expect(back.entries.map(({ id }) => id)).toEqual(HARD.entries.map(({ id }) => id));
    expect(back.entries[0].fields).toEqual({ SOURCE_Status: "old", "Pág.": "007" });
    expect(texts(back)).toEqual(texts(HARD));
  },
);

test.for(["tsv", "xlsx", "json", "cldf"])(
  "%s keeps variants as they are, and a CLDF source's Value",
  async (format) => {
    const kept = { variants: ["(uppur)", "a/b, c"], fields: { Value: "uʔ/(uppur)" } };
    const source = { ...HARD, entries: HARD.entries.with(0, { ...HARD.entries[0], ...kept }) };
    const [{ variants, fields }] = (await readBack(source, format)).back.entries;
    expect({ variants, fields }).toEqual(kept);
  },
);

test("JSON loses nothing", async () => {
  expect((await readBack(HARD, "json")).back).toMatchObject(HARD);
});

const text = fc
  .array(fc.constantFrom(..."abñɬʰ\"'=-#@,\\<&_ 0"), { minLength: 1, maxLength: 6 })
  .map((characters) => cleanText(characters.join("")))
  .filter(Boolean);

const collections = fc
  .array(
    fc.record({
      language: fc.constantFrom("Alto", "Bajo, El", '"Costa"'),
      form: text,
      gloss: text,
      code: fc.integer({ min: 0, max: 3 }),
      status: fc.constantFrom("certain", "doubtful", "loan", "proposed"),
    }),
    { minLength: 1, maxLength: 12 },
  )
  .map((rows) =>
    collection(
      rows.map(({ language, form, gloss }, i) => entry(String(i + 1), language, form, "k a", gloss)),
      [1, 2, 3]
        .map((id) =>
          set(
            id,
            rows.flatMap(({ code, status }, i) => (code === id ? `${i + 1} ${status}` : [])),
          ),
        )
        .filter(({ members }) => members.length > 1),
    ),
  );

test.for(FORMATS)("%s keeps any text and any statuses", (format) =>
  fc.assert(
    fc.asyncProperty(collections, async (source) => {
      const { back } = await readBack(source, format);
      expect(wordsOf(back)).toEqual(wordsOf(source));
      expect(membershipsOf(back)).toEqual(membershipsOf(source));
    }),
    { seed: 5, numRuns: 40 },
  ),
);
