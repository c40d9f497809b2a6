import type { Aligner, Scorer } from "../alignment/aligner";
import { inUnits, type ProsodicAligner } from "../alignment/prosodic-aligner";
import { seededDraw, shuffle } from "../basics/random";
import { Numbering, type Rows, row } from "../basics/rows";
import { classScore } from "../sounds/sound-class";
import { distance, inPosition, scaAligner, scaScorer, selfScores } from "./sca";
import { byCodeUnits, type LanguagePair, pairWordsBy, type Wordlist, type WordPair } from "./wordlist";

/** Words for one concept are taken for cognates up to this SCA distance. */
const ATTESTED_DISTANCE = 0.7;
const GAP_SCORE = -1.5;

export interface Sampling {
  /** The most recombinations of words that are aligned for a language pair. */
  runs: number;
  seed: number;
}

const contextOf = (position: string) => ["ABC", "LMN", "XYZ"].find((group) => group.includes(position)) ?? position;

/** How much more often two sounds correspond in words of one meaning than by chance. */
function logOdds(attested: number, expected: number): number {
  if (attested === 0) return expected ? -5 : -90;
  return Math.log2(attested ** 2 / (expected ** 2 || 0.00001));
}

function rankRows(rows: Rows): Uint32Array {
  const ranks = new Uint32Array(rows.offsets.length - 1);
  const keys = Array.from(ranks, (_, k) => row(rows, k).join());
  const sorted = [...keys.keys()].sort((x, y) => byCodeUnits(keys[x], keys[y]));
  for (const [rank, k] of sorted.entries()) ranks[k] = rank;
  return ranks;
}

/** Learns the sound correspondences of a language pair by a permutation test (List 2012, LexStat). */
export class LexStat {
  /** Per letter, its sound class in its context, as a number. The gap comes after the last. */
  private readonly symbols: Uint32Array;
  private readonly gap: number;
  private readonly aligners: ProsodicAligner[];
  /** The symbol at each position of the words, one place on, so that GAP finds the gap. */
  private readonly symbolAfter: Int32Array;
  /** Per word, its place when words are sorted by their letters. */
  private readonly ranks: Uint32Array;
  private readonly selves: Float32Array;
  private readonly inventories: number[][];
  private readonly classScores: Float32Array;
  private readonly synonyms: (languages: LanguagePair) => WordPair[];
  private readonly scorer: Scorer;

  constructor(
    private readonly wordlist: Wordlist,
    private readonly sampling: Sampling,
  ) {
    const { alphabet, words, byLanguage, concepts } = wordlist;
    const numbering = new Numbering<string>();
    this.symbols = Uint32Array.from(alphabet, (letter) => numbering.of(letter.soundClass + contextOf(letter.position)));
    this.gap = numbering.keys.length;
    this.symbolAfter = new Int32Array(words.values.length + 1).map((_, at) =>
      at ? this.symbols[words.values[at - 1]] : this.gap,
    );
    this.ranks = rankRows(words);
    this.aligners = [scaAligner(alphabet, words, "global", -2), scaAligner(alphabet, words, "local", -1)];
    this.selves = selfScores(words, this.aligners[0].scorer);
    this.inventories = byLanguage.map((own) => [...new Set(own.flatMap((word) => [...row(words, word)]))]);
    this.classScores = Float32Array.from(
      alphabet.flatMap((a) => alphabet.map((b) => classScore(a.soundClass, b.soundClass))),
    );
    this.synonyms = pairWordsBy(wordlist, concepts);
    this.scorer = { ...scaScorer(alphabet, 0), secondGaps: new Float32Array(alphabet.length) };
  }

  /** The log-odds of each two symbols. This takes nearly all of LexStat's time. */
  test(languages: LanguagePair): Float64Array {
    const { attested, expected } = this.count(languages);
    const least = languages[0] === languages[1] ? 0 : 1;
    return attested.map((count, cell) => logOdds(count > least ? count : 0, expected[cell]));
  }

  /** Scores the first language's letters against the second's. It is overwritten by the next call. */
  learn(languages: LanguagePair, odds = this.test(languages)): Scorer {
    const { symbols, gap, scorer, classScores } = this;
    const { alphabet } = this.wordlist;
    const mix = (a: number, b: number, usual: number) => (2 * odds[a * (gap + 1) + b] + usual) / 3;
    const [firsts, seconds] = languages.map((language) => this.inventories[language]);
    for (const b of seconds) scorer.secondGaps[b] = inUnits(mix(gap, symbols[b], GAP_SCORE));
    for (const a of firsts) {
      scorer.firstGaps[a] = inUnits(mix(symbols[a], gap, GAP_SCORE));
      for (const b of seconds) {
        const cell = a * alphabet.length + b;
        scorer.matches[cell] = inPosition(mix(symbols[a], symbols[b], classScores[cell]), alphabet[a], alphabet[b]);
      }
    }
    return scorer;
  }

  /** The distinct pairs of forms for one concept. Within a language, each form is paired with itself. */
  private pairs([first, second]: LanguagePair): WordPair[] {
    const { byLanguage, forms } = this.wordlist;
    const all =
      first === second ? byLanguage[first].map((word): WordPair => [word, word]) : this.synonyms([first, second]);
    return [...new Map(all.map((pair) => [forms[pair[0]] * forms.length + forms[pair[1]], pair])).values()];
  }

  private count(languages: LanguagePair) {
    const pairs = this.pairs(languages);
    const [attested, expected] = [0, 0].map(() => new Float64Array((this.gap + 1) ** 2));
    const draw = seededDraw(this.sampling.seed + languages[0] * this.inventories.length + languages[1]);
    const [firsts, seconds] = [0, 1].map((side) =>
      shuffle(
        Uint32Array.from(pairs, (pair) => pair[side]),
        draw,
      ),
    );
    const runs = Math.min(this.sampling.runs, pairs.length ** 2);
    const partners = this.recombine(firsts, runs);
    for (const aligner of this.aligners) {
      const weight = 1 / this.aligners.length;
      let kept = 0;
      for (const [a, b] of pairs) {
        if (distance(aligner.align(a, b), this.selves[a] + this.selves[b]) > ATTESTED_DISTANCE) continue;
        this.tally(aligner, attested, weight);
        kept++;
      }
      const tallyChance = () => this.tally(aligner, expected, (weight * kept) / runs);
      for (let k = 0; k < pairs.length && kept > 0; k++) aligner.alignEach(partners[k], seconds[k], tallyChance);
    }
    return { attested, expected };
  }

  /**
   * For each place in the other list, the words of this one that it meets, sorted. One shuffled list is turned against
   * the other, so no pair is drawn twice and all words are drawn equally often.
   */
  private recombine(words: Uint32Array, runs: number): number[][] {
    const { length } = words;
    const partners = Array.from(words, (): number[] => []);
    for (const place of [...words.keys()].sort((x, y) => this.ranks[words[x]] - this.ranks[words[y]]))
      for (let turn = 0; turn * length < runs; turn++) {
        const k = place >= turn ? place - turn : place - turn + length;
        if (turn * length + k < runs) partners[k].push(words[place]);
      }
    return partners;
  }

  private tally({ first, second, length }: Aligner, counts: Float64Array, weight: number) {
    const { symbolAfter, gap } = this;
    for (let column = 0; column < length; column++)
      counts[symbolAfter[first[column] + 1] * (gap + 1) + symbolAfter[second[column] + 1]] += weight;
  }
}
