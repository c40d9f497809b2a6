"use client";

import type { Actor } from "@etymon/server/access/require-role";
import { CircleUser, KeyRound, LogOut } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { get, post } from "@/http/api";
import { Button, buttonClass } from "@/ui/button";
import { Link } from "@/ui/link";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";
import { LocaleChoice, ThemeChoice } from "./preference-choices";

async function signOut() {
  await post("/auth/sign-out");
  location.assign("/sign-in");
}

function AccountMenu({ user }: { user: Actor }) {
  const t = useMessages(messages);
  return (
    <>
      <Button tone="quiet" small popoverTarget="account-menu" aria-label={t.account} title={t.account}>
        <CircleUser />
      </Button>
      <div
        id="account-menu"
        popover="auto"
        className="inset-auto top-12 right-3 w-64 gap-1 rounded-md border border-edge bg-sheet p-4 text-ink shadow-lg open:grid"
      >
        <p className="truncate font-serif text-lg">{user.name}</p>
        <p className="mt-2 text-muted">{t.interfaceLanguage}</p>
        <LocaleChoice />
        <p className="mt-2 text-muted">{t.theme}</p>
        <ThemeChoice />
        <Link href="/account" className={`${buttonClass()} mt-4`}>
          <KeyRound /> {t.yourAccount}
        </Link>
        <Button className="mt-1" onClick={signOut}>
          <LogOut /> {t.signOut}
        </Button>
      </div>
    </>
  );
}

export function TopBar({ user, children }: { user: Actor; children?: ReactNode }) {
  // Asking for the session renews it. If the server is away, the next page load will do as well.
  useEffect(() => void get("/auth/get-session").catch(() => null), []);
  return (
    <header className="flex h-11 shrink-0 items-center gap-3 border-rule border-b bg-sheet pr-2 pl-4">
      <Link href="/" className="font-serif text-accent text-xl">
        *Etymon
      </Link>
      <div className="flex h-full min-w-0 flex-1 items-center gap-2">{children}</div>
      <AccountMenu user={user} />
    </header>
  );
}
