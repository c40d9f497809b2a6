"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { explain, post } from "@/http/api";
import { Button } from "@/ui/button";
import { submitted } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { ErrorNotice } from "@/ui/notice";
import { Doorway } from "./doorway";
import { messages } from "./messages";

interface Props {
  title: string;
  action: string;
  /** Runs with the form's values before they are used to sign in. It may give the address to go to afterwards. */
  prepare?: (values: Record<string, FormDataEntryValue>) => Promise<string | null>;
  /** Runs once the person is signed in, and gives the address to go to. */
  finish?: () => Promise<string>;
  children: ReactNode;
}

/** A form with an email and a password among its fields, which ends in signing in. */
export function AccountForm({ title, action, prepare, finish, children }: Props) {
  const t = useMessages(messages);
  const submit = useMutation({
    async mutationFn(values: Record<string, FormDataEntryValue>) {
      const address = await prepare?.(values);
      await post("/auth/sign-in/email", { email: values.email, password: values.password }).catch(
        explain({ 401: t.wrongPassword, 429: t.tooManyTries }),
      );
      return finish ? finish() : (address ?? "/");
    },
    onSuccess: (address) => location.replace(address),
  });
  return (
    <Doorway title={title}>
      <form
        method="post"
        className="grid gap-4"
        onSubmit={submitted((form) => submit.mutate(Object.fromEntries(new FormData(form))))}
      >
        {children}
        <ErrorNotice error={submit.error} />
        <Button type="submit" tone="primary" disabled={submit.isPending || submit.isSuccess}>
          {action}
        </Button>
      </form>
    </Doorway>
  );
}
