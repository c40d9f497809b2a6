"use client";

import clsx from "clsx";
import { use } from "react";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { Notice } from "@/ui/notice";
import { EmptyState, Page } from "@/ui/page";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { ImportLink } from "../import/import-link";
import { LayerContext } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { STATUSES } from "../review/groups";
import { useGroups } from "../review/use-groups";
import { NextRun, Runs } from "../runs/runs";
import { ShareInvitation, ShareOverview } from "../sessions/share-overview";
import { StaleRun } from "../spelling/stale-run";
import { UnsavedSpellings } from "../spelling/unsaved-spellings";
import { Coverage } from "./coverage";
import { HeatMap } from "./heat-map";
import { messages } from "./messages";
import { ProjectHeading } from "./project-heading";
import { ReviewProgress } from "./review-progress";

/** The heat map of more languages needs the page's whole width. */
const MOST_SIDE_BY_SIDE = 10;

/** Keeps the place of the figures, so that the list of runs does not jump when they arrive. */
function Loading() {
  const t = useMessages(common);
  return useProject().runId && <p className="h-screen text-muted">{t.loading}</p>;
}

function Figures() {
  const { runId, languages } = useProject();
  const groups = useGroups();
  const languageOf = useEntryLanguages();
  if (!groups || !languageOf) return <Loading />;
  const hasGroups = STATUSES.some((status) => groups[status].length > 0);
  return (
    <>
      {(runId || hasGroups) && <ReviewProgress groups={groups} />}
      {hasGroups && (
        <div
          className={clsx(
            "grid grid-cols-1 items-start gap-x-6 gap-y-8",
            languages.length <= MOST_SIDE_BY_SIDE && "lg:grid-cols-[2fr_minmax(0,3fr)]",
          )}
        >
          <Coverage groups={groups} languageOf={languageOf} />
          <HeatMap groups={groups} languageOf={languageOf} />
        </div>
      )}
    </>
  );
}

export function Overview() {
  const t = useMessages(messages);
  const { description, languages, seat, waitingSeat } = useProject();
  const layerIsOpen = use(LayerContext) !== null;
  if (seat) return <ShareOverview seat={seat} />;
  return (
    <Page>
      <ProjectHeading />
      {waitingSeat && <ShareInvitation seat={waitingSeat} />}
      {description && <Notice>{description}</Notice>}
      {languages.length < 2 ? (
        <EmptyState text={t.uploadFirst}>
          <ImportLink />
        </EmptyState>
      ) : (
        <>
          <StaleRun />
          {layerIsOpen && <UnsavedSpellings />}
          <NextRun />
          {layerIsOpen ? <Figures /> : <Loading />}
          <Runs />
        </>
      )}
    </Page>
  );
}
