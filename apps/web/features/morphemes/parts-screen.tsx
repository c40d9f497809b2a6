"use client";

import { useRouter } from "next/navigation";
import { parseAsArrayOf, parseAsInteger, useQueryState } from "nuqs";
import { useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { EmptyState } from "@/ui/page";
import { useHomeFocus } from "@/ui/use-home-focus";
import { useKeys } from "@/ui/use-keys";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { WordPicker } from "../entries/word-picker";
import type { GroupIndex } from "../review/group-index";
import { WithGroups } from "../review/with-groups";
import { MAX_WORDS } from "./edit-parts";
import { messages } from "./messages";
import { PartsCard } from "./parts-card";

/** The parts of any words, for those that no concept brings together. */
function Parts({ index }: { index: GroupIndex }) {
  const t = useMessages(messages);
  const router = useRouter();
  const [listed, setListed] = useQueryState("words", parseAsArrayOf(parseAsInteger).withDefault([]));
  const [isFinding, setFinding] = useState(false);
  const languageOf = useEntryLanguages();
  const entries = [...new Set(listed)].filter((id) => languageOf?.[id]).slice(-MAX_WORDS);
  const [find, leave] = [() => setFinding(true), () => router.back()];
  useKeys({ [KEYS.find]: find, [KEYS.parts]: leave });
  const steps = (
    <>
      <KeyButton tone="quiet" name={KEYS.find} action={find}>
        {t.addWord}
      </KeyButton>
      <KeyButton tone="quiet" name={KEYS.parts} action={leave}>
        {t.leave}
      </KeyButton>
    </>
  );
  return (
    <main ref={useHomeFocus()} tabIndex={-1} className="flex min-h-0 flex-1 flex-col pt-2 outline-none">
      {index.parts ? (
        languageOf && <PartsCard index={index} entries={entries} onAccepted={leave} steps={steps} />
      ) : (
        <EmptyState text={t.otherLevel} />
      )}
      {isFinding && (
        <WordPicker
          title={t.addWord}
          exclude={entries}
          onPick={({ id }) => setListed([...entries, id])}
          onClose={() => setFinding(false)}
        />
      )}
    </main>
  );
}

export const PartsScreen = () => <WithGroups screen={Parts} />;
