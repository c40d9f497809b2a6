"use client";

import { createContext, use } from "react";
import { type Locale, REGIONAL } from "./messages";

export const LocaleContext = createContext<Locale>("en");

export const useLocale = () => use(LocaleContext);

/** The locale in which to write numbers and dates, so that they match those within messages. */
export const useRegionalLocale = () => REGIONAL[useLocale()];

/** A feature's messages in the person's language. */
export function useMessages<Messages>(messages: Record<Locale, Messages>): Messages {
  return messages[useLocale()];
}
