import { readDefinitions } from "../../meaning/definitions";
import type { Level } from "../../pipeline/settings";
import type { GoldDictionary } from "../../pipeline/train";
import type { Draw } from "../../random";
import { deriveWords } from "./derivatives";
import { atMost, type Exercise, goldSets, inSomeLanguages, onePerLanguage, thin } from "./exercise";
import { wholeWordSets } from "./whole-words";

const MOST_LANGUAGES = 9;

/**
 * From one etymological dictionary, several of the kinds that users bring: large and small, with few languages and
 * many, with most words in sets and most alone.
 */
export async function makeExercises(gold: GoldDictionary, level: Level, draw: Draw): Promise<Exercise[]> {
  const roots = goldSets(gold, MOST_LANGUAGES);
  if (level === "root") {
    const single = roots.map((set) => onePerLanguage(set, draw));
    return [
      { sets: atMost(roots, 2000, draw), onePerLanguage: false },
      { sets: atMost(thin(inSomeLanguages(roots, 2 + draw(4), draw), 0.6, draw), 4000, draw), onePerLanguage: false },
      { sets: atMost(thin(single, 0.3, draw), 3000, draw), onePerLanguage: true },
    ];
  }
  const words = roots.flatMap((set) => wholeWordSets(set, draw));
  const { language } = await readDefinitions(gold.words.map((word) => word.gloss));
  const plain = roots.map((set) => wholeWordSets(set, draw).reduce((a, b) => (b.length > a.length ? b : a)));
  const derived = deriveWords(atMost(inSomeLanguages(plain, 3 + draw(4), draw), 2800, draw), language, draw);
  return [
    atMost(thin(words, 0.1, draw), 1500, draw),
    thin(inSomeLanguages(words, 2 + draw(4), draw), 0.5, draw),
    derived,
  ].map((sets) => ({
    sets,
    onePerLanguage: true,
  }));
}
