"use client";

import { createContext, use } from "react";
import type { Locale } from "./messages";

export const LocaleContext = createContext<Locale>("en");

export const useLocale = () => use(LocaleContext);

/** A feature's messages in the person's language. */
export function useMessages<Messages>(messages: Record<Locale, Messages>): Messages {
  return messages[useLocale()];
}
