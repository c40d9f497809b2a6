"use client";

import { Button } from "@/ui/button";
import { Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState, Page, Section } from "@/ui/page";
import { ImportLink } from "../import/import-link";
import { useCanCurate, useProject } from "../projects/use-project";
import { LanguageList } from "./language-list";
import { messages } from "./messages";
import { useLanguageEdits } from "./use-language-edits";

export function LanguagesScreen() {
  const t = useMessages(messages);
  const { languages } = useProject();
  const canCurate = useCanCurate();
  const { edit, error } = useLanguageEdits();
  const upload = <ImportLink tone={languages.length ? "plain" : "primary"} />;
  if (!languages.length) {
    return (
      <Page>
        <EmptyState text={t.none}>{upload}</EmptyState>
      </Page>
    );
  }
  return (
    <Page>
      <Section title={t.title} actions={upload}>
        {canCurate && <p className="-mt-2 text-muted">{t.about}</p>}
        <div className="sticky top-2 z-10 empty:hidden">
          <ErrorNotice error={error} />
        </div>
        <LanguageList edit={edit} />
        {canCurate && (
          <form
            className="flex gap-2"
            action={(form) => edit({ path: "/languages", body: { name: form.get("name") } })}
          >
            <Input
              name="name"
              aria-label={t.newName}
              placeholder={t.newName}
              required
              maxLength={200}
              className="w-72"
            />
            <Button type="submit">{t.add}</Button>
          </form>
        )}
      </Section>
    </Page>
  );
}
