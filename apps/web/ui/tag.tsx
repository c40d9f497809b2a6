import clsx from "clsx";
import type { ReactNode } from "react";

const TONES = {
  plain: "border-edge text-muted",
  accent: "border-accent/40 bg-accent-wash text-accent",
  warning: "border-warning/40 bg-warning-wash text-warning",
  danger: "border-danger/40 bg-danger-wash text-danger",
};

export function Tag({ tone = "plain", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  return <span className={clsx("whitespace-nowrap rounded border px-1.5 text-xs", TONES[tone])}>{children}</span>;
}
