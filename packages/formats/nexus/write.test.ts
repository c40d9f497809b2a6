import { expect, test } from "vitest";
import { COMPOUNDS, EVERYTHING, HARD, written } from "../testing/collections";

const nexus = (collection, options = {}) => String(written(collection, "nexus", options));
const matrix = (text) => /MATRIX\n([^;]*)\n;/.exec(text)[1].replace(/ +/g, " ").split("\n");

test("languages get distinct ASCII names, and each set is a column", () => {
  expect(matrix(nexus(HARD))).toEqual(["Necaxa 11", "Zapotitlan_Sierra 11", "Zapotitlan_Sierra_2 00", "L 00"]);
  expect(nexus(HARD)).toContain("NTAX=4 NCHAR=2;\nFORMAT DATATYPE=RESTRICTION");
  expect(nexus(HARD, EVERYTHING)).toMatch(/^[ -~\n]+$/);
});

test("a language named in another script goes by its abbreviation", () => {
  const languages = HARD.languages.with(3, { ...HARD.languages[3], abbreviation: "Zh" });
  expect(matrix(nexus({ ...HARD, languages }))[3]).toBe("Zh 00");
});

test("absence is ? if the user says so", () => {
  expect(matrix(nexus(HARD, { absent: "?", include: ["doubtful"] }))[2]).toBe("Zapotitlan_Sierra_2 1?");
});

test("BEAST gets a first column that is 0 throughout, even so", () => {
  const text = nexus(HARD, { flavour: "beast", absent: "?" });
  expect(text).toContain('NCHAR=3;\nFORMAT DATATYPE=STANDARD SYMBOLS="01"');
  expect(text).toContain("CHARSTATELABELS\n1 ascertainment,\n2 set_1_ash,\n3 set_2_decir_no\n;");
  expect(matrix(text).map((row) => row.split(" ")[1])).toEqual(["011", "011", "0??", "0??"]);
});

test("in a wordlist, a language that lacks the concept has not lost the word", () => {
  expect(matrix(nexus(COMPOUNDS, { include: ["doubtful"] }))[1]).toBe("Bajo 1?");
});

test("labels say what a machine proposed", () => {
  expect(nexus(HARD, { include: ["proposed"] })).toContain(
    "[1 set_1_ash_proposed_in_L]\n[2 set_2_decir_no]\n[3 proposed_3_arbol]",
  );
});

test("a matrix of no sets is refused", () => {
  expect(() => nexus({ ...HARD, sets: [] })).toThrow("at least one cognate set");
});

test("a concept is the same in any letter case, and a set of parts is named after the words that are in it whole", () => {
  const entries = COMPOUNDS.entries.map((entry) => (entry.id === "3" ? { ...entry, senses: ["Moon"] } : entry));
  const text = nexus({ ...COMPOUNDS, entries });
  expect(matrix(text)[2]).toBe("Costa 0?");
  expect(text).toContain("[1 set_1_moon]");
});
