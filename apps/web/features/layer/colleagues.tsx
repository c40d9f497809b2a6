"use client";

import type { Member } from "@etymon/judgments/member";
import { Eye } from "lucide-react";
import { useEffect } from "react";
import { useMessages, useRegionalLocale } from "@/ui/locale";
import { useLevel } from "../projects/use-project";
import { messages } from "./messages";
import { useLayer, useLayerState } from "./use-layer";
import { spotOf } from "./whereabouts";

const FACES = 3;

const initialsOf = (name: string) =>
  name
    .split(/\s+/, 2)
    .map((word) => [...word][0])
    .join("")
    .toLocaleUpperCase();

export function useNames(): (names: string[]) => string {
  const locale = useRegionalLocale();
  return (names) => new Intl.ListFormat(locale).format(names);
}

/** The names of the colleagues who are here, or at one spot. Their moves elsewhere render nothing again. */
function useColleagues(spot?: string | null): string[] {
  const names = useLayerState(({ colleagues }) => {
    const here = colleagues.filter((one) => spot === undefined || (spot !== null && one.spot === spot));
    return JSON.stringify([...new Map(here.map(({ id, name }) => [id, name])).values()]);
  });
  return JSON.parse(names);
}

/** Who else has the project open, for the top bar. */
export function Colleagues() {
  const t = useMessages(messages);
  const names = useColleagues();
  const label = t.alsoHere(useNames()(names));
  if (!names.length) return null;
  const faces =
    names.length > FACES
      ? [...names.slice(0, FACES - 1).map(initialsOf), `+${names.length - FACES + 1}`]
      : names.map(initialsOf);
  return (
    <span role="img" aria-label={label} title={label} className="flex shrink-0 gap-0.5">
      {faces.map((face, i) => (
        <span
          // biome-ignore lint/suspicious/noArrayIndexKey: two people can have the same initials.
          key={i}
          className="grid size-6 place-items-center rounded-full bg-accent-wash font-medium text-[10px] text-accent"
        >
          {face}
        </span>
      ))}
    </span>
  );
}

/** Says who else is on this set. */
export function AlsoOnSet({ members }: { members: Member[] }) {
  const t = useMessages(messages);
  const names = useColleagues(spotOf(useLevel(), members));
  const text = t.onThisSet(useNames()(names), names.length);
  return (
    names.length > 0 && (
      <span title={text} className="flex min-w-0 max-w-64 items-center gap-1 text-[13px] text-accent">
        <Eye className="size-4 shrink-0" /> <span className="truncate">{text}</span>
      </span>
    )
  );
}

/** While the component is shown, colleagues see the person on this set, and the first free wanted ones are theirs. */
export function useWhereabouts(members: Member[], wanted: Member[][] = []): void {
  const layer = useLayer();
  const level = useLevel();
  const spot = spotOf(level, members);
  const spots = wanted.flatMap((group) => spotOf(level, group) ?? []);
  // The rest are there for the server to fall back on, and colleagues change them all the time.
  const first = spots.slice(0, 2).join();
  // biome-ignore lint/correctness/useExhaustiveDependencies: as said above.
  useEffect(() => {
    layer.moveTo(spot, spots);
    return () => layer.moveTo(null);
  }, [layer, spot, first]);
}
