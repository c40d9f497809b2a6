import type { MembershipStatus } from "@etymon/judgments/rows";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";

const TONES = {
  plain: "border-edge text-muted",
  accent: "border-accent/40 bg-accent-wash text-accent",
  warning: "border-warning/40 bg-warning-wash text-warning",
  danger: "border-danger/40 bg-danger-wash text-danger",
};

export function Tag({ tone = "plain", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  return <span className={clsx("whitespace-nowrap rounded border px-1.5 text-xs", TONES[tone])}>{children}</span>;
}

interface Props {
  status?: MembershipStatus;
  /** A proposal would add it to an accepted set. */
  isNew?: boolean;
  /** Its source or the run takes it for a loan. */
  seemsLoan?: boolean;
  /** As in `ListedWords.places`. */
  place?: number;
}

/** What is said of a word in a group, beyond that it is there. */
export function WordTags({ status = "certain", isNew, seemsLoan, place }: Props) {
  const t = useMessages(messages);
  return (
    <>
      {place !== undefined && <Tag tone={place ? "accent" : "danger"}>{t.place(place)}</Tag>}
      {isNew && <Tag tone="accent">{t.isNew}</Tag>}
      {seemsLoan && status !== "loan" && <Tag>{t.seemsLoan}</Tag>}
      {status !== "certain" && <Tag tone="warning">{t.memberships[status]}</Tag>}
    </>
  );
}
