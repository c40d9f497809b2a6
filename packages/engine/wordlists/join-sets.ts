import { propose, withConfidence } from "../auto/propose";
import { membership } from "../basics/group-by-key";
import type { Edges } from "../clustering/average-linkage";
import { byConfidence } from "../morphemes/codings";
import { clusterRound } from "../pipeline/cluster-round";
import { renumberDecisions } from "../pipeline/decisions";
import type { Decisions, ProposedSet } from "../pipeline/detection";
import { filterEdges } from "../pipeline/edges";
import type { Execute } from "../pipeline/task";

/** Adds a set of one for each of the numbers below `count` that is in none. */
export function withLoners(sets: ProposedSet[], count: number): ProposedSet[] {
  const setOf = setsOfMembers(sets, count);
  const loners = [...setOf.keys()].filter((member) => setOf[member] < 0);
  return sets.concat(loners.map((member) => ({ members: [member], confidence: 0, evidence: { support: [0] } })));
}

export const withoutLoners = (sets: ProposedSet[]) =>
  sets.filter(({ members }) => members.length > 1).sort(byConfidence);

export const setsOfMembers = (sets: ProposedSet[], count: number) =>
  membership(
    sets.map(({ members }) => members),
    count,
  );

export interface Joining {
  /** Each member's language. */
  languages: Uint32Array;
  threshold: number;
  onePerLanguage: boolean;
  /** About members. */
  decisions?: Decisions;
}

/** A member's support is what it had in its own set and, for each member of the others, its set's support here. */
function unite(sets: ProposedSet[], links: number[], decided: Int32Array): ProposedSet {
  const others = sets.reduce((sum, { members }) => sum + members.length, -1);
  const all = sets
    .flatMap(({ members, evidence }, set) =>
      members.map((member, k) => ({
        member,
        support: links[set] + ((evidence.support[k] - links[set]) * (members.length - 1)) / others,
        loan: evidence.loans?.[k] ?? null,
      })),
    )
    .sort((x, y) => x.member - y.member);
  const members = all.map(({ member }) => member);
  const evidence = { support: all.map(({ support }) => support), loans: all.map(({ loan }) => loan) };
  return withConfidence(members, evidence, decided);
}

/** Joins sets, loners included, by average linkage over the chances that two of them are one. */
export async function joinSets(sets: ProposedSet[], chances: Edges, joining: Joining, execute: Execute) {
  const { languages, threshold, onePerLanguage, decisions } = joining;
  const setOf = setsOfMembers(sets, languages.length);
  const shareLanguage = (a: number, b: number) =>
    sets[a].members.some((x) => sets[b].members.some((y) => languages[x] === languages[y]));
  const links = onePerLanguage ? filterEdges(chances, (a, b) => !shareLanguage(a, b)) : chances;
  // Each set passes for a language of its own, so that all pairs count.
  const own = Uint32Array.from(sets.keys());
  const options = {
    languages: own,
    threshold,
    onePerLanguage: false,
    conservative: onePerLanguage,
    decisions: decisions && renumberDecisions(decisions, (member) => setOf[member]),
  };
  const facts = { languages: own, decided: new Int32Array(own.length).fill(-1), loans: new Uint8Array(own.length) };
  const joined = propose(await clusterRound(links, options, execute), links, facts);
  const joinedOf = setsOfMembers(joined, sets.length);
  const decided = membership(decisions?.together ?? [], languages.length);
  const united = joined.map(({ members, evidence }) =>
    unite(
      members.map((set) => sets[set]),
      evidence.support,
      decided,
    ),
  );
  return united.concat(sets.filter((_, set) => joinedOf[set] < 0));
}
