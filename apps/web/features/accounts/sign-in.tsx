"use client";

import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { SignInFields } from "./account-fields";
import { AccountForm } from "./account-form";
import { messages } from "./messages";

export function SignIn({ hasAccounts }: { hasAccounts: boolean }) {
  const t = useMessages(messages);
  return (
    <AccountForm title={t.signIn} action={t.signIn}>
      {!hasAccounts && <Notice tone="warning">{t.noAccounts}</Notice>}
      <SignInFields />
      <p className="text-muted text-xs">{t.forgotten}</p>
    </AccountForm>
  );
}
