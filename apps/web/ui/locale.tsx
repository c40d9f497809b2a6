"use client";

import { createContext, use } from "react";
import { cifra, figure, type Locale, REGIONAL } from "./messages";

export const LocaleContext = createContext<Locale>("en");

export const useLocale = () => use(LocaleContext);

/** The locale in which to write numbers and dates, so that they match those within messages. */
export const useRegionalLocale = () => REGIONAL[useLocale()];

/** Writes a number as the messages do. */
export const useFormat = () => useMessages({ en: figure, es: cifra });

/** A feature's messages in the person's language. */
export function useMessages<Messages>(messages: Record<Locale, Messages>): Messages {
  return messages[useLocale()];
}

/** Writes a share from 0 to 1 as a percentage. */
export function usePercent(decimals = 1): (share: number) => string {
  const options = { style: "percent", minimumFractionDigits: decimals, maximumFractionDigits: decimals } as const;
  return new Intl.NumberFormat(useRegionalLocale(), options).format;
}
