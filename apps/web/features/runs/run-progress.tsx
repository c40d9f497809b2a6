"use client";

import { STAGES } from "@etymon/engine/pipeline/task";
import type { Run } from "@etymon/server/runs/list-runs";
import { LoaderCircle } from "lucide-react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useCanCurate } from "../projects/use-project";
import { messages } from "./messages";
import { reveal } from "./reveal";
import { useRunAction } from "./use-runs";

export function RunProgress({ run: { id, progress } }: { run: Run }) {
  const t = useMessages(messages);
  const canCurate = useCanCurate();
  const cancel = useRunAction(`${id}/cancel`);
  const stages = [progress?.stage === "download" ? "download" : "read", ...STAGES, "store"] as const;
  const current = progress ? stages.indexOf(progress.stage) : -1;
  return (
    <div ref={reveal} className={`${PANEL} grid gap-4 p-4`}>
      <ol className="grid grid-cols-5 gap-3">
        {stages.map((stage, i) => (
          <li
            key={stage}
            aria-current={i === current ? "step" : undefined}
            className="grid content-start gap-1.5 text-muted aria-[current]:font-medium aria-[current]:text-ink"
          >
            <progress
              aria-label={t.stages[stage]}
              className="h-1.5 w-full appearance-none overflow-hidden rounded bg-shade [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-shade [&::-webkit-progress-value]:bg-accent"
              value={progress && i === current ? progress.done / progress.total : Number(i < current)}
            />
            <span>
              {i === current && <LoaderCircle className="mr-1.5 inline size-3.5 motion-safe:animate-spin" />}
              {t.stages[stage]}
              {progress && i === current && progress.round > 1 && `, ${t.round(progress.round)}`}
            </span>
          </li>
        ))}
      </ol>
      <ErrorNotice error={cancel.error} />
      <div className="flex items-center gap-3">
        <Button onClick={() => cancel.mutate()} disabled={cancel.isPending || !canCurate}>
          {t.cancelRun}
        </Button>
        {!progress && <p className="text-muted">{t.waiting}</p>}
      </div>
    </div>
  );
}
