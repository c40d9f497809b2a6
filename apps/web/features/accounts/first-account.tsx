"use client";

import { post } from "@/http/api";
import { useMessages } from "@/ui/locale";
import { NewAccountFields } from "./account-fields";
import { AccountForm } from "./account-form";
import { messages } from "./messages";

export function FirstAccount() {
  const t = useMessages(messages);
  return (
    <AccountForm
      title={t.firstAccount}
      action={t.create}
      prepare={(values) => post<null>("/setup", { ...values, token: location.hash.slice(1) })}
    >
      <NewAccountFields />
    </AccountForm>
  );
}
