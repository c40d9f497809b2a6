"use client";

import Link from "next/link";
import { useState } from "react";
import { v7 as newId } from "uuid";
import { buttonClass } from "@/ui/button";
import { useLocale, useMessages } from "@/ui/locale";
import { Page, Section } from "@/ui/page";
import { SmallTable } from "@/ui/small-table";
import { useProject } from "../projects/use-project";
import { SpellingLink } from "../spelling/spelling-name";
import { messages } from "./messages";
import { UploadCard } from "./upload-card";

function DropZone({ onFiles }: { onFiles(files: File[]): void }) {
  const t = useMessages(messages);
  return (
    <label
      className="grid cursor-pointer justify-items-center gap-2 rounded-md border border-edge border-dashed p-6 text-center outline-accent hover:bg-shade has-focus-visible:outline-2"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        onFiles([...event.dataTransfer.files]);
      }}
    >
      <span className="font-serif text-lg">{t.drop}</span>
      <span className="text-muted">{t.dropHint}</span>
      <span className={buttonClass()}>{t.choose}</span>
      <input
        type="file"
        multiple
        className="sr-only"
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = "";
        }}
      />
    </label>
  );
}

export function Dictionaries() {
  const t = useMessages(messages);
  const locale = useLocale();
  const { id, languages } = useProject();
  const [uploads, setUploads] = useState<{ key: string; file: File }[]>([]);
  const next = languages.length > 1 && (
    <Link href={`/projects/${id}`} className={buttonClass({ tone: uploads.length ? "plain" : "primary" })}>
      {t.next}
    </Link>
  );
  return (
    <Page>
      <Section title={t.upload}>
        <DropZone onFiles={(files) => setUploads([...uploads, ...files.map((file) => ({ key: newId(), file }))])} />
        {uploads.map(({ key, file }) => (
          <UploadCard
            key={key}
            file={file}
            onClose={() => setUploads((all) => all.filter((other) => other.key !== key))}
          />
        ))}
      </Section>
      {languages.length > 0 && (
        <Section title={t.dictionaries} actions={next}>
          <SmallTable columns={t.columns}>
            {languages.flatMap(({ name, dictionaries }) =>
              dictionaries.map((dictionary) => (
                <tr key={dictionary.id}>
                  <td>{name}</td>
                  <td className="tabular-nums">{dictionary.entries.toLocaleString(locale)}</td>
                  <td>
                    <SpellingLink dictionary={dictionary} label={dictionary.fileName} />
                  </td>
                  <td className="text-muted">{dictionary.fileName}</td>
                </tr>
              )),
            )}
          </SmallTable>
        </Section>
      )}
    </Page>
  );
}
