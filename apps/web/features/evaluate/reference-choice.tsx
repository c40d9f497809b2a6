import { JUDGMENT_LEVELS } from "@etymon/judgments/rows";
import type { Golds } from "@etymon/server/evaluation/golds";
import type { Reference } from "@etymon/server/evaluation/start-evaluation";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Upload } from "lucide-react";
import { get, post } from "@/http/api";
import { Button } from "@/ui/button";
import { Options, Select } from "@/ui/fields";
import { FileButton } from "@/ui/file-button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";

export function useGolds() {
  const { id } = useProject();
  return useQuery({ queryKey: ["golds", id], queryFn: () => get<Golds>(`/projects/${id}/golds`) });
}

/** All that runs can be scored against, by the keys that stand for them in the address. */
export function listReferences({ files, hasColumn, hasPartColumn }: Golds): Map<string, Reference> {
  const references = new Map<string, Reference>(JUDGMENT_LEVELS.map((level) => [level, { kind: "accepted", level }]));
  if (hasColumn) references.set("column", { kind: "column" });
  if (hasPartColumn) references.set("parts", { kind: "column", level: "morpheme" });
  for (const { id } of files) references.set(id, { kind: "file", goldId: id });
  return references;
}

interface Props {
  golds: Golds;
  /** Reads them again. */
  refetch(): Promise<unknown>;
  value: string;
  onChange(key: string | null): void;
}

export function ReferenceChoice({ golds, refetch, value, onChange }: Props) {
  const t = useMessages(messages);
  const path = `/projects/${useProject().id}/golds`;
  const canCurate = useCanCurate();
  const change = useMutation({
    async mutationFn(send: () => Promise<{ id: string } | null>) {
      const added = await send();
      await refetch();
      onChange(added?.id ?? null);
    },
  });
  const upload = (file: File) =>
    change.mutate(() =>
      post(`${path}?${new URLSearchParams({ upload: JSON.stringify({ name: file.name, options: {} }) })}`, file),
    );
  return (
    <div className="flex flex-wrap items-center gap-2">
      <Select aria-label={t.against} value={value} onChange={(event) => onChange(event.target.value)} className="w-96">
        <Options of={JUDGMENT_LEVELS} names={t.accepted} />
        {golds.hasColumn && <option value="column">{t.column}</option>}
        {golds.hasPartColumn && <option value="parts">{t.partColumn}</option>}
        {golds.files.map(({ id, fileName }) => (
          <option key={id} value={id}>
            {fileName}
          </option>
        ))}
      </Select>
      {canCurate && golds.files.some(({ id }) => id === value) && (
        <Button
          tone="quiet"
          disabled={change.isPending}
          onClick={() => change.mutate(() => post(`${path}/${value}/remove`))}
        >
          {t.remove}
        </Button>
      )}
      {canCurate && (
        <FileButton
          title={t.uploadHint}
          className="ml-auto"
          disabled={change.isPending}
          onChoose={([file]) => upload(file)}
        >
          <Upload />
          {t.upload}
        </FileButton>
      )}
      <ErrorNotice error={change.error} />
    </div>
  );
}
