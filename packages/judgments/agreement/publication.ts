import { deepEqual } from "fast-equals";
import type { Step } from "../command";
import { decide } from "../decide";
import type { Diff } from "../diff";
import { Draft } from "../draft";
import type { Judgments } from "../judgments";
import { entryOf, type Member } from "../member";
import { heldParts } from "../parts/proposed-parts";
import type { CognateSet, JudgmentLevel } from "../rows";
import { standingOf } from "../standing";
import { type Answer, claimedIn, fitting, wordsIn } from "./opinion";
import { overrules, type Precedent, readPrecedent } from "./precedent";
import { rulingSteps } from "./ruling-steps";
import type { Settlement } from "./settlement";

export interface RuledItem {
  members: Member[];
  answers: (Answer | null)[];
  /** Null while it is not settled. */
  settlement: Settlement | null;
}

export interface Outcome {
  precedent: Precedent | null;
  /** Its ruling says otherwise than a precedent that the curator has not seen, so it was not written. */
  clashes: boolean;
  /** The sets that its ruling made or confirmed, each with the indexes of the annotators who had them too. */
  sets: { id: string; annotators: number[] }[];
}

interface Order {
  commandId: string;
  level: JudgmentLevel;
  /** The annotators' layers, by the indexes of their answers. */
  layers: Judgments[];
  items: RuledItem[];
  /** All the session's items, published or not. */
  dealt: { members: Member[] }[];
}

/** The layer's set that has most of these words, if that is two or more. */
function counterpartIn(layer: Judgments, level: JudgmentLevel, words: Member[]): CognateSet | undefined {
  const homes = words.flatMap((word) => layer.setOf(level, word) ?? []);
  const share = (set: CognateSet) => homes.filter((home) => home === set).length;
  return [...new Set(homes)].filter((set) => share(set) > 1).sort((a, b) => share(b) - share(a))[0];
}

/** Fills a set's blank texts with what the annotators wrote on theirs. */
function annotation(set: CognateSet, theirs: CognateSet[]): Step {
  const text = (field: "label" | "protoform" | "notes", separator: string) =>
    set[field] || [...new Set(theirs.map((one) => one[field]).filter(Boolean))].join(separator);
  return {
    type: "annotate",
    set: { id: set.id },
    label: text("label", " / "),
    protoform: text("protoform", " / "),
    notes: text("notes", "\n\n"),
    alignment: set.alignment ?? theirs.find(({ alignment }) => alignment)?.alignment,
  };
}

/** Brings along the other boundaries that an annotator gave a part's word, if they move nothing in the shared layer. */
function cutting(shared: Judgments, layers: Judgments[], part: Member): Step[] {
  const entry = entryOf(part);
  const held = heldParts(shared, entry);
  const parts = layers
    .map((layer) => layer.rows.cuts.get(String(entry))?.parts)
    .find((theirs) => theirs && held.every((member) => theirs.includes(member)));
  return parts ? [{ type: "cut", entry, shown: parts, parts }] : [];
}

/**
 * What publishing the settled items would do to the shared layer, which is left as it was. They go in one after another,
 * so an item's precedent is the shared layer together with the items before it.
 */
export function draftPublication(shared: Judgments, order: Order): { diff: Diff; outcomes: Outcome[] } {
  const { commandId, level, layers, items, dealt } = order;
  const asCutIn = fitting(level, dealt);
  const draft = new Draft(shared, commandId);
  function give(steps: Step[]): boolean {
    if (!steps.length) return true;
    const { diff = [], refusal } = decide(shared, { commandId: draft.newId(), command: { type: "batch", steps } });
    draft.apply(diff);
    return !refusal || refusal.reason === "nothing-to-do";
  }

  function publish({ answers, settlement, ...item }: RuledItem): Outcome {
    const members = asCutIn(shared, item.members);
    const ruling = settlement?.ruling;
    const named = [...answers, ruling].flatMap((one) => (one && typeof one === "object" ? wordsIn(one) : []));
    const precedent = readPrecedent(shared, level, members, [...members, ...named]);
    const untouched = { precedent, clashes: false, sets: [] };
    if (ruling === "unsure" && standingOf(shared, level, members) === "open")
      give([{ type: "unsure", level, members }]);
    if (typeof ruling !== "object") return untouched;

    const isInWay = precedent && overrules(ruling, precedent) && !deepEqual(precedent, settlement?.overruled);
    if (isInWay || !give(rulingSteps(level, members, ruling, precedent))) return { ...untouched, clashes: true };
    const sets = ruling.sets.map(claimedIn).flatMap((words) => {
      const set = shared.setOf(level, words[0]);
      if (!set) return [];
      const theirs = layers.map((layer, i) => (answers[i] ? counterpartIn(layer, level, words) : undefined));
      give([
        annotation(
          set,
          theirs.filter((one) => one !== undefined),
        ),
      ]);
      if (level === "morpheme") for (const word of words) give(cutting(shared, layers, word));
      return { id: set.id, annotators: theirs.flatMap((one, i) => (one ? i : [])) };
    });
    return { ...untouched, sets };
  }

  try {
    const outcomes = items.map(publish);
    return { diff: draft.diff(), outcomes };
  } finally {
    draft.close();
  }
}
