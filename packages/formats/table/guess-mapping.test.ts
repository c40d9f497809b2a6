import { expect, test } from "vitest";
import { choicesToKeep } from "../reading";
import { readText, wordsIn, wordsOf } from "../testing/read-text";

test.each([
  "Totonaco;Español;Ejemplo;Traducción\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Español;Ejemplo;Español\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Ejemplo;Traducción\nchichi;lakgtsin chichi;perro",
  "Totonaco;Español;Traducción;Ejemplo\nchichi;perro;ve al perro;lakgtsin chichi",
  "Totonaco;Ejemplo;Traducción;Español\nchichi;lakgtsin chichi;ve al perro;perro",
  "Totonac;Translation;Example;Spanish\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Traducción;Ejemplo;Traducción\nchichi;perro;lakgtsin chichi;ve al perro",
  "Totonaco;Traducción;Ejemplo;Inglés\nchichi;perro;;dog",
  "Totonaco;Ejemplo;Español;Inglés\nchichi;lakgtsin chichi;perro;dog",
  "Gloss;Totonac orthography;Totonac IPA\nperro;txitxi;chichi",
  "Glosa;Ortografía práctica;Transcripción fonética\nperro;chichi;",
  "Totonaco;Fonémico;Glosa\ntxitxi;chichi;perro",
  "Gloss;totonac_ortho;totonac_phon\nperro;txitxi;chichi",
  "Glosa;Ortografía normalizada;Ortografía original\nperro;chichi;txitxi",
  "Gloss;Underlying form;Surface form\nperro;chichi;txitxi",
  "Palabra;Dialecto;Glosa\nchichi;;perro",
  "Palabra;Acepción;Español\nchichi;1;perro",
  "Español;Totonaco;Fonología\nperro;txitxi;chichi",
  "Totonaco;Español;Archivo;Visto;Poseído\nchichi;perro;perro.wav;sí;xchichi",
  "| Palabra | Glosa |\n|---|---|\n| chichi | perro |",
  "chichi    perro",
  "chichi    - perro",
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
  const coded = "lexeme,en_gloss,es_gloss\nchichi,dog,perro";
  expect(await wordsIn(coded, { definitionLanguage: "es" })).toEqual(["chichi = perro"]);
});

test("a few dialect labels do not divide a dictionary, as a column that names each dialect once does", async () => {
  const languagesIn = async (...cells: string[]) =>
    (await readText(`Dialecto,Forma,Glosa\n${cells.map((cell) => `${cell},kam,niño\n`).join("")}`)).languages;
  expect(await languagesIn("Patla", "", "", "Patla", "")).toMatchObject([{ name: "Totonac" }]);
  expect(await languagesIn("Patla", "", "", "Sierra", "")).toMatchObject([{ name: "Patla" }, { name: "Sierra" }]);
  expect(await languagesIn("Patla", "", "", "Sierra", "", "", "Patla", "")).toHaveLength(2);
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

test.each([
  "kam (s) niño, hijo\nlakgtsin (v. tr.) ver, mirar (algo)\n",
  "Vocabulario\nkam [s] - niño, hijo\nlakgtsin [v. tr.] - ver, mirar (algo)\n",
  "kam\u00a0(s) niño, hijo\nlakgtsin (v. tr.)\u00a0ver, mirar (algo)\n",
  "kam s. niño, hijo\r\nlakgtsin v. tr. ver, mirar (algo)\r\n",
  "kam (s)\tniño, hijo\nlakgtsin (v. tr.)\tver, mirar (algo)\n",
])("a list typed as in a printed dictionary is read: %j", async (text) => {
  const reading = await readText(text);
  expect(wordsOf(reading)).toEqual(["kam = niño, hijo", "lakgtsin = ver, mirar (algo)"]);
  expect(reading.entries[1].partOfSpeech).toBe("v. tr.");
});

test("glosses may stand in quotes, and a table is not taken for a typed list", async () => {
  expect(await wordsIn("k'am ‘niño, hijo’\nkuxi' 'maíz'")).toEqual(["k'am = niño, hijo", "kuxi' = maíz"]);
  expect(await wordsIn("kam,niño (s) chico\nkuxi,maíz (s) seco")).toEqual([
    "kam = niño (s) chico",
    "kuxi = maíz (s) seco",
  ]);
});

test("an earlier mapping follows its columns' names, and gives way if they are gone", async () => {
  const mapping = { headerLine: 1, roles: ["gloss", null, "form"] };
  const earlier = choicesToKeep((await readText("Notes,Word,Source\nniño,x,kam", { mapping })).choices);
  const { entries } = await readText("A title\nSOURCE,Préstamo,Notes,Word\nkawayu,sí,caballo,x", { earlier });
  expect(entries).toMatchObject([{ form: "kawayu", senses: ["caballo"], loan: true }]);
  expect(await wordsIn("Word,Gloss\nkam,niño", { earlier })).toEqual(["kam = niño"]);
});
