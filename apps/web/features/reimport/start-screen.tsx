"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { parseAsInteger, useQueryState } from "nuqs";
import { useEffect, useState } from "react";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PANEL, Page, Section } from "@/ui/page";
import { DropZone } from "../import/drop-zone";
import { FilePreview } from "../import/file-preview";
import { useReading } from "../import/use-reading";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { handedOver, reimportPath } from "./reimport-link";
import { ReimportList } from "./reimport-list";
import { useDictionaries } from "./use-dictionaries";

function FileCard({ file, dictionaryId, onClose }: { file: File; dictionaryId?: number; onClose(): void }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const { id } = useProject();
  const router = useRouter();
  const reading = useReading(file, { ...handedOver.options, corrects: { dictionaryId } });
  const starting = useMutation({
    mutationFn() {
      const targets = new URLSearchParams({ targets: JSON.stringify({ dictionaryId }) });
      return post<{ id: string }>(`/projects/${id}/reimports?${reading.query()}&${targets}`, file);
    },
    onSuccess: (reimport) => router.push(`${reimportPath(id)}/${reimport.id}`),
  });
  const isStarted = starting.isPending || starting.isSuccess;
  const isReady = Boolean(reading.preview?.entryCount) && reading.isSettled && !reading.error;
  return (
    <article aria-label={file.name} className={`${PANEL} grid grid-cols-1 gap-3 p-4`}>
      <header className="flex items-baseline gap-2">
        <h3 className="mr-auto truncate font-serif text-lg">{file.name}</h3>
        <Button tone="quiet" onClick={onClose} disabled={isStarted}>
          {t.cancel}
        </Button>
        <Button tone="primary" disabled={!isReady || isStarted} onClick={() => starting.mutate()}>
          {isStarted ? t.working.compare : reading.isSettled ? t.compare : t.loading}
        </Button>
      </header>
      <ErrorNotice error={starting.error} />
      <FilePreview reading={reading} />
    </article>
  );
}

export function StartScreen() {
  const t = useMessages(messages);
  const canCurate = useCanCurate();
  const [dictionaryId] = useQueryState("dictionary", parseAsInteger);
  const dictionary = useDictionaries().get(dictionaryId ?? 0);
  const [files, setFiles] = useState(handedOver.file ? [handedOver.file] : []);
  useEffect(() => {
    Object.assign(handedOver, { file: undefined, options: undefined });
  }, []);
  if (!canCurate) {
    return (
      <Page>
        <Notice>{t.onlyCurators}</Notice>
      </Page>
    );
  }
  return (
    <Page>
      <Section title={dictionary ? t.titleOf(dictionary.name) : t.title}>
        <p className="max-w-3xl text-muted">{t.introduction}</p>
        {files.length > 1 && <Notice tone="warning">{t.oneFile}</Notice>}
        {files.length ? (
          <FileCard file={files[0]} dictionaryId={dictionary && Number(dictionaryId)} onClose={() => setFiles([])} />
        ) : (
          <DropZone onSources={(sources) => setFiles(sources.map(({ file }) => file))} />
        )}
      </Section>
      <ReimportList />
    </Page>
  );
}
