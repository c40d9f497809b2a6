"use client";

import { Download } from "lucide-react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { useHasSets } from "../review/use-groups";
import { messages } from "./messages";
import { useDownload, useUnsaved } from "./use-download";

/** The default export, in one click. */
export function ExportButton() {
  const t = useMessages(messages);
  const hasSets = useHasSets();
  const unsaved = useUnsaved();
  const download = useDownload();
  return (
    <>
      <ErrorNotice error={download.error} onRetry={() => download.mutate(download.variables ?? {})} />
      <Button
        disabled={!hasSets || unsaved || download.isPending}
        title={hasSets ? undefined : t.nothing}
        onClick={() => download.mutate({})}
      >
        <Download /> {t.downloadAccepted}
      </Button>
    </>
  );
}
