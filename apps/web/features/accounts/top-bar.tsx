"use client";

import type { Actor } from "@etymon/server/access/require-role";
import { LogOut } from "lucide-react";
import Link from "next/link";
import { type ReactNode, useEffect } from "react";
import { get, post } from "@/http/api";
import { Button } from "@/ui/button";
import { useMessages } from "@/ui/locale";
import { messages } from "./messages";

async function signOut() {
  await post("/auth/sign-out");
  location.assign("/sign-in");
}

export function TopBar({ user, children }: { user: Actor; children?: ReactNode }) {
  const t = useMessages(messages);
  // Asking for the session renews it. If the server is away, the next page load will do as well.
  useEffect(() => void get("/auth/get-session").catch(() => null), []);
  return (
    <header className="flex h-11 shrink-0 items-center gap-4 border-rule border-b bg-sheet px-4">
      <Link href="/" className="font-serif text-accent text-xl">
        *Etymon
      </Link>
      <div className="flex h-full min-w-0 flex-1 items-center gap-4">{children}</div>
      <span className="max-w-32 truncate text-muted">{user.name}</span>
      <Button tone="quiet" small onClick={signOut} aria-label={t.signOut} title={t.signOut}>
        <LogOut />
      </Button>
    </header>
  );
}
