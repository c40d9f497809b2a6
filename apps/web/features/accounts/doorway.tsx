"use client";

import type { ReactNode } from "react";
import { useMessages } from "@/ui/locale";
import { PANEL } from "@/ui/page";
import { Title } from "@/ui/title";
import { messages } from "./messages";
import { LocaleChoice } from "./preference-choices";

/** The frame of the pages that a visitor sees. */
export function Doorway({ title, children }: { title: string; children: ReactNode }) {
  const t = useMessages(messages);
  return (
    <main className="m-auto grid w-full max-w-md grid-cols-1 gap-4 px-4 py-4">
      <Title parts={[title]} />
      <header className="text-center">
        <h1 className="font-serif text-4xl">*Etymon</h1>
        <p className="mt-2 text-muted">{t.tagline}</p>
      </header>
      <div className={`${PANEL} grid grid-cols-1 gap-4 p-6`}>
        <h2 className="break-words font-serif text-xl">{title}</h2>
        {children}
      </div>
      <div className="justify-self-center">
        <LocaleChoice />
      </div>
    </main>
  );
}
