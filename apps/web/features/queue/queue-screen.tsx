"use client";

import { entryOf } from "@etymon/judgments/member";
import { isWaiting } from "@etymon/judgments/standing";
import { useRef, useState } from "react";
import { KeyButton, KeyHint } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { EmptyState } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { useHomeFocus } from "@/ui/use-home-focus";
import { useKeys } from "@/ui/use-keys";
import { Steps } from "../cards/steps";
import type { Drafts } from "../cards/use-card-draft";
import { usePrefetchedEntries } from "../entries/use-entries";
import { usePrefetchedEvidence } from "../evidence/use-evidence";
import { useOvertaking } from "../layer/use-overtaking";
import { useCanJudge, useProject } from "../projects/use-project";
import { BulkAccept } from "../review/bulk-accept";
import { FilterBar } from "../review/filter-bar";
import type { GroupIndex } from "../review/group-index";
import { tally } from "../review/groups";
import { messages as reviewMessages } from "../review/messages";
import { useListing } from "../review/use-listing";
import { NoGroups, WithGroups } from "../review/with-groups";
import { RefreshButton } from "../runs/learn-buttons";
import { QueueNews } from "../runs/run-news";
import { Card } from "./card";
import type { Panel } from "./card-aids";
import { BLANK, type CardDraft, cardWords } from "./card-draft";
import { messages } from "./messages";
import { useWalk } from "./use-walk";

const EXPLAINED_AHEAD = 3;

function Queue({ index }: { index: GroupIndex }) {
  const t = useMessages(messages);
  const { acceptAll } = useMessages(reviewMessages);
  const canJudge = useCanJudge();
  const { seat } = useProject();
  const listing = useListing(index);
  const { view, setView, shown, search } = listing;
  const walk = useWalk(index, listing);
  const { card, next, back } = walk;
  const overtaken = useOvertaking(walk.place, next);
  const interruption = overtaken || (walk.wasReplaced && <Notice>{t.replaced}</Notice>);
  const [drafts] = useState<Drafts<CardDraft>>(() => new Map());
  const bulkButton = useRef<HTMLButtonElement>(null);
  const isAtEnd = !card && shown.length > 0;
  const [panel, setPanel] = useState<Panel>(null);
  const ahead = walk.ahead.map((group) => cardWords(index, group, BLANK).members);
  usePrefetchedEntries(ahead.flat().map(entryOf));
  usePrefetchedEvidence(ahead.slice(0, EXPLAINED_AHEAD));
  useKeys({
    [KEYS.skip]: card ? next : isAtEnd && walk.restart,
    [KEYS.back]: back,
    [KEYS.acceptAll]: () => bulkButton.current?.click(),
  });

  const groups = index.groups();
  const { decided, waiting } = tally(groups);
  // A seat has a fixed share of proposals, and any answer finishes one.
  const total = seat ? index.proposals.length : decided + waiting;
  const done = seat ? total - groups.open.length : decided;
  const steps = (
    <Steps back={back} skip={next}>
      {view.status === "open" ? t.reviewed(done, total) : walk.rank && t.rank(walk.rank, shown.length)}
    </Steps>
  );
  const bulkAccept = isWaiting(view.status) && canJudge && (
    <BulkAccept
      small
      ref={bulkButton}
      groups={shown}
      disabled={search.pending}
      aria-keyshortcuts={KEYS.acceptAll}
      onAccepted={walk.restart}
    >
      {acceptAll(shown.length)} <KeyHint name={KEYS.acceptAll} />
    </BulkAccept>
  );
  return (
    <main ref={useHomeFocus()} tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
      <FilterBar listing={listing} whenFiltered={bulkAccept} news={!seat && <QueueNews listing={listing} />}>
        {isWaiting(view.status) && !seat && (
          <ToggleGroup
            label={t.order}
            value={view.sort ?? "list"}
            onChange={(order) => setView({ sort: order === "list" ? null : order, desc: null })}
            options={[
              ["list", t.surestFirst],
              ["lesson", t.instructiveFirst],
            ]}
          />
        )}
        <RefreshButton />
      </FilterBar>
      {card ? (
        <Card
          key={card.key}
          index={index}
          group={card}
          drafts={drafts}
          onDecided={next}
          steps={steps}
          interruption={interruption}
          panel={panel}
          onPanel={setPanel}
        />
      ) : isAtEnd ? (
        <EmptyState
          text={
            walk.isAllTaken
              ? t.withColleagues(shown.length)
              : isWaiting(view.status)
                ? t.endWithSkipped(shown.length)
                : t.end
          }
        >
          <div className="flex gap-2">
            <KeyButton tone="quiet" name={KEYS.back} action={back}>
              {t.buttons.back}
            </KeyButton>
            <KeyButton tone="primary" name={KEYS.skip} action={walk.restart}>
              {walk.isAllTaken ? t.openAnyway : t.restart}
            </KeyButton>
          </div>
        </EmptyState>
      ) : (
        <NoGroups listing={listing} />
      )}
    </main>
  );
}

export const QueueScreen = () => <WithGroups screen={Queue} />;
