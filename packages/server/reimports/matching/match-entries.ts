// Which entry of a corrected file is which entry of the dictionary. It is pure, and takes about linear time.
import { contentOf, type SourceState } from "../source-state";
import { findCandidates, isAlike, isClose, LEAD, leads } from "./candidates";
import { ALIKE, fold, likeness } from "./likeness";
import { corrected, type OldEntry, Pairing } from "./pairing";

const OFFERED = 4;

export interface Question {
  /** Likeliest first. */
  candidates: SourceState[];
  /** The first is close, and has no rival on either side. */
  isClear: boolean;
}

export interface Matching {
  oldOf: Map<SourceState, OldEntry>;
  /** The old entries that found no partner, each with a question if there is one worth asking. */
  leftOver: Map<OldEntry, Question | null>;
}

/** A key such as "212", "tot-0212" or "212b" may only count rows. A GUID does not. */
const mayCountRows = (key: string) => !/[\da-f]{8}-[\da-f]{4}-/i.test(key) && /\d[a-z]?$/i.test(key);

const permanentKey = ({ key }: SourceState) => (key !== null && !mayCountRows(key) ? key : null);
const wording = ({ form, senses }: SourceState) => `${form}\t${senses.join("\t")}`;
const keyAndWording = (entry: SourceState) => entry.key && `${entry.key}\t${wording(entry)}`;

function pairExactly(pairing: Pairing, retired: boolean): void {
  function pairUnique(groups: [OldEntry[], SourceState[]][], fits = (_old: OldEntry, _now: SourceState) => true) {
    for (const [old, now] of groups) {
      if (old.length === 1 && now.length === 1 && fits(old[0], now[0])) pairing.pair(old[0], now[0]);
    }
  }
  pairUnique(pairing.namesakes(retired, permanentKey), (old, now) => {
    if (old.source.form === now.form) return true;
    const { form, gloss } = likeness(fold(old.source), fold(now));
    return Math.max(form, gloss) >= ALIKE;
  });
  // Rows that are the same in every column can only be told apart by their order.
  for (const [old, now] of pairing.namesakes(retired, contentOf)) {
    if (old.length === now.length) for (const [i, entry] of old.entries()) pairing.pair(entry, now[i]);
  }
  // If there are now more or fewer of them, those with judgments stay first, and then those that have kept their keys.
  for (const [old, now] of pairing.namesakes(retired, contentOf)) {
    const keys = new Set(now.map(({ key }) => key));
    const claim = ({ judged, source }: OldEntry) => 2 * Number(judged) + Number(keys.has(source.key));
    const staying = old.toSorted((a, b) => claim(b) - claim(a)).slice(0, now.length);
    for (const [i, entry] of staying.sort((a, b) => a.id - b.id).entries()) pairing.pair(entry, now[i]);
  }
  pairUnique(pairing.namesakes(retired, wording));
  pairUnique(pairing.namesakes(retired, keyAndWording));
  pairUnique(pairing.namesakes(retired, wording, corrected));
}

/**
 * Pairs entries by a permanent key, then by the same text, then by a key that may be a row number. That one counts only
 * where the rows around it have not shifted, the text bears it out, and no other entry fits better. Resemblance alone
 * never pairs: it makes a question.
 */
export function matchEntries(old: OldEntry[], incoming: SourceState[]): Matching {
  const pairing = new Pairing(old, incoming);
  pairExactly(pairing, false);
  pairExactly(pairing, true);

  const lists = findCandidates(pairing);
  const leadAmongAll = leads(lists);
  for (const list of lists) {
    const keyed = list.find(({ hasKey }) => hasKey);
    if (!keyed || pairing.oldOf.has(keyed.incoming) || leadAmongAll(keyed, list) < 0) continue;
    if (isAlike(keyed)) pairing.pair(keyed.old, keyed.incoming);
  }

  const leftOver = new Map<OldEntry, Question | null>(pairing.oldLeft().map((entry) => [entry, null]));
  const open = lists.map((list) => list.filter((each) => leftOver.has(each.old) && !pairing.oldOf.has(each.incoming)));
  const lead = leads(open);
  for (const list of open) {
    const [first] = list;
    if (!first) continue;
    // The same key and form under another definition may be a homonym that took the row, so it is only suggested.
    const isLikely = isClose(first) || (first.hasKey && first.form === 1);
    // Otherwise every entry that was ever retired would be asked about at each re-import.
    if (first.old.retired && !isLikely) continue;
    const candidates = list.slice(0, OFFERED).map((each) => each.incoming);
    leftOver.set(first.old, { candidates, isClear: isLikely && lead(first, list) >= LEAD });
  }
  return { oldOf: pairing.oldOf, leftOver };
}
