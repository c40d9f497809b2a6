import type { Project } from "@etymon/server/projects/get-project";
import { preload } from "react-dom";
import { proposalsPath } from "../runs/proposals-path";

/** Has the browser ask for what every page needs while it is still loading the scripts. */
export function preloadProject(project: Project): void {
  for (const path of [`layers/${project.layerId}`, proposalsPath(project), "entries/languages"]) {
    if (path) preload(`/api/projects/${project.id}/${path}`, { as: "fetch", crossOrigin: "anonymous" });
  }
}
