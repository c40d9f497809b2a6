"use client";

import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@etymon/server/accounts/password-rules";
import { post } from "@/http/api";
import { Field, Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { AccountForm } from "./account-form";
import { messages } from "./messages";

export function FirstAccount() {
  const t = useMessages(messages);
  return (
    <AccountForm
      title={t.firstAccount}
      action={t.create}
      prepare={(values) => post("/setup", { ...values, token: location.hash.slice(1) })}
    >
      <Field label={t.name} hint={t.nameHint}>
        <Input name="name" autoComplete="name" maxLength={100} required autoFocus />
      </Field>
      <Field label={t.email} hint={t.emailHint}>
        <Input name="email" type="email" autoComplete="username" required />
      </Field>
      <Field label={t.password} hint={t.passwordHint(MIN_PASSWORD_LENGTH)}>
        <Input
          name="password"
          type="password"
          autoComplete="new-password"
          minLength={MIN_PASSWORD_LENGTH}
          maxLength={MAX_PASSWORD_LENGTH}
          required
        />
      </Field>
    </AccountForm>
  );
}
