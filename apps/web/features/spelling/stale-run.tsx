import type { ReactNode } from "react";
import { useLocale, useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";

/** Says so if the proposals under review were made from segments or stems that have since changed. */
export function StaleRun({ children }: { children?: ReactNode }) {
  const t = useMessages(messages);
  const locale = useLocale();
  const names = useProject().languages.flatMap(({ name, respelt, leftOut }) => (respelt && !leftOut ? name : []));
  if (!names.length) return null;
  return (
    <Notice tone="warning">
      {t.staleRun(new Intl.ListFormat(locale).format(names))} {children}
    </Notice>
  );
}
