// Run by limits.test.ts with a small heap. Each file would need several times that heap if it were read to its end.
import { MAX_ENTRIES, MAX_JSON_OBJECTS } from "../limits";
import { readDictionary } from "../read";
import { fileOf } from "./read-text";

const languages = Array.from({ length: 250 }, (_, i) => `L${i}`);

const TEXTS = [
  () => "a,b\n".repeat(8 * MAX_ENTRIES),
  () => `concept,${languages}\n${`x${",a".repeat(languages.length)}\n`.repeat(MAX_ENTRIES / 50)}`,
  () => `[${"{},".repeat(4 * MAX_JSON_OBJECTS)}{}]`,
  () => `<lift><entry>${"<a/>".repeat(8e6)}</entry></lift>`,
];

for (const text of TEXTS) console.log((await readDictionary(fileOf(text()))).errors[0]?.cause.en);
