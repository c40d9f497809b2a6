import type { RunScore } from "@etymon/server/evaluation/report";

/** A run's look in the plot and wherever it is named. Each has its own shape as well as its own colour. */
export const LOOKS = [
  { colour: "text-accent", shape: "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" },
  { colour: "text-warning", shape: "M-3.5-3.5h7v7h-7z" },
  { colour: "text-ink", shape: "M0-4.5L4.5 3.5h-9z" },
  { colour: "text-danger", shape: "M0-5L5 0L0 5L-5 0z" },
  { colour: "text-muted", shape: "M-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z" },
];
type Look = (typeof LOOKS)[number];

export interface Series extends RunScore {
  name: string;
  look: Look;
}

export function Marker({ look }: { look: Look }) {
  return (
    <svg aria-hidden="true" viewBox="-6 -6 12 12" className={`inline size-3 shrink-0 fill-current ${look.colour}`}>
      <path d={look.shape} />
    </svg>
  );
}
