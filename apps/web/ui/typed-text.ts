/** Typed or pasted text as an edit holds it: NFC and trimmed, without control characters other than new lines. */
export const tidyLines = (text: string) =>
  text
    .replace(/[\u200b\ufeff\r\p{Cs}]/gu, "")
    .replace(/[^\n\P{Cc}]/gu, " ")
    .trim()
    .normalize("NFC");

/** The same, on one line and with single spaces. */
export const tidyLine = (text: string) => tidyLines(text).replace(/\s+/g, " ");
