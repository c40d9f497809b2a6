import { clamp } from "@etymon/engine/basics/arithmetic";
import type { Step } from "@etymon/judgments/command";
import { entryOf, type Member } from "@etymon/judgments/member";
import { heldParts } from "@etymon/judgments/parts/proposed-parts";
import type { Morpheme } from "@etymon/judgments/parts/word-parts";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import { useState } from "react";
import { toggled } from "@/ui/toggled";
import { useLayer } from "../layer/use-layer";
import { useCanJudge } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import { addBoundary, type CutWord, moveBoundary, removeBoundary, soundsIn } from "./boundaries";
import { acceptance, areUnseen, isAccepted, type PartSet, regrouping, SetNumbers, sortParts } from "./part-sets";

export interface EditedWord extends CutWord {
  entry: EntryView;
}

export type PartsEditor = ReturnType<typeof usePartsEditor>;

interface Options {
  index: GroupIndex;
  /** At least one, each with a morpheme. */
  words: EditedWord[];
  /** The words are all those of a concept, so a part that is alone among them is alone. */
  isConcept: boolean;
  /** While true, nothing is edited. */
  isPaused: boolean;
  onAccepted(): void;
}

const membersOf = (morphemes: Morpheme[]) => morphemes.map(({ member }) => member);
const around = (value: number, length: number) => (value + length) % length;

/** A cursor on one sound of one word, and what can be done from there: an action is false while it cannot. */
export function usePartsEditor({ index, words, isConcept, isPaused, onAccepted }: Options) {
  const layer = useLayer();
  const canJudge = useCanJudge() && !isPaused;
  const [place, setPlace] = useState({ entry: words[0].entry.id, at: 0 });
  const [allPicked, setPicked] = useState<Member[]>([]);
  const [numbering] = useState(() => new SetNumbers());

  const members = words.flatMap(({ morphemes }) => membersOf(morphemes));
  const sets = sortParts(index, members);
  const numbers = numbering.of(sets);
  const homes = new Map(sets.flatMap((set) => set.members.map((member) => [member, set] as const)));
  const setOf = (member: Member) => homes.get(member) as PartSet;
  const picked = allPicked.filter((member) => homes.has(member));

  const row = Math.max(
    0,
    words.findIndex(({ entry }) => entry.id === place.entry),
  );
  const word = words[row];
  const sounds = word.morphemes.flatMap(({ slice }) => soundsIn(word.segments, slice));
  const at = sounds.findLast((sound) => sound <= place.at) ?? sounds[0];
  const morpheme = word.morphemes.findLastIndex(({ slice }) => slice[0] <= at);
  const current = word.morphemes[morpheme].member;
  /** What the commands on parts apply to. */
  const subjects = picked.length ? picked : [current];

  const goTo = (entry: number, to: number) => setPlace({ entry, at: to });
  const stepSound = (step: number) => () =>
    goTo(word.entry.id, sounds[around(sounds.indexOf(at) + step, sounds.length)]);
  const stepWord = (step: number) => () => {
    const { entry, morphemes } = words[around(row + step, words.length)];
    goTo(entry.id, morphemes[Math.min(morpheme, morphemes.length - 1)].slice[0]);
  };

  const cutStep = ({ entry, morphemes }: EditedWord, parts = morphemes): Step => ({
    type: "cut",
    entry: entry.id,
    shown: membersOf(morphemes),
    parts: membersOf(parts),
  });
  /** A part that a re-import left behind in an older form would stand in the way of the word's present ones. */
  const clearStranded = (steps: Step[]) => {
    const named = new Set(steps.flatMap((step) => (step.type === "partition" ? step.groups.flat() : [])).map(entryOf));
    const isStranded = ({ entry }: EditedWord) =>
      named.has(entry.id) && heldParts(index.judgments, entry.id).some((member) => !homes.has(member));
    return words.filter(isStranded).map((each) => cutStep(each));
  };
  function give(steps: Step[]): boolean {
    const all = [...clearStranded(steps), ...steps];
    if (!layer.give(all.length === 1 ? all[0] : { type: "batch", steps: all })) return false;
    setPicked([]);
    return true;
  }
  /** The cursor stays in its morpheme, where that goes on. */
  const recutting = (parts: Morpheme[] | null) =>
    parts !== null &&
    (() => {
      if (!give([cutStep(word, parts)]) || parts.length !== word.morphemes.length) return;
      const [from, to] = parts[morpheme].slice;
      goTo(word.entry.id, clamp(at, from, to - 1));
    });

  const subjectSets = [...new Set(subjects.map(setOf))];
  const isOneWholeSet =
    subjectSets.length === 1 && subjects.length === (subjectSets[0].group ?? subjectSets[0]).members.length;
  const merging = [...new Set([...subjectSets, setOf(current)])];
  const hasNews = !isAccepted(index, sets, isConcept);
  const isDone = !hasNews && !(isConcept && areUnseen(index, members.map(entryOf)));
  /** Where every part's cognates are in other concepts, only boundaries can be confirmed. That marks the concept as seen. */
  const accepting = () => (hasNews ? [acceptance(index, sets, isConcept)] : [cutStep(words[0])]);
  const edits = {
    accept: () => (isDone || give(accepting())) && onAccepted(),
    pickHere: () => setPicked(toggled(picked, current)),
    pickSet: () => setPicked([...new Set([...picked, ...setOf(current).members])]),
    clear: picked.length > 0 && (() => setPicked([])),
    split: !isOneWholeSet && (() => give(regrouping(index, sets, subjects))),
    merge: merging.length > 1 && (() => give(regrouping(index, sets, [], merging))),
    addBoundary: recutting(addBoundary(word, at)),
    removeBoundary: recutting(removeBoundary(word, morpheme)),
    boundaryLeft: recutting(moveBoundary(word, morpheme, -1)),
    boundaryRight: recutting(moveBoundary(word, morpheme, 1)),
  };
  const moves = { left: stepSound(-1), right: stepSound(1), up: stepWord(-1), down: stepWord(1) };

  return {
    words,
    /** The sets that have a number, in its order. */
    numbers,
    setOf,
    picked,
    isDone,
    cursor: { word, at, member: current },
    goTo,
    actions: { ...moves, ...(canJudge && edits) } as typeof moves & Partial<typeof edits>,
    /** Puts the picked parts, or else the cursor's, in a set. */
    assignTo: (set: PartSet) =>
      canJudge &&
      subjects.some((member) => setOf(member) !== set) &&
      (() => give(regrouping(index, sets, subjects, [set]))),
  };
}
