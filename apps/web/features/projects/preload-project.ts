import type { Project } from "@etymon/server/projects/get-project";
import { preload } from "react-dom";

/** Has the browser ask for the judgments and the proposals while it is still loading the scripts that need them. */
export function preloadProject({ id, layerId, runId }: Project): void {
  for (const path of [`layers/${layerId}`, ...(runId ? [`runs/${runId}/proposals`] : [])]) {
    preload(`/api/projects/${id}/${path}`, { as: "fetch", crossOrigin: "anonymous" });
  }
}
