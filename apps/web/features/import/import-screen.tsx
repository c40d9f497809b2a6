"use client";

import { useState } from "react";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useFormat, useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { useCanCurate, useProject } from "../projects/use-project";
import { ReimportLink } from "../reimport/reimport-link";
import { ReimportList } from "../reimport/reimport-list";
import { SpellingLink } from "../spelling/spelling-name";
import { ImportList } from "./import-list";
import { messages } from "./messages";
import type { Source } from "./sources";
import { Uploads } from "./uploads";

export function ImportScreen() {
  const t = useMessages(messages);
  const format = useFormat();
  const { id, languages } = useProject();
  const canCurate = useCanCurate();
  const [uploads, setUploads] = useState<Source[]>([]);
  const next = languages.length > 1 && (
    <Link href={`/projects/${id}`} className={buttonClass({ tone: uploads.length ? "plain" : "primary" })}>
      {t.next}
    </Link>
  );
  return (
    <Page>
      {canCurate ? <Uploads sources={uploads} onChange={setUploads} /> : <Notice>{t.onlyCurators}</Notice>}
      {languages.length > 0 && (
        <Section title={t.dictionaries} actions={next}>
          <SmallTable columns={t.columns}>
            {languages.flatMap(({ name, dictionaries }) =>
              dictionaries.map((dictionary) => (
                <tr key={dictionary.id}>
                  <td>{name}</td>
                  <td className="tabular-nums">{format(dictionary.entries)}</td>
                  <td>
                    <SpellingLink dictionary={dictionary} label={dictionary.fileName} />
                  </td>
                  <td>
                    <span className="flex justify-between gap-4">
                      <span className="text-muted">{dictionary.fileName}</span>
                      {canCurate && (
                        <ReimportLink dictionaryId={dictionary.id} label={`${dictionary.fileName} (${name})`} />
                      )}
                    </span>
                  </td>
                </tr>
              )),
            )}
          </SmallTable>
        </Section>
      )}
      <ImportList />
      {canCurate && <ReimportList />}
    </Page>
  );
}
