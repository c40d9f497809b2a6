import { joinSenses } from "@etymon/formats/senses";
import type { EntryText } from "@etymon/judgments/rows";
import { diffArrays } from "diff";

const PIECES = { letters: /\P{M}\p{M}*|\p{M}+/gu, words: /[\p{L}\p{M}\p{N}]+|./gsu };
/** Texts further apart than this many pieces are marked as a whole. */
const MAX_EDITS = 60;

interface Props {
  text: string;
  /** The version from which it differs. */
  other?: string;
  side: "old" | "new";
  by: keyof typeof PIECES;
}

/** A text, with what the other version lacks marked. */
export function Marked({ text, other = text, side, by }: Props) {
  if (text === other) return text;
  const [own, others] = [text, other].map((each) => [...(each.match(PIECES[by]) ?? [])]);
  const runs = diffArrays(others, own, { maxEditLength: MAX_EDITS })?.filter(({ removed }) => !removed);
  const shared = runs?.flatMap(({ added, value }) => (added ? [] : value)).join("").length ?? 0;
  // Unrelated texts share a letter here and there, which would only speckle them.
  const isRelated = runs && shared >= Math.min(text.length, other.length) / 2;
  // Old text is not struck through, since a bar makes another letter of i, u or l.
  const Mark = side === "old" ? "del" : "ins";
  const look =
    side === "old" ? "bg-danger-wash decoration-danger decoration-dotted" : "bg-accent-wash decoration-accent";
  return (isRelated ? runs : [{ added: true, value: own }]).map(({ added, value }, i) =>
    added ? (
      // biome-ignore lint/suspicious/noArrayIndexKey: a run is known by its place.
      <Mark key={i} className={`rounded-xs underline underline-offset-4 ${look}`}>
        {value.join("")}
      </Mark>
    ) : (
      value.join("")
    ),
  );
}

interface VersionProps {
  text: EntryText;
  other?: EntryText | null;
  side: Props["side"];
}

export const MarkedForm = ({ text, other, side }: VersionProps) => (
  <span className="break-words font-serif text-base text-ink">
    <Marked text={text.form} other={other?.form} side={side} by="letters" />
  </span>
);

/** An entry's form and definition, as two elements. */
export function MarkedEntry({ text, other, side }: VersionProps) {
  return (
    <>
      <MarkedForm text={text} other={other} side={side} />{" "}
      <span className="break-words font-serif text-[15px] text-ink">
        ‘
        <Marked
          text={joinSenses(text.senses)}
          other={other ? joinSenses(other.senses) : undefined}
          side={side}
          by="words"
        />
        ’
      </span>
    </>
  );
}
