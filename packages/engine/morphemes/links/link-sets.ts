import { type Network, predict } from "../../auto/network";
import { logistic } from "../../basics/arithmetic";
import { packRows, type Rows } from "../../basics/rows";
import type { Edges } from "../../clustering/average-linkage";
import type { ProposedSet } from "../../pipeline/detection";
import { joinEdges } from "../../pipeline/edges";
import { cutIntoRanges, type Range } from "../../pipeline/ranges";
import type { Execute, Task } from "../../pipeline/task";
import { type Joining, joinSets, withLoners, withoutLoners } from "../../wordlists/join-sets";
import { type LinkCandidates, linkCandidates } from "./link-candidates";
import { openLinkDescriber } from "./link-features";
import type { Morphs } from "./morphs";

const PAIRS_PER_UNIT = 100_000;
/** Each round shrinks the sets of an affix by a batch's size, so these reach any that a dictionary has. */
const MOST_ROUNDS = 3;

/** Gives the chance that the two sets of each pair are one morpheme. */
export const linkTask: Task<{ morphs: Morphs; sets: Rows; pairs: LinkCandidates; network: Network }, Range, Edges> = {
  name: "morpheme-links",
  stage: "classify",
  open({ morphs, sets, pairs, network }) {
    const describe = openLinkDescriber(morphs, sets);
    return (range) => {
      const [first, second] = [pairs.first.slice(...range), pairs.second.slice(...range)];
      return { first, second, score: predict(network, describe(first, second)).map(logistic) };
    };
  },
};

export interface Linking extends Omit<Joining, "languages"> {
  morphs: Morphs;
  network: Network;
}

/** Joins the sets that were found within concepts. */
export async function linkSets(found: ProposedSet[], linking: Linking, execute: Execute) {
  const { morphs, network } = linking;
  const { languages } = morphs;
  let sets = withLoners(found, languages.length);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const members = sets.map((set) => set.members);
    const { pairs, complete } = linkCandidates(members, morphs);
    const shared = { morphs, sets: packRows(members), pairs, network };
    const chances = joinEdges(await execute(linkTask, shared, cutIntoRanges(pairs.first.length, PAIRS_PER_UNIT)));
    sets = await joinSets(sets, chances, { ...linking, languages }, execute);
    if (sets.length === members.length || complete) break;
  }
  return withoutLoners(sets);
}
