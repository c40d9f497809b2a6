"use client";

import type { Actor } from "@etymon/server/access/require-role";
import type { Project } from "@etymon/server/projects/get-project";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, use } from "react";
import { get } from "@/http/api";
import { TopBar } from "../accounts/top-bar";
import { EntryCacheContext, useCorrectionsInEntries } from "../entries/use-entries";
import { useEntryLanguages } from "../entries/use-entry-languages";
import { useNewEntryCache } from "../entries/use-new-entry-cache";
import { useWarmEvidence } from "../evidence/use-evidence";
import { Colleagues } from "../layer/colleagues";
import { EditNotices } from "../layer/edit-notices";
import { LayerProvider } from "../layer/layer-provider";
import { SaveState, UndoButtons } from "../layer/save-state";
import { LayerContext } from "../layer/use-layer";
import { useLoneParts } from "../morphemes/use-lone-parts";
import { useProposals } from "../runs/use-proposals";
import { SeatFrame } from "../sessions/seat-frame";
import { WhileMember } from "../team/while-member";
import { KeySheet } from "./key-sheet";
import { ProjectNav } from "./project-nav";
import { ProjectContext, projectKey, useCanJudge, useProject } from "./use-project";

function ProjectBar() {
  const { name } = useProject();
  const canJudge = useCanJudge();
  const layerIsOpen = use(LayerContext) !== null;
  // On every page, these are fetched beside the layer and not after it.
  useProposals();
  useEntryLanguages();
  useLoneParts();
  useWarmEvidence();
  useCorrectionsInEntries();
  return (
    <>
      <h1 className="max-w-56 min-w-8 shrink-[100000] truncate font-medium" title={name}>
        {name}
      </h1>
      <ProjectNav />
      <KeySheet />
      {layerIsOpen && (
        <>
          {canJudge && <UndoButtons />}
          <Colleagues />
          <SaveState />
          <EditNotices />
        </>
      )}
    </>
  );
}

/** Holds what a project's pages share, so that moving between them loads nothing again. */
export function ProjectShell({ user, project, children }: { user: Actor; project: Project; children: ReactNode }) {
  const { data, error } = useQuery({
    queryKey: projectKey(project.id),
    queryFn: () => get<Project>(`/projects/${project.id}`),
    initialData: project,
    staleTime: 5000,
  });
  const entryCache = useNewEntryCache(data);
  return (
    <ProjectContext value={data}>
      <EntryCacheContext value={entryCache}>
        <LayerProvider user={user}>
          <WhileMember user={user} error={error}>
            <TopBar user={user}>
              <ProjectBar />
            </TopBar>
            <SeatFrame>{children}</SeatFrame>
          </WhileMember>
        </LayerProvider>
      </EntryCacheContext>
    </ProjectContext>
  );
}
