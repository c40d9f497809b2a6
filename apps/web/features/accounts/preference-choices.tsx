"use client";

import { useMessages } from "@/ui/locale";
import { LOCALES } from "@/ui/messages";
import { THEMES } from "@/ui/preference-cookies";
import { usePreferences } from "@/ui/preferences";
import { ToggleGroup } from "@/ui/toggle-group";
import { messages } from "./messages";

/** Each in its own language, so that whoever cannot read the page can find theirs. */
const LOCALE_NAMES = { en: "English", es: "Español" };

export function LocaleChoice() {
  const t = useMessages(messages);
  const [{ locale }, choose] = usePreferences();
  return (
    <ToggleGroup
      label={t.interfaceLanguage}
      value={locale}
      options={LOCALES.map((each) => [
        each,
        <span key={each} lang={each}>
          {LOCALE_NAMES[each]}
        </span>,
      ])}
      onChange={(chosen) => choose({ locale: chosen })}
    />
  );
}

export function ThemeChoice() {
  const t = useMessages(messages);
  const [{ theme }, choose] = usePreferences();
  return (
    <ToggleGroup
      label={t.theme}
      value={theme}
      options={THEMES.map((each) => [each, t.themes[each]])}
      onChange={(chosen) => choose({ theme: chosen })}
    />
  );
}
