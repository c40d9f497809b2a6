import type { ExportRequest } from "@etymon/server/exports/start-export";
import { useMutation } from "@tanstack/react-query";
import { jobDone, post } from "@/http/api";
import { useLayerState } from "../layer/use-layer";
import { useLevel, useProject } from "../projects/use-project";

export const fileAddress = (projectId: string, exportId: string) =>
  `/api/projects/${projectId}/exports/${exportId}/file`;

/** Files are made on the server, so one would lack an edit that has not arrived there. */
export const useUnsaved = () => useLayerState((state) => state.waiting > 0);

/** Has a file written, by default at the level on show, and then fetches it. */
export function useDownload() {
  const { id: projectId } = useProject();
  const level = useLevel();
  return useMutation({
    async mutationFn(options: Partial<ExportRequest>) {
      const { id } = await post<{ id: string }>(`/projects/${projectId}/exports`, { level, ...options });
      await jobDone(`/projects/${projectId}/exports/${id}`);
      location.assign(fileAddress(projectId, id));
    },
  });
}
