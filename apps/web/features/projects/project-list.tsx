"use client";

import type { NewProject } from "@etymon/server/projects/create-project";
import type { DeletedProject, ProjectListing } from "@etymon/server/projects/list-projects";
import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { post } from "@/http/api";
import { Button } from "@/ui/button";
import { Input } from "@/ui/fields";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { EmptyState, PANEL, Page, Section } from "@/ui/page";
import { Title } from "@/ui/title";
import { DeletedProjects } from "../archive/deleted-projects";
import { OpenArchive } from "../archive/open-archive";
import { messages } from "./messages";

interface Props {
  projects: ProjectListing[];
  deleted: DeletedProject[];
  opensArchives: boolean;
}

export function ProjectList({ projects, deleted, opensArchives }: Props) {
  const t = useMessages(messages);
  const router = useRouter();
  const create = useMutation({
    mutationFn: ({ path, ...project }: NewProject & { path: "/projects" | "/sample" }) =>
      post<{ id: string }>(path, project),
    onSuccess({ id }, { path }) {
      router.push(`/projects/${id}${path === "/projects" ? "/import" : ""}`);
      router.refresh();
    },
  });
  return (
    <Page>
      <Title parts={[t.projects]} />
      <Section title={t.projects}>
        <form
          className="flex flex-wrap gap-2"
          action={(form) => create.mutate({ path: "/projects", name: String(form.get("name")) })}
        >
          <Input
            name="name"
            aria-label={t.projectName}
            placeholder={t.projectName}
            required
            maxLength={200}
            className="w-72"
          />
          <Button type="submit" tone="primary" disabled={create.isPending}>
            {t.create}
          </Button>
          <Button
            className="ml-auto"
            disabled={create.isPending}
            onClick={() => create.mutate({ path: "/sample", ...t.sample })}
          >
            {t.openSample}
          </Button>
          {opensArchives && <OpenArchive />}
        </form>
        <ErrorNotice error={create.error} />
        <div className={`${PANEL} divide-y divide-rule overflow-hidden`}>
          {!projects.length && <EmptyState text={t.noProjects} />}
          {projects.map(({ id, name, languages }) => (
            <Link key={id} href={`/projects/${id}`} className="block px-4 py-3 hover:bg-shade">
              <span className="block font-serif text-lg">{name}</span>
              <span className="block truncate text-muted">{languages.join(", ") || t.noDictionaries}</span>
            </Link>
          ))}
        </div>
      </Section>
      <DeletedProjects projects={deleted} />
    </Page>
  );
}
