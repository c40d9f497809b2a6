import Negotiator from "negotiator";
import { cookies, headers } from "next/headers";
import { LOCALES } from "@/ui/messages";
import { cookieName, type Preferences, THEMES } from "@/ui/preference-cookies";

/** What the person has chosen, or else what their browser prefers. */
export async function requestPreferences(): Promise<Preferences> {
  const jar = await cookies();
  const chosen = (name: keyof Preferences) => jar.get(cookieName(name))?.value;
  const accepted = (await headers()).get("accept-language") ?? undefined;
  const wanted =
    chosen("locale") ?? new Negotiator({ headers: { "accept-language": accepted } }).language([...LOCALES]);
  return {
    locale: LOCALES.find((locale) => locale === wanted) ?? "en",
    theme: THEMES.find((theme) => theme === chosen("theme")) ?? "system",
  };
}
