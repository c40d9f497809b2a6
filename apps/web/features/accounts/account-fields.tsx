"use client";

import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from "@etymon/server/accounts/password-rules";
import { Field, Input } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";

export function NewPasswordField({ label }: { label: string }) {
  const t = useMessages(messages);
  return (
    <Field label={label} hint={t.passwordHint(MIN_PASSWORD_LENGTH)}>
      <Input
        name="password"
        type="password"
        autoComplete="new-password"
        minLength={MIN_PASSWORD_LENGTH}
        maxLength={MAX_PASSWORD_LENGTH}
        required
      />
    </Field>
  );
}

export function NewAccountFields() {
  const t = useMessages(messages);
  return (
    <>
      <Field label={t.name} hint={t.nameHint}>
        <Input name="name" autoComplete="name" maxLength={100} required autoFocus />
      </Field>
      <Field label={t.email} hint={t.emailHint}>
        <Input name="email" type="email" autoComplete="username" required />
      </Field>
      <NewPasswordField label={t.password} />
    </>
  );
}

export function SignInFields() {
  const t = useMessages(messages);
  return (
    <>
      <Field label={t.email}>
        <Input name="email" type="email" autoComplete="username" required autoFocus />
      </Field>
      <Field label={t.password}>
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
    </>
  );
}
