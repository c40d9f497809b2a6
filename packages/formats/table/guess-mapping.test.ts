import { expect, test } from "vitest";
import { readText, wordsIn } from "../testing/read-text";

test.each([
  "Totonaco;Español;Ejemplo;Traducción\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Español;Ejemplo;Español\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Ejemplo;Traducción\nchichi;lakgtsin chichi;perro",
  "Totonaco;Español;Inglés\nchichi;perro;dog",
  "Totonaco;Glosa en español;Glosa en inglés\nchichi;perro;dog",
  "Totonaco;Raíz;Español;Comunidad;Informante\nchichi;chi;perro;Patla;Juan",
  "Totonaco;Fonética;Español\nchichi;;perro",
  "Lengua;Español\nchichi;perro",
  "Vocabulario totonaco;Papantla, 1998\nTotonaco;Español\nchichi;perro",
  "Form;Gloss;Definition\nchichi;perro;animal doméstico",
])("the form and its definition are found in %j", async (text) => {
  expect(await wordsIn(text)).toEqual(["chichi = perro"]);
});

test("the definition language chooses among columns", async () => {
  const text = "Totonaco;Español;Inglés\nchichi;perro;dog";
  expect(await wordsIn(text, { definitionLanguage: "en" })).toEqual(["chichi = dog"]);
});

test("definitions are read too where many glosses are empty", async () => {
  const text = "Lexeme Form,Glosses,Definition\nlakgtsin,ver,\nchichi,,perro";
  expect(await wordsIn(text)).toEqual(["lakgtsin = ver", "chichi = perro"]);
});

test("a column of a few recurring values is not a language", async () => {
  const rows = Array.from({ length: 30 }, (_, i) => `${"ka".repeat(i + 1)},niño,${i % 2 ? "Patla" : "Chicontla"}`);
  const { entries } = await readText(["Necaxa,Español,Ranchería", ...rows].join("\n"));
  expect([entries.length, entries[0].fields]).toEqual([30, { Ranchería: "Chicontla" }]);
});

test("a list headed by words in Spanish is read in reverse", async () => {
  const text = "Palabra en español,Palabra en totonaco\nagua,chuchut\nrío,chuchut";
  expect(await wordsIn(text)).toEqual(["chuchut = agua | río"]);
});
