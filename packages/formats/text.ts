import { decode } from "iconv-lite";
import { chardet } from "jschardet";
import { ENCODINGS, type Encoding } from "./options";

// A word list is in no language that a detector knows, so more 8-bit candidates only bring wrong guesses.
const RECOGNISED = ENCODINGS.slice(0, 4);

/** Null if the bytes are not text. */
export function decodeText(bytes: Uint8Array, named?: Encoding): { text: string; encoding: Encoding } | null {
  const encoding =
    named ??
    (chardet.detect(bytes, { includeEncodings: RECOGNISED, maxBytes: bytes.length + 1 }).encoding?.toLowerCase() as
      | Encoding
      | undefined);
  return encoding ? { text: decode(bytes, encoding), encoding } : null;
}

const MAY_NEED_CLEANING = /[^ -~\u00a1-\u02ff]|^ | $| {2}/;

/** Text as entries hold it: NFC, on one line, with single spaces and no control or zero-width spacing characters. */
export function cleanText(text: string): string {
  if (!MAY_NEED_CLEANING.test(text)) return text;
  return text
    .replace(/[\u200b\ufeff\0]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");
}
