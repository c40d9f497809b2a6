import type { Network as Classifier } from "../../auto/network";
import { type Examples, fitNetwork } from "../../auto/training/fit-network";
import { type Draw, seededDraw, shuffle } from "../../basics/random";
import { InputError } from "../../input-error";
import { UNJUDGED } from "../../morphemes/training/train-morphemes";
import { joinEdges } from "../../pipeline/edges";
import { numberConcepts } from "../../pipeline/scope";
import type { GoldDictionary } from "../../pipeline/train";
import { splitByGroup } from "../networks";
import { pairLanguages, prepareWordlist, type Wordlist } from "../wordlist";
import { scorePairs, type WordlistModel } from "./chances";
import { CONTEXT, describeInContext } from "./context-features";
import { type Described, openDescriber, PAIR_FEATURES } from "./pair-features";

/** Each family is learnt from in several sizes, since users' wordlists are also short or of few languages. */
const SAMPLES = [
  { languages: 20, concepts: Infinity, weight: 1 },
  { languages: 5, concepts: 110, weight: 0.3 },
  { languages: 8, concepts: 25, weight: 0.15 },
  // A handful of words teaches no correspondences, and then likeness alone must decide.
  ...Array.from({ length: 20 }, (_, k) => ({ languages: 2 + (k % 5), concepts: 1 + (k % 4), weight: 0.01 })),
];

interface Lesson {
  wordlist: Wordlist;
  /** Per piece, the name of its set, if it has been judged. */
  labels: (string | null)[];
  weight: number;
}

function pick<Key>(keys: Iterable<Key>, count: number, draw: Draw): Set<Key> {
  return new Set(shuffle([...new Set(keys)], draw).slice(0, count));
}

function prepareLessons(gold: GoldDictionary, byMorpheme: boolean, draw: Draw): Lesson[] {
  const conceptOf = numberConcepts(gold.words);
  const names = gold.words.map(({ language }) => language);
  const lessons = [];
  for (const sample of SAMPLES) {
    const [languages, concepts] = [pick(names, sample.languages, draw), pick(conceptOf, sample.concepts, draw)];
    const kept = [...names.keys()].filter((word) => languages.has(names[word]) && concepts.has(conceptOf[word]));
    const words = kept.map((word) => gold.words[word]);
    const wordlist = prepareWordlist({ words, settings: { method: "auto", level: "word", byMorpheme, seed: 0 } });
    const { firstPiece, wordOf } = wordlist;
    const labels = Array.from(wordOf, (word, piece) => {
      const sets = (byMorpheme && gold.morphemeSets?.[kept[word]]) || [gold.cognateSets[kept[word]]];
      const set = sets.length === firstPiece[word + 1] - firstPiece[word] ? sets[piece - firstPiece[word]] : null;
      return byMorpheme && set === UNJUDGED ? null : set;
    });
    lessons.push({ wordlist, labels, weight: sample.weight });
  }
  return lessons;
}

const EXAMPLES_PER_LESSON = 12_000;

/** Draws examples from each lesson by its weight, whatever its size. */
function drawExamples(lessons: Lesson[], described: Described[][], draw: Draw): Examples {
  const examples = lessons.flatMap(({ labels, weight }, lesson) => {
    const judged = described[lesson].flatMap((part) =>
      [...part.first.keys()].flatMap((e) => (labels[part.first[e]] && labels[part.second[e]] ? { part, e } : [])),
    );
    return Array.from({ length: judged.length && weight * EXAMPLES_PER_LESSON }, () => {
      const { part, e } = judged[draw(judged.length)];
      const row = part.rows.subarray(e * part.width, (e + 1) * part.width);
      return { row, cognate: labels[part.first[e]] === labels[part.second[e]] };
    });
  });
  if (examples.length === 0)
    throw new InputError("No two judged words have the same concept, so there is nothing to learn.");
  const width = examples[0].row.length;
  const rows = new Float32Array(examples.length * width);
  for (const [k, { row }] of examples.entries()) rows.set(row, k * width);
  const labels = Uint8Array.from(examples, ({ cognate }) => +cognate);
  return { rows, width, labels, weights: new Float32Array(labels.length).fill(1) };
}

/** Families differ much, and networks that fit those of training more closely did worse on others. */
const FITTING = { steps: 2500, decay: 0.001 };

/** COGID teaches the word level, and COGIDS the morpheme level. */
export async function trainWordlist(
  golds: GoldDictionary[],
  _resources: unknown,
  seed: number,
): Promise<WordlistModel> {
  const draw = seededDraw(seed);
  const lessons = golds.flatMap((gold) => [
    ...prepareLessons(gold, false, draw),
    ...(gold.morphemeSets?.some((sets) => sets.length > 0) ? prepareLessons(gold, true, draw) : []),
  ]);
  const learn = (described: Described[][]) => fitNetwork(drawExamples(lessons, described, draw), draw, FITTING);
  const describe = (rough?: Classifier) =>
    lessons.map(({ wordlist }) => pairLanguages(wordlist).map(openDescriber(wordlist, rough)));
  const rough = learn(describe());
  const pairs = describe(rough);
  const alone = learn(pairs);
  const inContext = learn(
    lessons.map(({ wordlist }, lesson) =>
      splitByGroup(wordlist, joinEdges(pairs[lesson].map((part) => scorePairs(alone, part)))).map((network) =>
        describeInContext(wordlist, network),
      ),
    ),
  );
  return { name: "wordlist 3", features: [...PAIR_FEATURES, ...Object.keys(CONTEXT)], rough, alone, inContext };
}
