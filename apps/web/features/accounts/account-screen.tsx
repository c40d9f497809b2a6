"use client";

import type { AccountView, resetPassword } from "@etymon/server/accounts/administer";
import { useMutation } from "@tanstack/react-query";
import { explain, post } from "@/http/api";
import { Button } from "@/ui/button";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { Field, Input, submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Page, Section } from "@/ui/page";
import { ShownOnce } from "@/ui/shown-once";
import { SmallTable } from "@/ui/small-table";
import { Title } from "@/ui/title";
import { NewPasswordField } from "./account-fields";
import { messages } from "./messages";
import { Tokens } from "./tokens";

function OwnPassword({ email }: Pick<AccountView, "email">) {
  const t = useMessages(messages);
  const change = useMutation({
    mutationFn: (form: HTMLFormElement) =>
      post("/account/password", Object.fromEntries(new FormData(form))).catch(
        explain({ 403: t.wrongCurrent, 429: t.tooManyTries }),
      ),
    onSuccess: (_, form) => form.reset(),
  });
  return (
    <Section title={t.yourAccount}>
      <form
        method="post"
        className="flex flex-wrap items-start gap-3"
        onSubmit={submitted((form) => change.mutate(form))}
      >
        <Field label={t.email}>
          <Input
            value={email}
            autoComplete="username"
            className="w-64 border-transparent bg-transparent px-0!"
            readOnly
          />
        </Field>
        <Field label={t.currentPassword}>
          <Input name="current" type="password" autoComplete="current-password" required />
        </Field>
        <NewPasswordField label={t.newPassword} />
        <Button type="submit" className="mt-6" disabled={change.isPending}>
          {t.changePassword}
        </Button>
      </form>
      <ErrorNotice error={change.error} />
      {change.isSuccess && <Notice>{t.changed}</Notice>}
    </Section>
  );
}

function OtherAccounts({ others }: Pick<AccountView, "others">) {
  const t = useMessages(messages);
  const reset = useMutation({
    mutationFn: (id: string) => post<Awaited<ReturnType<typeof resetPassword>>>(`/users/${id}/reset-password`),
  });
  return (
    <Section title={t.accounts}>
      <p className="text-muted">{t.accountsHint}</p>
      <ErrorNotice error={reset.error} />
      {reset.data && (
        <ShownOnce label={t.passwordFor(reset.data.name)} secret={reset.data.password}>
          <p className="text-muted">{t.resetHint}</p>
        </ShownOnce>
      )}
      <SmallTable columns={[t.person, t.email]} actions={t.password}>
        {others.map(({ id, name, email }) => (
          <tr key={id}>
            <td>{name}</td>
            <td>{email}</td>
            <td className="w-96">
              <ConfirmedButton label={t.reset} confirmation={t.confirmReset} onConfirm={() => reset.mutate(id)} />
            </td>
          </tr>
        ))}
      </SmallTable>
    </Section>
  );
}

export function AccountScreen({ email, others }: AccountView) {
  const t = useMessages(messages);
  return (
    <Page>
      <Title parts={[t.yourAccount]} />
      <OwnPassword email={email} />
      <Tokens />
      {others.length > 0 && <OtherAccounts others={others} />}
    </Page>
  );
}
