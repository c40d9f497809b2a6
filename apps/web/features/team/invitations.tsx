"use client";

import type { Team } from "@etymon/server/members/get-team";
import type { NewInvitation } from "@etymon/server/members/invite";
import { Button } from "@/ui/button";
import { Field, Input, submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { Moment } from "@/ui/moment";
import { ErrorNotice, Notice } from "@/ui/notice";
import { Section } from "@/ui/page";
import { ShownOnce } from "@/ui/shown-once";
import { SmallTable } from "@/ui/small-table";
import { messages } from "./messages";
import { RoleSelect } from "./roles";
import { useTeamChange } from "./use-team";

const isLoopback = (origin: string) => /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(new URL(origin).hostname);

function NewLink({ label, token, origin: offered }: NewInvitation) {
  const t = useMessages(messages);
  // Behind a proxy that the server was not told of, the browser knows the better address.
  const origin = offered && !isLoopback(offered) ? offered : location.origin;
  return (
    // After the "#", the token stays out of proxies' logs.
    <ShownOnce label={t.linkFor(label)} secret={`${origin}/join#${token}`}>
      <p className="text-muted">{t.linkHint}</p>
      {isLoopback(origin) ? (
        <Notice tone="warning">
          {t.onlyHere} <code className="whitespace-nowrap">npm start -- --share</code>
        </Notice>
      ) : (
        origin.startsWith("http:") && <Notice>{t.unencrypted}</Notice>
      )}
    </ShownOnce>
  );
}

export function Invitations({ invitations }: Pick<Team, "invitations">) {
  const t = useMessages(messages);
  const invite = useTeamChange<NewInvitation>();
  const revoke = useTeamChange();
  const made = invite.data;
  return (
    <Section title={t.invitations}>
      <p className="text-muted">{t.inviteHint}</p>
      <form
        className="flex items-end gap-2"
        onSubmit={submitted((form) =>
          invite.mutate(
            { path: "/invitations", body: Object.fromEntries(new FormData(form)) },
            { onSuccess: () => form.reset() },
          ),
        )}
      >
        <Field label={t.invitee}>
          <Input name="label" className="w-64" maxLength={100} pattern=".*\S.*" autoComplete="off" required />
        </Field>
        <Field label={t.role}>
          <RoleSelect name="role" defaultValue="annotator" />
        </Field>
        <Button type="submit" tone="primary" disabled={invite.isPending}>
          {t.invite}
        </Button>
      </form>
      <ErrorNotice error={invite.error ?? revoke.error} />
      {made && invitations.some(({ id }) => id === made.id) && <NewLink key={made.id} {...made} />}
      {invitations.length > 0 && (
        <SmallTable columns={[t.invited, t.role, t.expires]} actions={t.actions}>
          {invitations.map(({ id, label, role, expiresAt }) => (
            <tr key={id}>
              <td>{label}</td>
              <td>{t.roles[role]}</td>
              <td>
                <Moment at={expiresAt} />
              </td>
              <td className="text-right">
                <Button
                  small
                  tone="quiet"
                  disabled={revoke.isPending}
                  onClick={() => revoke.mutate({ path: `/invitations/${id}/revoke` })}
                >
                  {t.revoke}
                </Button>
              </td>
            </tr>
          ))}
        </SmallTable>
      )}
    </Section>
  );
}
