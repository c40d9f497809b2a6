"use client";

import { entryOf } from "@etymon/judgments/member";
import { useParams } from "next/navigation";
import { useQueryState } from "nuqs";
import { useState } from "react";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { WordPicker } from "../entries/word-picker";
import { WithLayer } from "../layer/layer-provider";
import { useJudgments } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { OneSet } from "./one-set";
import { TwoSets } from "./two-sets";
import { useOpenSet } from "./use-open-set";

/** The address is not rewritten after a merge, so undoing the merge brings back the page as it was. */
function SetPage() {
  const t = useMessages(messages);
  const project = useProject();
  const { judgments } = useJudgments();
  const [otherAddress, setOtherAddress] = useQueryState("with", { history: "push" });
  const [choosing, setChoosing] = useState(false);
  const set = useOpenSet(useParams<{ setId: string }>().setId);
  const other = useOpenSet(otherAddress);
  const chooseOther = () => setChoosing(true);
  useKeys({ B: chooseOther });
  if (!set) {
    return (
      <EmptyState text={t.unknown}>
        <Link href={`/projects/${project.id}/sets?status=accepted`} className={buttonClass()}>
          {t.toSets}
        </Link>
      </EmptyState>
    );
  }
  return (
    <div className="mx-auto grid max-w-[100rem] grid-cols-1 gap-3 px-6 pt-3 pb-16">
      {otherAddress && other?.level !== set.level && <Notice tone="warning">{t.unknownOther}</Notice>}
      {other?.level === set.level && other.id !== set.id ? (
        <TwoSets sets={[set, other]} onChooseOther={chooseOther} />
      ) : (
        <OneSet key={set.address} set={set} onChooseOther={chooseOther} />
      )}
      {choosing && (
        <WordPicker
          title={t.besideTitle}
          exclude={set.members.map(entryOf)}
          inSetsOnly
          onPick={({ id }) => setOtherAddress(judgments.setsOfEntry(set.level, id).at(-1)?.id ?? null)}
          onClose={() => setChoosing(false)}
        />
      )}
    </div>
  );
}

export function SetScreen() {
  const t = useMessages(messages);
  return (
    <WithLayer>
      <main aria-label={t.set} className="relative min-h-0 flex-1 overflow-y-auto">
        <SetPage />
      </main>
    </WithLayer>
  );
}
