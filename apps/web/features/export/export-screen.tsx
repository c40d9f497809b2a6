"use client";

import { useMessages } from "@/ui/locale";
import { Page, Section } from "@/ui/page";
import { WithLayer } from "../layer/layer-provider";
import { useLevel } from "../projects/use-project";
import { ExportForm } from "./export-form";
import { messages } from "./messages";
import { Releases } from "./releases";
import { useCounts } from "./use-counts";

function Exports() {
  const t = useMessages(messages);
  const counts = useCounts();
  return (
    <Page>
      <Section title={t.title} actions={<span className="text-muted">{t.levels[useLevel()]}</span>}>
        <ExportForm counts={counts} />
      </Section>
      <Releases counts={counts} />
    </Page>
  );
}

export function ExportScreen() {
  return (
    <WithLayer>
      <Exports />
    </WithLayer>
  );
}
