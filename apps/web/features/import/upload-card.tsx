import { FORMAT_NAMES } from "@etymon/formats/options";
import type { JudgmentLevel } from "@etymon/judgments/rows";
import { useMutation } from "@tanstack/react-query";
import { type Ref, useImperativeHandle, useState } from "react";
import { jobDone, post } from "@/http/api";
import { Button } from "@/ui/button";
import { Checkbox } from "@/ui/fields";
import { useLocale, useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useProject, useRefreshProject } from "../projects/use-project";
import { ReimportInstead } from "../reimport/reimport-link";
import { CodesChoice } from "./codes-choice";
import { FilePreview } from "./file-preview";
import { messages } from "./messages";
import { Problems } from "./problems";
import { useReading } from "./use-reading";

export interface CardHandle {
  /** Imports the file if nothing stands in its way. A failure is shown on the card. */
  importIfReady(): Promise<void>;
}

/** One file, from its preview to its import. */
export function UploadCard({ file, onClose, ref }: { file: File; onClose(): void; ref: Ref<CardHandle> }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const locale = useLocale();
  const project = useProject();
  const refresh = useRefreshProject();
  const reading = useReading(file);
  const { preview } = reading;
  const [chosenLevel, setLevel] = useState<JudgmentLevel>();
  const [again, setAgain] = useState(false);
  const level = preview?.judgments?.levels.find((each) => each === chosenLevel);

  const importing = useMutation({
    async mutationFn() {
      const path = `/projects/${project.id}/imports`;
      const { id } = await post<{ id: string }>(`${path}?${reading.query({ judgments: level, again })}`, file);
      await jobDone(`${path}/${id}`).finally(refresh);
    },
    onSuccess: onClose,
    // The project has changed since the preview, and a new one tells how, in the person's language.
    onError: () => reading.readAgain(),
  });
  const isHeld = Boolean(preview?.limitsPassed.length || (preview?.twin && !again));
  const isReady =
    Boolean(preview?.entryCount) && reading.isSettled && !reading.error && !isHeld && !importing.isPending;
  useImperativeHandle(ref, () => ({
    importIfReady: async () => (isReady ? importing.mutateAsync().catch(() => {}) : undefined),
  }));

  const names = new Set(preview?.languages.map(({ name }) => name.toLowerCase()));
  const known = project.languages.filter(
    ({ name, dictionaries }) => dictionaries.length && names.has(name.toLowerCase()),
  );
  const isReading = !reading.isSettled && !importing.isPending;
  return (
    <article aria-label={file.name} className={`${PANEL} grid grid-cols-1 gap-3 p-4`}>
      <header className="flex items-baseline gap-2">
        <h3 className="truncate font-serif text-lg">{file.name}</h3>
        <span className="mr-auto whitespace-nowrap text-muted">
          {preview?.format && FORMAT_NAMES[preview.format][locale]}
        </span>
        <Button tone="quiet" onClick={onClose} disabled={importing.isPending}>
          {t.cancel}
        </Button>
        <Button tone="primary" disabled={!isReady} onClick={() => importing.mutate()}>
          {isReading ? t.reading : importing.isPending ? t.importing : t.import(preview?.entryCount ?? 0)}
        </Button>
      </header>
      {!isHeld && <ErrorNotice error={importing.error} />}
      {preview && preview.limitsPassed.length > 0 && (
        <Notice tone="danger">
          <Problems problems={preview.limitsPassed} />
        </Notice>
      )}
      {preview?.twin && (
        <Notice tone="warning">
          <strong>{t.twin(preview.twin.fileName)}</strong> {t.toReimport} <ReimportInstead reading={reading} />
          <Checkbox checked={again} onChange={() => setAgain(!again)}>
            {t.again}
          </Checkbox>
        </Notice>
      )}
      {!preview?.twin && known.length > 0 && !importing.isPending && (
        <Notice tone="warning">
          {t.alreadyThere(known.map(({ name }) => name))} {t.toReimport} <ReimportInstead reading={reading} />
        </Notice>
      )}
      {preview && <CodesChoice preview={preview} level={level} onChange={setLevel} />}
      <FilePreview reading={reading} />
    </article>
  );
}
