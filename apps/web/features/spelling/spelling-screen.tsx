"use client";

import type { Language } from "@etymon/server/projects/get-project";
import type { ListedForm } from "@etymon/server/spelling/list-forms";
import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { notFound, useParams } from "next/navigation";
import { use } from "react";
import { get } from "@/http/api";
import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice } from "@/ui/notice";
import { useStoredCorrections } from "../entries/use-entries";
import { LayerContext } from "../layer/use-layer";
import { useProject } from "../projects/use-project";
import { messages } from "./messages";
import { SpellingEditor } from "./spelling-editor";
import { editorPath } from "./spelling-name";
import type { Dictionary } from "./use-spelling-draft";
import type { Form } from "./use-survey";

interface Shelved {
  language: Language;
  dictionary: Dictionary;
}

function Heading({ all, at }: { all: Shelved[]; at: number }) {
  const t = useMessages(messages);
  const { id } = useProject();
  const { language, dictionary } = all[at];
  const neighbours = [
    [all.at(at - 1), ChevronLeft, t.previous],
    [all[(at + 1) % all.length], ChevronRight, t.next],
  ] as const;
  return (
    <div className="mr-auto flex min-w-0 items-baseline gap-2 whitespace-nowrap">
      <Link href={`/projects/${id}/languages`} className="text-accent underline">
        {t.languages}
      </Link>
      <span className="text-muted">/</span>
      <h2 className="truncate font-serif text-xl">{t.title(language.name)}</h2>
      <span className="shrink-[100] truncate text-[13px] text-muted">
        {dictionary.fileName} · {t.entries(dictionary.entries)}
      </span>
      <span className="flex self-center">
        {neighbours.map(
          ([other, Icon, label]) =>
            other &&
            all.length > 1 && (
              <Link
                key={label}
                href={editorPath(id, other.dictionary.id)}
                aria-label={`${label}: ${other.language.name}`}
                title={`${label}: ${other.language.name}`}
                className={buttonClass({ tone: "quiet", small: true })}
              >
                <Icon />
              </Link>
            ),
        )}
      </span>
    </div>
  );
}

export function SpellingScreen() {
  const { loading } = useMessages(common);
  const { id, languages } = useProject();
  const { dictionaryId } = useParams<{ dictionaryId: string }>();
  const layerIsOpen = use(LayerContext) !== null;
  const all = languages.flatMap((language) => language.dictionaries.map((dictionary) => ({ language, dictionary })));
  const at = all.findIndex(({ dictionary }) => String(dictionary.id) === dictionaryId);
  const {
    data: forms,
    error,
    dataUpdatedAt,
  } = useQuery({
    queryKey: ["forms", id, dictionaryId, useStoredCorrections()],
    queryFn: async () =>
      (await get<ListedForm[]>(`/projects/${id}/dictionaries/${dictionaryId}/forms`)).map(
        ([id, form, own]): Form => ({ id, form, segments: own ? own.split(" ") : null }),
      ),
    enabled: at >= 0,
    // Fetched once for each visit, since a survey knows the forms by their places.
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  if (at < 0) notFound();
  const heading = <Heading all={all} at={at} />;
  return (
    <main className="mx-auto flex min-h-0 w-full max-w-[100rem] flex-1 flex-col gap-2.5 overflow-y-auto px-4 py-3">
      {forms && layerIsOpen ? (
        <SpellingEditor key={`${dictionaryId} ${dataUpdatedAt}`} {...all[at]} forms={forms} heading={heading} />
      ) : (
        <>
          <header className="flex h-8 items-center">{heading}</header>
          {error ? <ErrorNotice error={error} /> : <p className="text-muted">{loading}</p>}
        </>
      )}
    </main>
  );
}
