import { EXTRAS } from "@etymon/formats/write-options";
import type { ReleaseRequest } from "@etymon/server/releases/start-release";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { jobDone, post } from "@/http/api";
import { Button } from "@/ui/button";
import { Field, Input, submitted } from "@/ui/fields";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice, Notice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { tidyLine } from "@/ui/typed-text";
import { useLevel, useProject } from "../projects/use-project";
import { releaseMessages } from "./release-messages";
import type { Counts } from "./use-counts";
import { useUnsaved } from "./use-download";
import { WhatCounts } from "./what-counts";

const OFFERED = EXTRAS.filter((extra) => extra !== "proposed");

interface Props {
  counts: Counts | undefined;
  onFrozen(): Promise<unknown>;
  onClose(): void;
}

/** The form opens at the foot of the page, where focus alone would show only its first field. */
const bringIntoView = (form: HTMLFormElement | null) => void form?.scrollIntoView({ block: "center" });

export function ReleaseForm({ counts, onFrozen, onClose }: Props) {
  const t = useMessages(releaseMessages);
  const { cancel } = useMessages(common);
  const { id: projectId, languages } = useProject();
  const path = `/projects/${projectId}`;
  const uncited = languages.flatMap(({ dictionaries }) => dictionaries).filter(({ citation }) => !citation).length;
  const level = useLevel();
  const unsaved = useUnsaved();
  const [name, setName] = useState("");
  const [notes, setNotes] = useState("");
  const [include, setInclude] = useState<ReleaseRequest["include"]>([]);
  const freeze = useMutation({
    async mutationFn() {
      const request: ReleaseRequest = { name: tidyLine(name), notes: tidyLine(notes), level, include };
      const { id } = await post<{ id: string }>(`${path}/releases`, request);
      await jobDone(`${path}/exports/${id}`);
      await onFrozen();
    },
    onSuccess: onClose,
  });
  return (
    <form
      ref={bringIntoView}
      aria-label={t.create}
      className={`${PANEL} grid grid-cols-2 gap-2 p-1 py-3 max-md:grid-cols-1`}
      onSubmit={submitted(() => freeze.mutate())}
    >
      <div className="grid content-start gap-3 px-3">
        <Field label={t.name} hint={t.nameHint}>
          <Input autoFocus required maxLength={80} value={name} onChange={({ target }) => setName(target.value)} />
        </Field>
        <Field label={t.notes} hint={t.notesHint}>
          <Input maxLength={2000} value={notes} onChange={({ target }) => setNotes(target.value)} />
        </Field>
        {uncited > 0 && (
          <Notice tone="warning">
            {t.uncited(uncited)}{" "}
            <Link href={`${path}/languages`} className="text-accent underline">
              {t.cite}
            </Link>
          </Notice>
        )}
        <ErrorNotice error={freeze.error} onRetry={freeze.mutate} />
        <div className="flex gap-2">
          <Button type="submit" tone="primary" disabled={unsaved || freeze.isPending || !name.trim()}>
            {freeze.isPending ? t.freezing : t.freeze}
          </Button>
          <Button onClick={onClose}>{cancel}</Button>
        </div>
      </div>
      <WhatCounts offered={OFFERED} chosen={include} counts={counts} onChange={setInclude} />
    </form>
  );
}
