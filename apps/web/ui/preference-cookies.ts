import type { Locale } from "./messages";

export const THEMES = ["system", "light", "dark"] as const;

/** These are kept in cookies, so that the server's first page already has the right words and colours. */
export interface Preferences {
  locale: Locale;
  theme: (typeof THEMES)[number];
}

export const cookieName = (preference: string) => `etymon-${preference}`;
