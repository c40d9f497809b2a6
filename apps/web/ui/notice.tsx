"use client";

import clsx from "clsx";
import { RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { isWorthRetrying } from "@/http/api";
import { Button } from "./button";
import { useMessages } from "./locale";
import { common } from "./messages";
import { EmptyState } from "./page";

const TONES = {
  info: "border-rule bg-shade",
  warning: "border-warning/40 bg-warning-wash",
  danger: "border-danger/40 bg-danger-wash",
};

export function Notice({ tone = "info", children }: { tone?: keyof typeof TONES; children: ReactNode }) {
  return (
    <div
      role={tone === "danger" ? "alert" : "status"}
      className={clsx("whitespace-pre-line break-words rounded border px-3 py-2", TONES[tone])}
    >
      {children}
    </div>
  );
}

export function RetryButton({ onRetry }: { onRetry(): void }) {
  return (
    <Button small onClick={() => onRetry()}>
      <RotateCw /> {useMessages(common).retry}
    </Button>
  );
}

/** Why some work failed, and the way to have it done again. */
export function Failure({ onRetry, children }: { onRetry?(): void; children: ReactNode }) {
  return (
    <Notice tone="danger">
      <div className="flex items-center justify-between gap-3">
        <div className="min-w-0">{children}</div>
        {onRetry && <RetryButton onRetry={onRetry} />}
      </div>
    </Notice>
  );
}

/** Stands in place of what has not arrived. */
export function Pending({ error }: { error?: Error | null }) {
  const t = useMessages(common);
  return error ? <ErrorNotice error={error} /> : <EmptyState text={t.loading} />;
}

/** A failed request's message, or nothing. */
export function ErrorNotice({ error, onRetry }: { error: Error | null; onRetry?(): void }) {
  const t = useMessages(common);
  if (!error) return null;
  return (
    <Failure onRetry={isWorthRetrying(error) ? onRetry : undefined}>
      {error instanceof TypeError ? t.unreachable : error.message}
    </Failure>
  );
}
