import { groupByKey } from "../../basics/group-by-key";
import { seededDraw, shuffle } from "../../basics/random";
import { packRows } from "../../basics/rows";
import type { Resources } from "../../meaning/resources";
import type { DetectionRequest } from "../../pipeline/detection";
import { executeInline } from "../../pipeline/task";
import type { GoldDictionary } from "../../pipeline/train";
import { withLoners } from "../../wordlists/join-sets";
import { CUT_FEATURES } from "../cutting/cut-features";
import { compareInGroups } from "../detect-morphemes";
import { linkCandidates } from "../links/link-candidates";
import { LINK, openLinkDescriber } from "../links/link-features";
import { describeMorphs } from "../links/morphs";
import type { MorphemeModel, OtherModels } from "../model";
import { cutExamples } from "./cut-examples";
import { type Example, fitLessons } from "./examples";

/** Links are learnt from each family with these numbers of its languages. */
const SAMPLES = [40, 30, 20, 14, 10, 6, 3];
/** The code of a morpheme that nobody has judged, as in LingPy and EDICTOR. */
export const UNJUDGED = "0";

/** The pairs of sets that linking would judge, and whether most of their members have the same code. */
async function linkExamples(request: DetectionRequest, codes: string[][], resources: Resources, models: OtherModels) {
  const { parts, wordlist, sets } = await compareInGroups(request, resources, executeInline, models);
  const { firstPiece } = wordlist;
  const codeOf = parts.map(({ word }, part) =>
    codes[word].length === firstPiece[word + 1] - firstPiece[word] ? codes[word][part - firstPiece[word]] : UNJUDGED,
  );
  const members = withLoners(sets, parts.length).map((set) => set.members);
  const labels = members.map((own) => {
    const [[first]] = groupByKey(own.map((part) => codeOf[part])).sort((x, y) => y.length - x.length);
    return codeOf[own[first]];
  });
  const morphs = await describeMorphs(request, parts, wordlist, resources);
  const { first, second } = linkCandidates(members, morphs).pairs;
  const { rows, width } = openLinkDescriber(morphs, packRows(members))(first, second);
  return Array.from(first).flatMap((a, e): Example[] => {
    const b = second[e];
    if (labels[a] === UNJUDGED || labels[b] === UNJUDGED) return [];
    const weight = Math.sqrt(Math.min(members[a].length, members[b].length));
    return [{ row: rows.subarray(e * width, (e + 1) * width), right: labels[a] === labels[b], weight }];
  });
}

/** Learns boundaries from tables whose words are cut, and links from those whose COGIDS reach across meanings. */
export async function trainMorphemes(
  golds: GoldDictionary[],
  resources: Resources,
  seed: number,
  models: OtherModels = {},
): Promise<MorphemeModel> {
  const draw = seededDraw(seed);
  const [cuts, links]: Example[][][] = [[], []];
  for (const gold of golds) {
    const { words, wordlist, morphemeSets = [] } = gold;
    const settings = {
      method: "auto",
      level: "word",
      byMorpheme: true,
      scope: "all",
      cuts: "marked",
      wordlist,
      seed,
    } as const;
    const names = [...new Set(words.map(({ language }) => language))];
    cuts.push(await cutExamples({ words, settings }, resources));
    for (const size of morphemeSets.some(({ length }) => length > 0) ? SAMPLES : []) {
      const languages = new Set(shuffle(names, draw).slice(0, size));
      const kept = [...words.keys()].filter((word) => languages.has(words[word].language));
      const codes = kept.map((word) => morphemeSets[word]);
      links.push(await linkExamples({ words: kept.map((word) => words[word]), settings }, codes, resources, models));
    }
  }
  return {
    name: "morphemes 2",
    features: [...CUT_FEATURES, ...Object.keys(LINK)],
    cuts: fitLessons(cuts, draw),
    links: fitLessons(links, draw),
  };
}
