/** Each plain key, then the signs that are like it. */
const FAMILIES = [
  ..."aɑæɐʌ bβɓ cçɕ dðɖɗ eɛəɤ fɸ gɣɢ hʰħɦ iɨɪ jʲɟ lɬʎɭ nŋɲɳⁿ oɔø rɾɽɹʁ sʃʂ tθʈ uʊɯʉ wʷ xχ zʒʐʑ ?ʔʕ".split(" "),
  "'ʼˀ",
  ":ː",
  "~\u0303\u0330\u0325\u032a",
  "1˩",
  "2˨",
  "3˧",
  "4˦",
  "5˥",
].map((family) => [...family]);

export const IPA_SIGNS = FAMILIES.flatMap((family) => family.slice(1));

/** The sign that comes after this one in its family, round and round. */
export function nextSign(sign: string): string | undefined {
  const family = FAMILIES.find((signs) => signs.includes(sign));
  return family?.[(family.indexOf(sign) + 1) % family.length];
}

/** Takes a = that was just typed after a sign as a call for the next sign, as IPA keyboards do. Gives the box's text. */
export function typeIpa(box: HTMLInputElement): string {
  const caret = box.selectionStart ?? 0;
  const next = box.value[caret - 1] === "=" && nextSign(box.value[caret - 2]);
  if (next) box.setRangeText(next, caret - 2, caret, "end");
  return box.value;
}
