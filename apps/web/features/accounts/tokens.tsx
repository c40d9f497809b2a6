"use client";

import type { ListedToken, NewToken } from "@etymon/server/accounts/tokens";
import { useMutation, useQuery } from "@tanstack/react-query";
import { get, post } from "@/http/api";
import { Button } from "@/ui/button";
import { ConfirmedButton } from "@/ui/confirmed-button";
import { Field, Input, submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { ShownOnce } from "@/ui/shown-once";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";

const PATH = "/account/tokens";

export function Tokens() {
  const t = useMessages(messages);
  const { data: tokens = [], error, refetch } = useQuery({ queryKey: [PATH], queryFn: () => get<ListedToken[]>(PATH) });
  const revoke = useMutation({ mutationFn: (id: string) => post(`${PATH}/${id}/revoke`), onSettled: () => refetch() });
  const create = useMutation({
    mutationFn: (form: HTMLFormElement) => post<NewToken>(PATH, Object.fromEntries(new FormData(form))),
    onSuccess: (_, form) => form.reset(),
    onSettled: () => refetch(),
  });
  const made = create.data;
  return (
    <Section title={t.tokens}>
      <p className="text-muted">{t.tokensHint}</p>
      <form className="flex items-end gap-2" onSubmit={submitted((form) => create.mutate(form))}>
        <Field label={t.tokenName}>
          <Input name="name" className="w-64" maxLength={100} pattern=".*\S.*" autoComplete="off" required />
        </Field>
        <Button type="submit" disabled={create.isPending}>
          {t.makeToken}
        </Button>
      </form>
      <ErrorNotice error={error ?? create.error ?? revoke.error} />
      {made && revoke.variables !== made.id && (
        <ShownOnce label={t.tokenFor(made.name)} secret={made.token}>
          <p className="text-muted">{t.tokenHint}</p>
        </ShownOnce>
      )}
      {tokens.length > 0 && (
        <SmallTable columns={t.tokenColumns} actions={t.revoke}>
          {tokens.map(({ id, name, createdAt, usedAt }) => (
            <tr key={id}>
              <td>{name}</td>
              <td>
                <Moment at={createdAt} />
              </td>
              <td>{usedAt ? <Moment at={usedAt} /> : t.never}</td>
              <td className="w-72">
                <ConfirmedButton label={t.revoke} confirmation={t.confirmRevoke} onConfirm={() => revoke.mutate(id)} />
              </td>
            </tr>
          ))}
        </SmallTable>
      )}
    </Section>
  );
}
