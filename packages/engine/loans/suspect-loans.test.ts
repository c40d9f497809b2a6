import { expect, test } from "vitest";
import { readDefinitions } from "../meaning/definitions";
import { loanSuspector } from "./suspect-loans";

// The forms are model-written.
test.each([
  ["es", "k a w a j u", "caballo", true],
  ["es", "k u tʃ i l u", "cuchillo", true],
  ["es", "ʃ a p u n", "jabón", true],
  ["es", "w a k a ʃ", "res; vaca", true],
  ["es", "m e s a", "la mesa", true],
  ["es", "a k k a w a j u n", "caballo grande", true],
  ["en", "h a m a", "hammer", true],
  ["en", "s u k a", "sugar", true],
  ["es", "ɬ k a k a", "ceniza", false],
  ["es", "tʃ i tʃ i", "perro", false],
  ["es", "s a l", "sol", false],
  ["es", "k a w a j u", "hierba que suele comer el caballo", false],
])("in %s, is %s '%s' borrowed? %s", async (language, form, gloss, borrowed) => {
  expect(loanSuspector(await readDefinitions([gloss], language))(0, form.split(" "))).toBe(borrowed);
});
