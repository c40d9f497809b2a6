"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { ApiError, post } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { PANEL } from "@/ui/page";
import { Title } from "@/ui/title";
import { messages } from "./messages";
import { LocaleChoice } from "./preference-choices";

interface Props {
  title: string;
  action: string;
  /** Runs with the form's values before they are used to sign in. */
  prepare?: (values: Record<string, FormDataEntryValue>) => Promise<unknown>;
  children: ReactNode;
}

/** A form with an email and a password among its fields, which ends in signing in. */
export function AccountForm({ title, action, prepare, children }: Props) {
  const t = useMessages(messages);
  const submit = useMutation({
    async mutationFn(values: Record<string, FormDataEntryValue>) {
      await prepare?.(values);
      await post("/auth/sign-in/email", { email: values.email, password: values.password }).catch((error) => {
        const known = error instanceof ApiError && { 401: t.wrongPassword, 429: t.tooManyTries }[error.status];
        throw known ? new Error(known) : error;
      });
    },
    onSuccess: () => location.replace("/"),
  });
  return (
    <main className="m-auto grid w-full max-w-sm gap-6 px-4 py-8">
      <Title parts={[title]} />
      <header className="text-center">
        <h1 className="font-serif text-4xl">*Etymon</h1>
        <p className="mt-2 text-muted">{t.tagline}</p>
      </header>
      <form
        method="post"
        className={`${PANEL} grid gap-4 p-6`}
        onSubmit={(event) => {
          event.preventDefault();
          submit.mutate(Object.fromEntries(new FormData(event.currentTarget)));
        }}
      >
        <h2 className="font-serif text-xl">{title}</h2>
        {children}
        <ErrorNotice error={submit.error} />
        <Button type="submit" tone="primary" disabled={submit.isPending || submit.isSuccess}>
          {action}
        </Button>
      </form>
      <div className="justify-self-center">
        <LocaleChoice />
      </div>
    </main>
  );
}
