"use client";

import { buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { EmptyState, Page } from "@/ui/page";
import { Title } from "@/ui/title";

export default function NotFound() {
  const t = useMessages(common);
  return (
    <Page>
      <Title />
      <EmptyState text={t.notFound}>
        <Link href="/" className={buttonClass()}>
          {t.toProjects}
        </Link>
      </EmptyState>
    </Page>
  );
}
