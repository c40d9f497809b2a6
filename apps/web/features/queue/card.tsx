import { differInRoot, isWaiting } from "@etymon/judgments/standing";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { KeyButton } from "@/ui/key-button";
import { type Actions, byKey, KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useKeys } from "@/ui/use-keys";
import { CARD_HEADER } from "../cards/look";
import type { Drafts } from "../cards/use-card-draft";
import { useRowKeys } from "../cards/use-row-keys";
import { AlsoOnSet } from "../layer/colleagues";
import { EditPartsKey, MAX_WORDS } from "../morphemes/edit-parts";
import { useProject } from "../projects/use-project";
import { ReferKey, Referrals } from "../referrals/referrals";
import { RecheckKey } from "../reimport/flag-line";
import type { GroupIndex } from "../review/group-index";
import { heightOfWords } from "../review/group-words";
import type { Group } from "../review/groups";
import { useAlignedWords } from "../review/use-aligned-words";
import { ActionBar } from "./action-bar";
import { CardAids, type Panel } from "./card-aids";
import type { CardDraft } from "./card-draft";
import { CardLines } from "./card-lines";
import { CardProtoform } from "./card-protoform";
import { CardTitle } from "./card-title";
import { messages } from "./messages";
import { useCard } from "./use-card";

interface Props {
  index: GroupIndex;
  group: Group;
  drafts: Drafts<CardDraft>;
  onDecided(): void;
  /** Stands beside the title. */
  steps: ReactNode;
  /** Stands under a card that changed by itself, on which nothing can be decided meanwhile. */
  interruption: ReactNode;
  panel: Panel;
  onPanel(panel: Panel): void;
}

/** One group, with all that bears on it and all that can be done to it. */
export function Card({ index, group, drafts, onDecided, steps, interruption, ...aids }: Props) {
  const t = useMessages(messages);
  const router = useRouter();
  const project = useProject();
  const state = useCard(index, group, drafts, onDecided);
  const { card, outcome, pick } = state;
  const { judgments, level } = index;
  const words = useAlignedWords(card.members);

  const rows = card.members.length;
  const [set] = card.sets;
  // Nothing is decided on words that are not yet on the screen.
  const isReady = words && !interruption;
  const openSet = set && (() => router.push(`/projects/${project.id}/sets/${set.id}`));
  const actions: Actions = isReady ? { ...state.actions, openSet } : {};
  useKeys(byKey(KEYS, actions));
  const cursor = useRowKeys(isReady && words, pick);
  /** Of more words than the editor of parts takes, it gets the picked ones, or else the first. */
  const toEdit =
    rows > MAX_WORDS && state.draft.picked.length
      ? state.draft.picked
      : (words ?? []).slice(0, MAX_WORDS).map(({ member }) => member);
  const lifts = outcome.parts.some(({ claimed }) => judgments.separationsWithin(level, claimed).length > 0);
  const crossesRoots = outcome.parts.some(({ claimed }) => differInRoot(judgments, level, claimed));

  return (
    <>
      <div className="flex min-h-0 flex-1 flex-col gap-2 px-4 pb-2">
        <article aria-label={t.card} data-key={group.key} className={`${PANEL} flex min-h-28 flex-col`}>
          <header className={CARD_HEADER}>
            <CardTitle group={group} card={card} words={words} />
            <AlsoOnSet members={group.members} />
            {isReady && <RecheckKey members={card.members} />}
            <EditPartsKey tone="quiet" members={toEdit} />
            {set && (
              <KeyButton tone="quiet" name={KEYS.openSet} action={actions.openSet}>
                {t.buttons.openSet}
              </KeyButton>
            )}
            {steps}
          </header>
          <Referrals members={group.members} className="border-rule border-b px-4 py-1.5" />
          <div className="min-h-0 overflow-auto px-2 pt-2 pb-0.5">
            {words ? (
              <>
                <CardLines index={index} state={state} words={words} cursor={cursor} />
                <CardProtoform
                  state={state}
                  isPaused={!isReady}
                  words={words}
                  isAccepted={group.status === "accepted"}
                />
              </>
            ) : (
              <div style={{ height: heightOfWords(rows) }} />
            )}
          </div>
        </article>
        {interruption}
        {lifts && <Notice tone="warning">{t.lifts}</Notice>}
        {crossesRoots && <Notice tone="warning">{t.crossesRoots}</Notice>}
        <CardAids index={index} group={group} state={state} {...aids}>
          {(isWaiting(group.status) || group.status === "accepted") && (
            <ReferKey
              className="mt-0.5"
              tone="quiet"
              members={group.members}
              disabled={!isReady}
              onReferred={onDecided}
            />
          )}
        </CardAids>
      </div>
      {pick && <ActionBar state={state} actions={actions} />}
    </>
  );
}
