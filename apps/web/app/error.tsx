"use client";

import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { EmptyState, Page } from "@/ui/page";
import { Title } from "@/ui/title";

export default function PageError() {
  const t = useMessages(common);
  return (
    <Page>
      <Title />
      <EmptyState text={t.failed}>
        <Button onClick={() => location.reload()}>{t.retry}</Button>
      </EmptyState>
    </Page>
  );
}
