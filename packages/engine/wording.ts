/** One message in each language of the interface. */
export interface Wording {
  en: string;
  es: string;
}
