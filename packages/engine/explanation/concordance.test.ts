import fc from "fast-check";
import { expect, test } from "vitest";
import { alignGroup, alignSets, correspondencesOf } from "./aligned-sets";
import { Concordance } from "./concordance";

const word = fc.record({
  language: fc.integer({ min: 1, max: 4 }),
  segments: fc.array(fc.constantFrom(..."ptkai+"), { maxLength: 4 }),
});
const sets = fc
  .array(fc.array(word, { minLength: 2, maxLength: 4 }), { minLength: 1, maxLength: 12 })
  .map((all) => all.map((set, s) => set.map((one, w) => ({ ...one, id: 10 * s + w }))));

const has = (column, { language, sound }) => column.some((one) => one.language === language && one.sound === sound);

function shows(column, correspondence, reflex) {
  const agreeing = correspondence.filter((one) => has(column, one));
  const agreeingLanguages = new Set(agreeing.map(({ language }) => language));
  const shared = correspondence.filter(({ language }) => column.some((one) => one.language === language));
  return (
    has(column, reflex) &&
    agreeingLanguages.size >= 2 &&
    agreeing.some(({ sound }) => sound !== "-") &&
    shared.every(({ language }) => agreeingLanguages.has(language))
  );
}

test("the index finds what reading every other set finds, however the sets came in", () => {
  fc.assert(
    fc.property(sets, fc.nat(12), (all, packed) => {
      const columns = all.map((set) => correspondencesOf(alignGroup(set)));
      const ids = (s: number) => all[s].map(({ id }) => id);
      const concordance = new Concordance(alignSets(all.slice(0, packed)));
      for (let s = packed; s < all.length; s++) concordance.add(ids(s), columns[s]);
      const repeated = concordance.repeat(all.length - 1);
      columns[repeated] = columns[all.length - 1];
      concordance.include(all.length - 1, false);
      const others = [...columns.keys()].filter((s) => s !== all.length - 1 && concordance.entriesOf(s)[0] !== 0);

      concordance.apartFrom(ids(0), () => {
        for (const correspondence of columns[0]) {
          for (const reflex of correspondence) {
            const plain = others.map((set) => ({
              set,
              column: columns[set].findIndex((column) => shows(column, correspondence, reflex)),
            }));
            expect(concordance.occurrences(correspondence, reflex)).toEqual(plain.filter(({ column }) => column >= 0));
            for (const other of correspondence.filter(({ language }) => language !== reflex.language)) {
              const together = others.filter((set) =>
                columns[set].some((column) => has(column, reflex) && has(column, other)),
              );
              expect(concordance.counterparts(reflex).get(other.language)?.get(other.sound) ?? 0).toBe(together.length);
            }
          }
        }
      });
      expect(concordance.setsWith(0)).toHaveLength(1);
    }),
    { seed: 1 },
  );
});
