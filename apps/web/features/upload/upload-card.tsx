import { ENCODINGS } from "@etymon/formats/encodings";
import { MAX_FILE_BYTES } from "@etymon/formats/limits";
import type { ReadOptions } from "@etymon/formats/options";
import type { Preview } from "@etymon/server/imports/preview-upload";
import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useId, useState } from "react";
import { ApiError, jobDone, post } from "@/http/api";
import { Button } from "@/ui/button";
import { Field, Input, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { useProject, useRefreshProject } from "../projects/use-project";
import { ColumnMapping } from "./column-mapping";
import { messages } from "./messages";
import { PreviewFindings } from "./preview-findings";

/** One file, from its preview to its import. */
export function UploadCard({ file, onClose }: { file: File; onClose(): void }) {
  const t = { ...useMessages(common), ...useMessages(messages) };
  const project = `/projects/${useProject().id}`;
  const refreshProject = useRefreshProject();
  const [options, setOptions] = useState<ReadOptions>({});
  const choose = (change: ReadOptions) => setOptions({ ...options, ...change });
  const query = new URLSearchParams({ upload: JSON.stringify({ name: file.name, options }) });

  const previewing = useQuery({
    queryKey: ["preview", useId(), options],
    queryFn({ signal }) {
      if (file.size > MAX_FILE_BYTES) throw new ApiError(413, t.tooLarge(MAX_FILE_BYTES / 1e6));
      return post<Preview>(`${project}/previews?${query}`, file, signal);
    },
    placeholderData: keepPreviousData,
    staleTime: "static",
    gcTime: 0,
  });
  const importing = useMutation({
    async mutationFn() {
      const { id } = await post<{ id: string }>(`${project}/imports?${query}`, file);
      await jobDone(`${project}/imports/${id}`);
      await refreshProject();
    },
    onSuccess: onClose,
  });

  const preview = previewing.data;
  const table = preview?.table && { ...preview.table, mapping: options.mapping ?? preview.table.mapping };
  const entries = preview?.languages.reduce((sum, language) => sum + language.entries, 0) ?? 0;
  return (
    <article aria-label={file.name} className={`${PANEL} grid grid-cols-1 gap-3 p-4`}>
      <header className="flex items-center gap-2">
        <h3 className="mr-auto truncate font-serif text-lg">{file.name}</h3>
        <Button tone="quiet" onClick={onClose} disabled={importing.isPending}>
          {t.cancel}
        </Button>
        <Button tone="primary" disabled={!entries || importing.isPending} onClick={() => importing.mutate()}>
          {importing.isPending ? t.importing : previewing.isPending ? t.reading : t.import(entries)}
        </Button>
      </header>
      <ErrorNotice error={importing.error ?? previewing.error} />
      {preview && table && (
        <>
          <div className="flex flex-wrap items-end gap-4">
            {!table.mapping.roles.includes("language") && (
              <Field label={t.language}>
                <Input
                  maxLength={200}
                  defaultValue={options.language ?? preview.languages.at(0)?.name}
                  onChange={({ target }) => choose({ language: target.value.trim() || undefined })}
                />
              </Field>
            )}
            <Field label={t.encoding}>
              <Select
                value={options.encoding ?? preview.encoding ?? ""}
                onChange={({ target }) => choose({ encoding: ENCODINGS.find((name) => name === target.value) })}
              >
                {ENCODINGS.map((name) => (
                  <option key={name}>{name}</option>
                ))}
              </Select>
            </Field>
            <label className="flex h-8 items-center gap-2">
              <input
                type="checkbox"
                checked={table.mapping.headerLine !== null}
                onChange={({ target }) =>
                  choose({
                    mapping: { ...table.mapping, headerLine: target.checked ? (table.rows[0]?.line ?? 1) : null },
                  })
                }
              />
              {t.hasHeader}
            </label>
          </div>
          <ColumnMapping table={table} onChange={(mapping) => choose({ mapping })} />
        </>
      )}
      {preview && <PreviewFindings preview={preview} />}
    </article>
  );
}
