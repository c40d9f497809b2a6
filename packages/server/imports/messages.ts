import { MAX_ENTRIES, MAX_LANGUAGES } from "@etymon/formats/limits";
import { excerpt, say } from "@etymon/formats/messages/wording";
import { MAX_GROUP_SIZE } from "@etymon/judgments/command";

const grouped = (n: number) => n.toLocaleString("en");

/** Why a file that can be read does not go into this project. */
export const OBSTACLES = {
  twin: (file: string) =>
    say(
      `The project has these entries already, from ${file}. To update them, re-import it.`,
      `El proyecto ya tiene estas entradas, de ${file}. Para actualizarlas, reimpórtelo.`,
    ),
  level: say(
    "Codes of morphemes come in only at the level of morphemes, and codes of words only at that of words or roots.",
    "Los códigos de morfemas solo entran en el nivel de morfema, y los de palabras, en el de palabra o de raíz.",
  ),
  entries: say(
    `a project holds at most ${grouped(MAX_ENTRIES)} entries, and this file would pass that`,
    `un proyecto admite como máximo ${grouped(MAX_ENTRIES)} entradas, y este archivo pasaría de ahí`,
  ),
  languages: say(
    `a project holds at most ${MAX_LANGUAGES} languages, and this file would pass that`,
    `un proyecto admite como máximo ${MAX_LANGUAGES} lenguas, y este archivo pasaría de ahí`,
  ),
};

/** Why a cognate code did not become a judgment. */
export const CODE_NOTES = {
  taken: (code: string) =>
    say(
      `the word is in another set already, so it was not put in set ${excerpt(code)}`,
      `la palabra ya está en otro conjunto, así que no se puso en el conjunto ${excerpt(code)}`,
    ),
  unwritten: (code: string) =>
    say(
      `no letter of the form stands for its part in set ${excerpt(code)}, so that part was left out`,
      `ninguna letra de la forma corresponde a su parte del conjunto ${excerpt(code)}, así que se omitió esa parte`,
    ),
  tooLarge: (code: string) =>
    say(
      `set ${excerpt(code)} has more than ${grouped(MAX_GROUP_SIZE)} words, so it was left out`,
      `el conjunto ${excerpt(code)} tiene más de ${grouped(MAX_GROUP_SIZE)} palabras, así que se omitió`,
    ),
  contradicted: say(
    "the file both separates this word from another and puts the two in one set; the set was kept",
    "el archivo separa esta palabra de otra y a la vez las pone en un mismo conjunto; se conservó el conjunto",
  ),
};
