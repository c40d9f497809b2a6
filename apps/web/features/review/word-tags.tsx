import type { MembershipStatus } from "@etymon/judgments/rows";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { messages } from "./messages";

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
