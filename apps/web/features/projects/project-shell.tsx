"use client";

import type { Actor } from "@etymon/server/access/require-role";
import type { Project } from "@etymon/server/projects/get-project";
import { useQuery } from "@tanstack/react-query";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { type ReactNode, use, useState } from "react";
import { get } from "@/http/api";
import { useMessages } from "@/ui/locale";
import { TopBar } from "../accounts/top-bar";
import { createEntryCache } from "../lexicon/entry-cache";
import { EntryCacheContext } from "../lexicon/use-entries";
import { useProposals } from "../runs/use-proposals";
import { useRuns } from "../runs/use-runs";
import { EditNotices } from "../workspace/edit-notices";
import { LayerProvider } from "../workspace/layer-provider";
import { SaveState, UndoButtons } from "../workspace/save-state";
import { LayerContext } from "../workspace/use-layer";
import { messages } from "./messages";
import { ProjectContext, projectKey, useProject } from "./use-project";

function ProjectBar() {
  const t = useMessages(messages);
  const { id, name } = useProject();
  const pathname = usePathname();
  const layerIsOpen = use(LayerContext) !== null;
  // On every page, a run that ends is noticed, and its proposals are fetched beside the layer and not after it.
  useRuns();
  useProposals();
  return (
    <>
      <h1 className="max-w-52 truncate font-medium">{name}</h1>
      <nav className="mr-auto flex h-full">
        {Object.entries(t.pages).map(([path, label]) => (
          <Link
            key={path}
            href={`/projects/${id}${path}`}
            aria-current={pathname === `/projects/${id}${path}` ? "page" : undefined}
            className="flex items-center border-transparent border-y-2 px-3 text-muted hover:text-ink aria-[current]:border-b-accent aria-[current]:text-ink"
          >
            {label}
          </Link>
        ))}
      </nav>
      {layerIsOpen && (
        <>
          <UndoButtons />
          <SaveState />
          <EditNotices />
        </>
      )}
    </>
  );
}

/** Holds what a project's pages share, so that moving between them loads nothing again. */
export function ProjectShell({ user, project, children }: { user: Actor; project: Project; children: ReactNode }) {
  const { data } = useQuery({
    queryKey: projectKey(project.id),
    queryFn: () => get<Project>(`/projects/${project.id}`),
    initialData: project,
    staleTime: 5000,
  });
  const [entryCache] = useState(() => createEntryCache(project.id));
  return (
    <ProjectContext value={data}>
      <EntryCacheContext value={entryCache}>
        <LayerProvider user={user}>
          <TopBar user={user}>
            <ProjectBar />
          </TopBar>
          {children}
        </LayerProvider>
      </EntryCacheContext>
    </ProjectContext>
  );
}
