"use client";

import type { Actor } from "@etymon/server/access/require-role";
import type { Offer } from "@etymon/server/members/join-project";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState, useSyncExternalStore } from "react";
import { ApiError, explain, post } from "@/http/api";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { common } from "@/ui/messages";
import { ErrorNotice, Notice } from "@/ui/notice";
import { ToggleGroup } from "@/ui/toggle-group";
import { NewAccountFields, SignInFields } from "../accounts/account-fields";
import { AccountForm } from "../accounts/account-form";
import { Doorway } from "../accounts/doorway";
import { messages } from "./messages";

const KINDS = ["new", "existing"] as const;

/** Pasting a second link into the tab changes only the part after the "#", and loads no page. */
function onHashChange(notify: () => void) {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

function Join({ user, token, offer }: { user: Actor | null; token: string; offer: Offer }) {
  const t = useMessages(messages);
  const [kind, setKind] = useState<(typeof KINDS)[number] | "current">(user ? "current" : "new");
  const title = t.joinTitle(offer.project);
  const invitation = <p>{t.offer(offer.inviter, t.roles[offer.role])}</p>;

  async function join(path: string, values = {}) {
    const refusals = explain({ 404: t.deadLink, 409: t.emailTaken });
    return `/projects/${(await post<{ projectId: string }>(path, { ...values, token }).catch(refusals)).projectId}`;
  }
  const accept = useMutation({ mutationFn: () => join("/join"), onSuccess: (address) => location.replace(address) });

  if (kind === "current") {
    return (
      <Doorway title={title}>
        {invitation}
        <ErrorNotice error={accept.error} />
        <Button tone="primary" disabled={accept.isPending || accept.isSuccess} onClick={() => accept.mutate()}>
          {t.joinAs(user?.name ?? "")}
        </Button>
        <Button onClick={() => setKind("new")}>{t.otherAccount}</Button>
      </Doorway>
    );
  }
  return (
    <AccountForm
      title={title}
      {...(kind === "new"
        ? { action: t.createAndJoin, prepare: (values) => join("/join/new-account", values) }
        : { action: t.signInAndJoin, finish: () => join("/join") })}
    >
      {invitation}
      <ToggleGroup
        label={t.accountKind}
        value={kind}
        options={KINDS.map((each) => [each, t.accountKinds[each]])}
        onChange={setKind}
      />
      {kind === "new" ? <NewAccountFields /> : <SignInFields />}
    </AccountForm>
  );
}

export function JoinScreen({ user }: { user: Actor | null }) {
  const t = useMessages(messages);
  const { loading, toProjects } = useMessages(common);
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  const { data: offer, error } = useQuery({
    queryKey: ["invitation", token],
    queryFn: () => post<Offer>("/join/offer", { token }),
    enabled: token !== null,
    staleTime: "static",
  });
  if (offer && token) return <Join key={token} user={user} token={token} offer={offer} />;
  return (
    <Doorway title={t.invitation}>
      {error instanceof ApiError && error.status < 500 ? (
        <Notice tone="warning">{t.deadLink}</Notice>
      ) : (
        <ErrorNotice error={error} />
      )}
      {error ? (
        <Link href="/" className={buttonClass()}>
          {toProjects}
        </Link>
      ) : (
        <p className="text-muted">{loading}</p>
      )}
    </Doorway>
  );
}
