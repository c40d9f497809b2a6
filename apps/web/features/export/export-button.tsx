"use client";

import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { jobDone, post } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { useLevel, useProject } from "../projects/use-project";
import { useGroups } from "../review/use-groups";
import { useLayerState } from "../workspace/use-layer";
import { messages } from "./messages";

export function ExportButton() {
  const t = useMessages(messages);
  const path = `/projects/${useProject().id}/exports`;
  const level = useLevel();
  const hasSets = Boolean(useGroups()?.accepted.length);
  // The file is made on the server, so it would lack an edit that has not arrived there.
  const unsaved = useLayerState((state) => state.waiting > 0);
  const download = useMutation({
    async mutationFn() {
      const { id } = await post<{ id: string }>(path, { level });
      await jobDone(`${path}/${id}`);
      location.assign(`/api${path}/${id}/file`);
    },
  });
  return (
    <>
      <ErrorNotice error={download.error} />
      <Button
        disabled={!hasSets || unsaved || download.isPending}
        title={hasSets ? undefined : t.nothing}
        onClick={() => download.mutate()}
      >
        <Download /> {t.download}
      </Button>
    </>
  );
}
