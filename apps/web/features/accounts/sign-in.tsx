"use client";

import { Field, Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { Notice } from "@/ui/notice";
import { AccountForm } from "./account-form";
import { messages } from "./messages";

export function SignIn({ hasAccounts }: { hasAccounts: boolean }) {
  const t = useMessages(messages);
  return (
    <AccountForm title={t.signIn} action={t.signIn}>
      {!hasAccounts && <Notice tone="warning">{t.noAccounts}</Notice>}
      <Field label={t.email}>
        <Input name="email" type="email" autoComplete="username" required autoFocus />
      </Field>
      <Field label={t.password}>
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
    </AccountForm>
  );
}
