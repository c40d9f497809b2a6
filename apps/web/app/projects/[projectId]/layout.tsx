import { getProject } from "@etymon/server/projects/get-project";
import type { ReactNode } from "react";
import { preloadProject } from "@/features/projects/preload-project";
import { ProjectShell } from "@/features/projects/project-shell";
import { asActor } from "@/http/page-access";

export default async function ProjectLayout(props: { params: Promise<{ projectId: string }>; children: ReactNode }) {
  const { projectId } = await props.params;
  return asActor(async (actor) => {
    const project = await getProject(actor, projectId);
    preloadProject(project);
    return (
      <ProjectShell key={projectId} user={actor} project={project}>
        {props.children}
      </ProjectShell>
    );
  });
}
