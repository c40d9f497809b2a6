import { packRows } from "../../basics/rows";
import type { Edges } from "../../clustering/average-linkage";
import type { ProposedSet } from "../../pipeline/detection";
import { joinEdges } from "../../pipeline/edges";
import { cutIntoRanges, type Range } from "../../pipeline/ranges";
import type { Execute, Task } from "../../pipeline/task";
import { type Joining, joinSets, setsOfMembers, withLoners, withoutLoners } from "../../wordlists/join-sets";
import type { Network } from "../network";
import { LOAN_NAMES } from "../propose";
import { classify } from "../steps";
import { joinDescriber, type Pieces } from "./join-features";

const PIECES_PER_UNIT = 50_000;
/** Pieces must be this much likelier than words to be joined, since one wrong join makes many wrong pairs. */
const MARGIN = 0.1;

export const joinTask: Task<Pieces & { network: Network }, Range, Edges> = {
  name: "auto-join",
  stage: "cluster",
  open(shared) {
    const describe = joinDescriber(shared);
    return (range) => classify(describe(range), shared.network);
  },
};

/**
 * Joins the sets and lone words that share a root. A root's derivatives come out of clustering in pieces, since words
 * of one language are never paired, and a word has only a few candidates in each other language. `chances` are between
 * words of the lexicon; the sets and the options are about those of the request.
 */
export async function joinPieces(
  sets: ProposedSet[],
  { lexicon, chances, network }: Omit<Pieces, "pieces"> & { network: Network },
  { loans, ...options }: Joining & { loans: Uint8Array },
  execute: Execute,
): Promise<ProposedSet[]> {
  const { languages } = options;
  const pieces = withLoners(sets, languages.length);
  for (const { members, evidence } of pieces.slice(sets.length)) evidence.loans = [LOAN_NAMES[loans[members[0]]]];
  const pieceOf = setsOfMembers(pieces, languages.length);
  const words = pieces.map((): number[] => []);
  for (const [word, origin] of lexicon.origins.entries()) words[pieceOf[origin]].push(word);

  const shared = { lexicon, pieces: packRows(words), chances, network };
  const links = joinEdges(await execute(joinTask, shared, cutIntoRanges(pieces.length, PIECES_PER_UNIT)));
  const joined = await joinSets(pieces, links, { ...options, threshold: options.threshold + MARGIN }, execute);
  // Relatives within one language are not yet a cognate set, unless people have made them one.
  return withoutLoners(joined).filter(({ members }) =>
    members.some((word) => pieceOf[word] < sets.length || languages[word] !== languages[members[0]]),
  );
}
