"use client";

import { entryOf } from "@etymon/judgments/member";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import type { Dispute } from "@etymon/server/adjudication/list-disputes";
import { useMutation } from "@tanstack/react-query";
import { ChevronLeft } from "lucide-react";
import { useParams } from "next/navigation";
import { parseAsInteger, useQueryState } from "nuqs";
import { useEffect } from "react";
import { KeyButton } from "@/ui/key-button";
import { KEYS } from "@/ui/keys";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Pending } from "@/ui/notice";
import { Page } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { useHomeFocus } from "@/ui/use-home-focus";
import { useKeys } from "@/ui/use-keys";
import { Steps } from "../cards/steps";
import { usePrefetchedEntries } from "../entries/use-entries";
import { usePrefetchedEvidence } from "../evidence/use-evidence";
import { WithLayer } from "../layer/layer-provider";
import { useLevel, useProject, useSaveProject } from "../projects/use-project";
import { DisputeCard } from "./dispute-card";
import { messages } from "./messages";
import { Publishing } from "./publishing";
import { isOpen, useAdjudication, useDisputes } from "./use-adjudication";
import { lineUpDispute } from "./use-dispute";

const LOADED_AHEAD = 4;
/** In place of an item's number. */
const PUBLISHING = 0;

/** Turns the person to the session's level, at which its words are shown and its results will appear. */
function useAtLevel(level: JudgmentLevel | undefined): boolean {
  const save = useSaveProject();
  const isThere = useLevel() === level;
  const { mutate } = useMutation({ mutationFn: (to: JudgmentLevel) => save("/level", { level: to }) });
  useEffect(() => {
    if (level && !isThere) mutate(level);
  }, [level, isThere, mutate]);
  return isThere;
}

function Adjudicating() {
  const t = useMessages(messages);
  const { sessionId } = useParams<{ sessionId: string }>();
  const { id: projectId } = useProject();
  const [chosen, choose] = useQueryState("item", parseAsInteger);
  const desk = useAdjudication(sessionId, choose);
  const view = desk.data;
  const isAtLevel = useAtLevel(view?.level);
  const home = useHomeFocus();

  const disputes = view?.disputes ?? [];
  const open = disputes.filter(isOpen);
  const dispute = chosen === PUBLISHING ? undefined : (disputes.find(({ number }) => number === chosen) ?? open.at(0));
  const place = dispute ? disputes.indexOf(dispute) : disputes.length;
  const ahead = [...open.filter(({ number }) => dispute && number > dispute.number), ...open].filter(
    (one) => one !== dispute,
  );
  const go = (to: Dispute | undefined) => choose(to?.number ?? PUBLISHING);
  const back = place > 0 && (() => go(disputes[place - 1]));
  const skip = dispute && (() => go(disputes[place + 1]));
  const showDisputes = () => go(open[0] ?? disputes[0]);
  const coming = ahead.slice(0, LOADED_AHEAD).map((one) => lineUpDispute(one).rows);
  usePrefetchedEntries(coming.flat().map(entryOf));
  usePrefetchedEvidence(coming);
  useKeys({ [KEYS.back]: back, [KEYS.skip]: skip });

  if (!view || !isAtLevel)
    return (
      <Page>
        <Pending error={desk.error} />
      </Page>
    );
  const steps = (
    <Steps back={back} skip={skip}>
      {t.rank(place + 1, disputes.length)}
    </Steps>
  );
  return (
    <main ref={home} tabIndex={-1} className="flex min-h-0 flex-1 flex-col outline-none">
      <header className="flex h-12 shrink-0 items-center gap-3 px-4">
        <Link
          href={`/projects/${projectId}/sessions/${sessionId}`}
          className="flex min-w-0 items-center text-muted hover:text-ink"
        >
          <ChevronLeft className="size-4 shrink-0" /> <span className="truncate">{view.name}</span>
        </Link>
        <h2 className="font-serif text-xl">{t.title}</h2>
        <ToggleGroup
          label={t.stage}
          value={dispute ? "disputes" : "publishing"}
          onChange={(to) => (to === "disputes" ? showDisputes() : go(undefined))}
          options={[
            ["disputes", t.disputes(open.length)],
            ["publishing", t.publishing],
          ]}
        />
        <output data-testid="settled" className="ml-auto text-[13px] text-muted tabular-nums">
          {desk.isSaving ? t.saving : disputes.length > 0 && t.progress(disputes.length - open.length, disputes.length)}
        </output>
        <KeyButton tone="quiet" name={KEYS.undo} action={desk.undo}>
          {t.undo}
        </KeyButton>
      </header>
      <div className="px-4 pb-2 empty:hidden">
        <ErrorNotice error={desk.error} />
      </div>
      {dispute ? (
        <DisputeCard
          key={JSON.stringify([dispute.number, dispute.basis, dispute.precedent, dispute.settlement?.ruling])}
          dispute={dispute}
          steps={steps}
          onUndo={() => desk.undo?.()}
          onSettle={(settlement) => {
            desk.settle(dispute, settlement);
            go(ahead[0]);
          }}
        />
      ) : (
        <Publishing desk={desk} view={view} onSettle={showDisputes} />
      )}
    </main>
  );
}

export function AdjudicationScreen() {
  // Asked for beside the layer, and not after it.
  useDisputes(useParams<{ sessionId: string }>().sessionId);
  return (
    <WithLayer>
      <Adjudicating />
    </WithLayer>
  );
}
