"use client";

import { createContext, type ReactNode, use, useState } from "react";
import { LocaleContext } from "./locale";
import { cookieName, type Preferences } from "./preference-cookies";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

const PreferencesContext = createContext<[Preferences, (change: Partial<Preferences>) => void] | null>(null);

/** The person's choices, and a function that changes them at once and for later visits. */
export function usePreferences() {
  const preferences = use(PreferencesContext);
  if (!preferences) throw new Error("Preferences are read within their provider.");
  return preferences;
}

export function PreferencesProvider({ initial, children }: { initial: Preferences; children: ReactNode }) {
  const [preferences, setPreferences] = useState(initial);
  function choose(change: Partial<Preferences>) {
    const next = { ...preferences, ...change };
    setPreferences(next);
    document.documentElement.lang = next.locale;
    document.documentElement.dataset.theme = next.theme;
    for (const [name, value] of Object.entries(change)) {
      // biome-ignore lint/suspicious/noDocumentCookie: cookieStore is missing on plain HTTP, as on a shared laptop.
      document.cookie = `${cookieName(name)}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; SameSite=Lax`;
    }
  }
  return (
    <PreferencesContext value={[preferences, choose]}>
      <LocaleContext value={preferences.locale}>{children}</LocaleContext>
    </PreferencesContext>
  );
}
