import type { Draw } from "../../basics/random";
import { readDefinitions } from "../../meaning/definitions";
import type { Level } from "../../pipeline/settings";
import type { GoldDictionary } from "../../pipeline/train";
import type { Word } from "../../word";
import { deriveWords } from "./derivatives";
import {
  atMost,
  type Exercise,
  goldSets,
  inSomeLanguages,
  onePerLanguage,
  replaceWords,
  thin,
  withoutDefinitions,
} from "./exercise";
import { wholeWordSets } from "./whole-words";

const MOST_LANGUAGES = 9;

/**
 * From one etymological dictionary, several of the kinds that users bring: large and small, with few languages and
 * many, with most words in sets and most alone.
 */
export async function makeExercises(gold: GoldDictionary, level: Level, draw: Draw): Promise<Exercise[]> {
  const roots = goldSets(gold, MOST_LANGUAGES);
  const { language } = await readDefinitions(gold.words.map((word) => word.gloss));
  const wholeWords = roots.map((set) => wholeWordSets(set, draw));
  const plain = wholeWords.map((sets) => sets.reduce((a, b) => (b.length > a.length ? b : a)));
  const derive = (words: number) =>
    deriveWords(atMost(inSomeLanguages(plain, 3 + draw(4), draw), words, draw), language, draw);
  const sparse = (sets: Word[][]) => replaceWords(thin(inSomeLanguages(sets, 3 + draw(4), draw), 0.25, draw), draw);
  const undefinedWords = (sets: Word[][]) =>
    withoutDefinitions(atMost(thin(inSomeLanguages(sets, 3 + draw(3), draw), 0.15, draw), 900, draw), draw);
  if (level === "word") {
    const words = wholeWords.flat();
    return [
      atMost(thin(words, 0.1, draw), 1500, draw),
      sparse(atMost(words, 5000, draw)),
      derive(2800).flat(),
      undefinedWords(words),
    ].map((sets) => ({
      sets,
      onePerLanguage: true,
    }));
  }
  const single = roots.map((set) => onePerLanguage(set, draw));
  return [
    { sets: atMost(roots, 2000, draw), onePerLanguage: false },
    { sets: sparse(atMost(roots, 5000, draw)), onePerLanguage: false },
    { sets: atMost(thin(single, 0.3, draw), 3000, draw), onePerLanguage: true },
    { sets: atMost(single, 1200, draw), onePerLanguage: false },
    { sets: sparse(atMost(single, 1500, draw)), onePerLanguage: true },
    {
      sets: derive(1200)
        .map((sets) => sets.flat())
        .filter((set) => set.length > 0),
      onePerLanguage: false,
    },
    { sets: undefinedWords(roots), onePerLanguage: false },
  ];
}
