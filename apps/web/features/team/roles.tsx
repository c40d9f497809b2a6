"use client";

import { type ComponentProps, Fragment } from "react";
import { Options, Select } from "@/ui/fields";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";

const ROLES = ["viewer", "annotator", "curator", "owner"] as const;

export function RoleSelect(props: ComponentProps<"select">) {
  const t = useMessages(messages);
  return (
    <Select {...props}>
      <Options of={ROLES} names={t.roles} />
    </Select>
  );
}

export function RolePowers() {
  const t = useMessages(messages);
  return (
    <dl className="grid grid-cols-[auto_1fr] gap-x-4 gap-y-0.5 px-3 text-[13px]">
      {ROLES.map((role) => (
        <Fragment key={role}>
          <dt className="font-medium">{t.roles[role]}</dt>
          <dd className="text-muted">{t.powers[role]}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
