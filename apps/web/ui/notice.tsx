"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useMessages } from "./locale";
import { common } from "./messages";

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

/** A failed request's message, or nothing. */
export function ErrorNotice({ error }: { error: Error | null }) {
  const t = useMessages(common);
  return error && <Notice tone="danger">{error instanceof TypeError ? t.unreachable : error.message}</Notice>;
}
