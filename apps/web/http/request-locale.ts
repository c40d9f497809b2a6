import Negotiator from "negotiator";
import { headers } from "next/headers";
import { LOCALES, type Locale } from "@/ui/messages";

/** The interface language that the browser prefers. */
export async function requestLocale(): Promise<Locale> {
  const accepted = (await headers()).get("accept-language") ?? undefined;
  const best = new Negotiator({ headers: { "accept-language": accepted } }).language([...LOCALES]);
  return LOCALES.find((locale) => locale === best) ?? "en";
}
