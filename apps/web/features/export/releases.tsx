import type { Release } from "@etymon/server/releases/list-releases";
import { useQuery } from "@tanstack/react-query";
import { Stamp } from "lucide-react";
import { useState } from "react";
import { get } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { useCanCurate, useProject } from "../projects/use-project";
import { messages } from "./messages";
import { ReleaseCard } from "./release-card";
import { ReleaseForm } from "./release-form";
import { releaseMessages } from "./release-messages";
import type { Counts } from "./use-counts";

export function Releases({ counts }: { counts: Counts | undefined }) {
  const t = useMessages(releaseMessages);
  const { nothing } = useMessages(messages);
  const { id } = useProject();
  const canCurate = useCanCurate();
  const [drafting, setDrafting] = useState(false);
  const releases = useQuery({ queryKey: ["releases", id], queryFn: () => get<Release[]>(`/projects/${id}/releases`) });
  const create = canCurate && !drafting && (
    <Button
      disabled={!counts?.accepted}
      title={counts?.accepted ? undefined : nothing}
      onClick={() => setDrafting(true)}
    >
      <Stamp /> {t.create}
    </Button>
  );
  return (
    <Section title={t.title} actions={create}>
      <p className="text-muted">{t.about}</p>
      <ErrorNotice error={releases.error} />
      {drafting && <ReleaseForm counts={counts} onFrozen={releases.refetch} onClose={() => setDrafting(false)} />}
      {releases.data?.map((release) => (
        <ReleaseCard key={release.exportId} release={release} />
      ))}
    </Section>
  );
}
