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

export const GAP = "-";

/** One word's segments, or one row of an alignment, coloured by kind of sound. Cells have one width, so rows line up. */
export function Segments({ segments }: { segments: string[] }) {
  return (
    <span className="flex gap-px font-serif text-[15px] leading-[22px]">
      {segments.map((segment, column) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: a segment is known by its column.
          key={column}
          className={clsx(
            "flex w-6 shrink-0 justify-center whitespace-nowrap rounded-xs",
            segment === GAP ? "text-muted" : COLOURS[soundKind(segment)],
          )}
        >
          {segment === GAP ? "·" : segment}
        </span>
      ))}
    </span>
  );
}
