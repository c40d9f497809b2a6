import type { Reflex } from "@etymon/engine/explanation/aligned-sets";
import type { Member } from "@etymon/judgments/member";
import type { Evidence } from "@etymon/server/evidence/consult";
import { useState } from "react";
import { useMessages } from "@/ui/locale";
import { Tag } from "@/ui/tag";
import { useEntries } from "../entries/use-entries";
import { useLanguageNames } from "../projects/use-language-names";
import { CorrespondenceDialog } from "./correspondence-dialog";
import { detailDoubt, nameDoubt } from "./describe";
import { messages } from "./messages";

const MOST_MEMBERS = 4;
const MOST_REASONS = 3;

/** What speaks against each member, the weakest first. */
export function Doubts({ evidence: { doubts, weakest }, members }: { evidence: Evidence; members: Member[] }) {
  const t = useMessages(messages);
  const names = useLanguageNames();
  const [opened, open] = useState<Reflex[]>();
  const doubted = [...new Set([...(weakest ? [weakest] : []), ...doubts].map(({ entry }) => entry))].slice(
    0,
    MOST_MEMBERS,
  );
  const entries = useEntries(doubted);
  if (!doubts.length) return <p className="text-muted">{t.noDoubts}</p>;
  return (
    <div className="grid gap-2">
      {doubted.map((id) => (
        <div key={id}>
          <p className="flex items-baseline gap-2">
            <span className="text-[13px] text-muted">{names.nameOf(entries.get(id)?.languageId ?? 0)}</span>
            <span className="font-serif text-base">{entries.get(id)?.form}</span>
            {id === weakest?.entry && <Tag tone="warning">{t.weakest}</Tag>}
          </p>
          <ul className="list-disc pl-5 text-[13px] marker:text-edge">
            {doubts
              .filter(({ entry }) => entry === id)
              .slice(0, MOST_REASONS)
              .map((doubt) => (
                <li key={JSON.stringify(doubt)}>
                  <span className="font-medium">{nameDoubt(t, doubt)}</span> ·{" "}
                  {doubt.kind === "correspondence" && doubt.count > 0 ? (
                    <button
                      type="button"
                      onClick={() => open([doubt.own, doubt.other])}
                      className="cursor-pointer text-left text-accent underline"
                    >
                      {detailDoubt(t, doubt, names)}
                    </button>
                  ) : (
                    <span className="text-muted">{detailDoubt(t, doubt, names)}</span>
                  )}
                </li>
              ))}
          </ul>
        </div>
      ))}
      {opened && <CorrespondenceDialog reflexes={opened} members={members} onClose={() => open(undefined)} />}
    </div>
  );
}
