import { useIsFetching, useMutation } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { DropZone } from "./drop-zone";
import { messages } from "./messages";
import type { Source } from "./sources";
import { type CardHandle, UploadCard } from "./upload-card";

/** The files that wait to be imported. */
export function Uploads({
  sources,
  onChange,
}: {
  sources: Source[];
  onChange(change: (all: Source[]) => Source[]): void;
}) {
  const t = useMessages(messages);
  const cards = useRef(new Map<string, CardHandle | null>()).current;
  const [tried, setTried] = useState<Source[]>([]);
  const isReading = useIsFetching({ queryKey: ["preview"] }) > 0;
  // One after another, so that the languages come in the order of the cards.
  const importingAll = useMutation({
    async mutationFn(all: Source[]) {
      for (const { key } of all) await cards.get(key)?.importIfReady();
      setTried(all);
    },
  });
  const left = sources.filter((source) => tried.includes(source)).length;
  const importAll = (sources.length > 1 || importingAll.isPending) && (
    <Button tone="primary" disabled={isReading || importingAll.isPending} onClick={() => importingAll.mutate(sources)}>
      {importingAll.isPending ? t.importing : t.importAll(sources.length)}
    </Button>
  );
  return (
    <Section title={t.upload} actions={importAll}>
      <DropZone
        waiting={sources}
        onSources={(added, joined) =>
          onChange((all) => [...all.filter((source) => !joined.includes(source)), ...added])
        }
      />
      {left > 0 && !importingAll.isPending && <Notice tone="warning">{t.leftOver(left)}</Notice>}
      {sources.map(({ key, file }) => (
        <UploadCard
          key={key}
          ref={(card) => void cards.set(key, card)}
          file={file}
          onClose={() => onChange((all) => all.filter((other) => other.key !== key))}
        />
      ))}
    </Section>
  );
}
