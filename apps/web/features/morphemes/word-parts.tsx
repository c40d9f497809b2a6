// A word's parts wherever it is listed, each with the colour and the number of its set in the project.
import type { Member } from "@etymon/judgments/member";
import type { Morpheme } from "@etymon/judgments/parts/word-parts";
import type { EntryView } from "@etymon/server/lexicon/get-entries";
import clsx from "clsx";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Segments } from "@/ui/segments";
import { useProject } from "../projects/use-project";
import type { GroupIndex } from "../review/group-index";
import type { Group } from "../review/groups";
import { addressOf } from "../review/groups";
import { useGroupIndex } from "../review/use-groups";
import { spell } from "./boundaries";
import { messages } from "./messages";
import { isJudged } from "./part-sets";
import { partClass, SetNumber } from "./set-look";
import { partsOf, useMorphemes } from "./use-morphemes";

const setNumbers = new WeakMap<GroupIndex, Map<string, number>>();

/** A proposal has its own. Accepted sets follow, oldest first; their rows outlive them, so their numbers last. */
function numberOf(index: GroupIndex, group?: Group): number | undefined {
  if (group?.status !== "accepted") return group?.number;
  if (!setNumbers.get(index)?.has(group.key)) {
    const sets = index.judgments.rowsAt("sets", index.level);
    const last = index.proposals.reduce((most, { number }) => Math.max(most, number), 0);
    setNumbers.set(index, new Map(sets.map(({ id }, i) => [id, last + i + 1])));
  }
  return setNumbers.get(index)?.get(group.key);
}

interface PartProps {
  index: GroupIndex;
  entry: EntryView;
  morpheme: Morpheme;
  dimmed?: boolean;
}

function Part({ index, entry, morpheme: { member, slice }, dimmed }: PartProps) {
  const t = useMessages(messages);
  const project = useProject();
  const group = index.groupOf(member);
  const number = numberOf(index, group);
  const isAlone = index.judgments.isAlone(index.level, member);
  const className = clsx(
    partClass(number, isAlone || group?.status === "accepted"),
    dimmed && "border-transparent! bg-linear-to-b bg-origin-border from-sheet/60 to-sheet/60 text-muted",
  );
  const text = spell(entry.segments, slice);
  return group && number ? (
    <Link
      href={addressOf(project.id, group)}
      tabIndex={-1}
      title={t.inSet(number, group.status === "accepted", group.members.length)}
      className={clsx(className, "hover:underline")}
    >
      {text}
      <SetNumber number={number} />
    </Link>
  ) : (
    <span className={className} title={isAlone ? t.alone : t.inNoSet}>
      {text}
    </span>
  );
}

/** A word's segments, or at morpheme level its parts. */
export function SegmentsOrParts({ entry }: { entry: EntryView }) {
  const index = useGroupIndex();
  const morphemes = useMorphemes(index)?.(entry);
  if (!index || !morphemes) return <Segments segments={entry.segments} />;
  return (
    <span data-testid="parts" className="flex gap-1">
      {morphemes.map((morpheme) => (
        <Part key={morpheme.member} index={index} entry={entry} morpheme={morpheme} />
      ))}
    </span>
  );
}

/** How many of a word's parts people have judged. */
export function PartsStanding({ entry }: { entry: EntryView }) {
  const t = useMessages(messages);
  const index = useGroupIndex();
  const morphemes = useMorphemes(index)?.(entry) ?? [];
  const judged = index ? morphemes.filter(({ member }) => isJudged(index, member)).length : 0;
  return judged > 0 && <span className="text-muted">{t.judged(judged, morphemes.length)}</span>;
}

/**
 * At morpheme level, gives what a word has before and after the part that a set aligns. That part's own number comes
 * right after it.
 */
export function useRestOfWords() {
  const index = useGroupIndex();
  const morphemesOf = useMorphemes(index);
  if (!index?.parts) return undefined;
  return (entry: EntryView, member: Member) => {
    const [from, to] = partsOf(entry).sliceOf(member) ?? [0, entry.segments.length];
    const morphemes = morphemesOf?.(entry) ?? [];
    const dimmed = (each: Morpheme) => <Part key={each.member} index={index} entry={entry} morpheme={each} dimmed />;
    const group = index.groupOf(member);
    const number = numberOf(index, group);
    return {
      before: (
        <span data-rest="before" className="-mr-2 flex justify-end gap-1">
          {morphemes.filter(({ slice }) => slice[1] <= from).map(dimmed)}
        </span>
      ),
      after: (
        <>
          {number && (
            <span
              className={clsx(
                partClass(number, group?.status === "accepted"),
                "translate-y-0.5 self-center rounded-full! py-0.5 *:ml-0 *:translate-y-0",
              )}
            >
              <SetNumber number={number} />
            </span>
          )}
          {morphemes.filter(({ slice }) => slice[0] >= to).map(dimmed)}
        </>
      ),
    };
  };
}
