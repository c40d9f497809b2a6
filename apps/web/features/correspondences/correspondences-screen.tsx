"use client";

import { useQueryClient } from "@tanstack/react-query";
import { Download } from "lucide-react";
import { useEffect } from "react";
import { buttonClass } from "@/ui/button";
import { useLocale, useMessages } from "@/ui/locale";
import { EmptyState } from "@/ui/page";
import { ToggleGroup } from "@/ui/toggle-group";
import { WithLayer } from "../layer/layer-provider";
import { useLanguageNames } from "../projects/use-language-names";
import { useProject } from "../projects/use-project";
import { IrregularSets } from "./irregular-sets";
import { JudgedSounds } from "./judged-sounds";
import { messages } from "./messages";
import { Patterns } from "./patterns";
import { TwoLanguages } from "./two-languages";
import { TABS, useChoices, useTableView } from "./use-table";

const VIEWS = { patterns: Patterns, pairs: TwoLanguages, irregular: IrregularSets, judged: JudgedSounds };

function ExportLink() {
  const t = useMessages(messages);
  const { path, view } = useTableView();
  const { nameOf } = useLanguageNames();
  const { proposals, pair } = useChoices();
  const [first, second] = pair;
  const query = Object.entries({ ...view, proposals, first, second, locale: useLocale() }).flatMap(([name, value]) =>
    value === null ? [] : [[name, String(value)]],
  );
  return (
    <a
      download
      href={`/api${path}/workbook?${new URLSearchParams(query)}`}
      title={t.downloadHint(nameOf(first), nameOf(second))}
      className={buttonClass({ small: true })}
    >
      <Download /> {t.download}
    </a>
  );
}

function Correspondences() {
  const t = useMessages(messages);
  const { languages, runId } = useProject();
  const { tab, proposals, choose } = useChoices();
  const queries = useQueryClient();
  // What is judged here changes the evidence on cards that have been fetched ahead.
  useEffect(() => () => void queries.invalidateQueries({ queryKey: ["evidence"], refetchType: "none" }), [queries]);
  if (languages.length < 2) return <EmptyState text={t.twoLanguages} />;
  const View = VIEWS[tab];
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: it only gives the arrow keys back to the table after a click.
    <main
      className="flex min-h-0 flex-1 flex-col"
      onClick={({ target, detail }) =>
        detail > 0 && target instanceof HTMLInputElement && target.type === "radio" && target.blur()
      }
    >
      <header className="flex flex-wrap items-center gap-3 px-4 pt-3 pb-2">
        <h2 className="sr-only">{t.title}</h2>
        <ToggleGroup
          label={t.title}
          value={tab}
          options={TABS.map((each) => [each, t.tabs[each]])}
          onChange={(tab) => choose({ tab })}
        />
        <span className="mr-auto" />
        {runId && (
          <ToggleGroup
            label={t.counted}
            value={proposals ? "all" : "accepted"}
            options={[
              ["accepted", t.bases.accepted],
              ["all", t.bases.all],
            ]}
            onChange={(basis) => choose({ proposals: basis === "all" })}
          />
        )}
        <ExportLink />
      </header>
      <View />
    </main>
  );
}

export function CorrespondencesScreen() {
  return (
    <WithLayer>
      <Correspondences />
    </WithLayer>
  );
}
