import { GAP_SIGN } from "@etymon/engine/alignment/multiple";
import { type SoundKind, soundKind } from "@etymon/engine/sounds/features";
import clsx from "clsx";

const COLOURS: Partial<Record<SoundKind, string>> = {
  vowel: "bg-vowel",
  stop: "bg-stop",
  affricate: "bg-affricate",
  fricative: "bg-fricative",
  nasal: "bg-nasal",
  liquid: "bg-liquid",
  glide: "bg-glide",
};

/** The look of one cell, coloured by kind of sound. Cells have one width, so rows line up. */
export const segmentClass = (segment: string, ignored = false) =>
  clsx(
    "flex w-6 shrink-0 justify-center whitespace-nowrap rounded-xs",
    segment === GAP_SIGN || ignored ? "text-muted" : COLOURS[soundKind(segment)],
    ignored && "bg-[repeating-linear-gradient(135deg,var(--color-rule)_0_1px,transparent_1px_5px)]",
  );

/** One word's segments, or one row of an alignment, whose ignored columns are hatched. */
export function Segments({ segments, ignored }: { segments: string[]; ignored?: number[] }) {
  return (
    <span className="flex gap-px font-serif text-[15px] leading-[22px]">
      {segments.map((segment, column) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a segment is known by its column.
        <span key={column} className={segmentClass(segment, ignored?.includes(column))}>
          {segment === GAP_SIGN ? "·" : segment}
        </span>
      ))}
    </span>
  );
}
