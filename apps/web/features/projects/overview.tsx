"use client";

import Link from "next/link";
import { use } from "react";
import { buttonClass } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { EmptyState, PANEL, Page, Section } from "@/ui/page";
import { ExportButton } from "../export/export-button";
import { useGroups } from "../review/use-groups";
import { Runs } from "../runs/runs";
import { LayerContext } from "../workspace/use-layer";
import { messages } from "./messages";
import { useProject } from "./use-project";

function Tally() {
  const t = useMessages(messages);
  const groups = useGroups();
  return groups && <p className="font-serif text-lg">{t.tally(groups.open.length, groups.accepted.length)}</p>;
}

export function Overview() {
  const t = useMessages(messages);
  const { id, description, languages, runId } = useProject();
  const layerIsOpen = use(LayerContext) !== null;
  const entries = languages.flatMap((language) => language.dictionaries).reduce((sum, each) => sum + each.entries, 0);
  return (
    <Page>
      {description && <Notice>{description}</Notice>}
      {runId && (
        <Section title={t.review}>
          <div className={`${PANEL} flex items-center gap-2 p-4`}>
            <div className="mr-auto min-h-12">
              {layerIsOpen && <Tally />}
              <p className="text-muted">{t.size(languages.length, entries)}</p>
            </div>
            {layerIsOpen && <ExportButton />}
            <Link href={`/projects/${id}/sets`} className={buttonClass({ tone: "primary" })}>
              {t.reviewSets}
            </Link>
          </div>
        </Section>
      )}
      {languages.length < 2 ? (
        <EmptyState text={t.uploadFirst}>
          <Link href={`/projects/${id}/import`} className={buttonClass({ tone: "primary" })}>
            {t.upload}
          </Link>
        </EmptyState>
      ) : (
        <Runs />
      )}
    </Page>
  );
}
