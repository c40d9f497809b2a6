"use client";

import { useMessages } from "@/ui/locale";
import { PANEL, Page, Section } from "@/ui/page";
import { WithLayer } from "../workspace/layer-provider";
import { ExportButton } from "./export-button";
import { messages } from "./messages";

export function ExportScreen() {
  const t = useMessages(messages);
  return (
    <WithLayer>
      <Page>
        <Section title={t.title}>
          <div className={`${PANEL} flex items-center gap-4 p-4`}>
            <p className="mr-auto text-muted">{t.about}</p>
            <ExportButton />
          </div>
        </Section>
      </Page>
    </WithLayer>
  );
}
