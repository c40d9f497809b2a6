import { entryOf } from "@etymon/judgments/member";
import { useRef, useState } from "react";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useKeys } from "@/ui/use-keys";
import { SuggestedProtoform } from "../correspondences/suggested-protoform";
import { WordPicker } from "../entries/word-picker";
import { Why } from "../evidence/why";
import { AlsoOnSet, useWhereabouts } from "../layer/colleagues";
import { useLayer } from "../layer/use-layer";
import { EditPartsKey, useOpenParts } from "../morphemes/edit-parts";
import { useCanJudge } from "../projects/use-project";
import { ReferKey, Referrals } from "../referrals/referrals";
import { RecheckKey } from "../reimport/flag-line";
import { messages } from "./messages";
import { SetAdditions } from "./set-additions";
import { place } from "./set-commands";
import { Block, NotesAndComments, SetHistory } from "./set-records";
import { SetHeading } from "./set-text";
import type { OpenSet } from "./use-open-set";
import { WordsPanel } from "./words-panel";

export function OneSet({ set, onChooseOther }: { set: OpenSet; onChooseOther(): void }) {
  const t = useMessages(messages);
  const layer = useLayer();
  const canAdd = useCanJudge() && set.listed.length > 0;
  const openParts = useOpenParts();
  const commentBox = useRef<HTMLTextAreaElement>(null);
  const [finding, setFinding] = useState(false);
  const find = canAdd && (() => setFinding(true));
  useWhereabouts(set.members);
  useKeys({ [KEYS.find]: find, [KEYS.comment]: () => commentBox.current?.focus() });

  return (
    <>
      <header className="flex items-center gap-2">
        <SetHeading set={set}>
          {set.words && !set.protoform && (
            <SuggestedProtoform
              words={set.words}
              counts={(member) => set.statusOf(member) === "certain"}
              onAccept={canAdd && ((protoform) => layer.give({ type: "annotate", set: { id: set.id }, protoform }))}
            />
          )}
        </SetHeading>
        <AlsoOnSet members={set.members} />
        {set.members.length > 0 && <ReferKey members={set.members} />}
        <RecheckKey members={set.listed} />
        <EditPartsKey members={set.listed} />
        {find && (
          <KeyButton name={KEYS.find} action={find}>
            {t.find}
          </KeyButton>
        )}
        <KeyButton name="B" action={onChooseOther}>
          {t.beside}
        </KeyButton>
      </header>
      {set.address !== set.id && <Notice>{t.merged}</Notice>}
      <Referrals members={set.members} className="rounded border border-warning/40 px-3 py-2" />
      <WordsPanel set={set} />
      <div className="flex items-start gap-8 pt-1">
        {set.members.length > 0 && !openParts && (
          <div className="grid min-w-0 flex-2 grid-cols-1 gap-6">
            <Block title={t.missing}>
              <SetAdditions set={set} />
            </Block>
            <Block title={t.why}>
              <Why members={set.members} withAlignment={false} />
            </Block>
          </div>
        )}
        <div className="grid min-w-0 flex-1 grid-cols-1 gap-4">
          <NotesAndComments set={set} commentBox={commentBox} />
          <SetHistory set={set} />
        </div>
      </div>
      {finding && (
        <WordPicker
          title={t.findTitle}
          exclude={set.listed.map(entryOf)}
          onPick={({ id }) => (openParts ? openParts([...set.listed, id]) : layer.give(place(set, [id], "certain")))}
          onClose={() => setFinding(false)}
        />
      )}
    </>
  );
}
