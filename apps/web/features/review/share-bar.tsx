import clsx from "clsx";
import type { Status as GroupStatus } from "./groups";

/** An overruled proposal counts as the sets that were made of it. */
type Status = Exclude<GroupStatus, "overruled">;

/** Each status differs in pattern or lightness as well as hue. */
const FILLS: Record<Status, string> = {
  accepted: "bg-accent",
  rejected: "bg-[repeating-linear-gradient(135deg,var(--color-danger)_0_2px,var(--color-danger-wash)_2px_4px)]",
  unsure: "bg-[repeating-linear-gradient(90deg,var(--color-warning)_0_1px,var(--color-warning-wash)_1px_3px)]",
  referred: "bg-warning",
  open: "bg-accent/25",
};

export function Swatch({ status }: { status: Status }) {
  return <span className={clsx("inline-block size-2.5 shrink-0 rounded-xs", FILLS[status])} />;
}

/** Draws numbers that stand beside it as text. */
export function ShareBar({ parts, whole }: { parts: [Status, number][]; whole: number }) {
  return (
    <span aria-hidden className="flex h-2.5 overflow-hidden rounded-xs bg-shade">
      {parts.map(
        ([status, n]) =>
          n > 0 && (
            <span
              key={status}
              className={clsx("min-w-0.5", FILLS[status])}
              style={{ width: `${(100 * n) / whole}%` }}
            />
          ),
      )}
    </span>
  );
}
