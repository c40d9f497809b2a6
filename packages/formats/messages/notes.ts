import { MAX_FORM_LENGTH } from "../limits";
import { excerpt, listed, say } from "./wording";

/** What was skipped, changed or guessed in a file that could be read. */
export const NOTES = {
  emptyForm: say("it is empty, so the row was skipped", "está vacía, así que se omitió la fila"),
  noHeadword: say("the entry has no form, so it was skipped", "la entrada no tiene forma, así que se omitió"),
  longForm: say(
    `it is longer than ${MAX_FORM_LENGTH} characters, so the row was skipped`,
    `tiene más de ${MAX_FORM_LENGTH} caracteres, así que se omitió la fila`,
  ),
  noLetters: (form: string) =>
    say(`"${excerpt(form)}" has no letters to compare`, `"${excerpt(form)}" no tiene letras que comparar`),
  standsAlone: (form: string) =>
    say(
      `"${excerpt(form)}" stands alone, but was read as a form`,
      `"${excerpt(form)}" está sola, pero se leyó como forma`,
    ),
  unreadable: say(
    "a character could not be read and shows as \ufffd; check the encoding",
    "un carácter no se pudo leer y aparece como \ufffd; revise la codificación",
  ),
  guessedEncoding: (encoding: string) =>
    say(
      `it is not Unicode, and was read as ${encoding}; if its accents look wrong, choose another encoding`,
      `no es Unicode, y se leyó como ${encoding}; si los acentos se ven mal, elija otra codificación`,
    ),
  title: say("it was taken for a title, and skipped", "se tomó por un título, y se omitió"),
  comment: say("it was taken for a comment, and skipped", "se tomó por un comentario, y se omitió"),
  repeatedHeader: say("it repeats the header, and was skipped", "repite el encabezado, y se omitió"),
  noConcept: say(
    "it has no meaning, so the row was taken for notes and skipped",
    "no tiene significado, así que la fila se tomó por notas y se omitió",
  ),
  conceptAbove: (concept: string) =>
    say(
      `it is empty, and was read as ${excerpt(concept)}, like the row above`,
      `está vacío, y se leyó como ${excerpt(concept)}, igual que la fila anterior`,
    ),
  noHeader: (form: number, gloss: number) =>
    say(
      `no header was found, so column ${form} was read as the form and column ${gloss} as its definition`,
      `no se halló encabezado, así que la columna ${form} se leyó como la forma y la ${gloss} como su definición`,
    ),
  wide: (languages: string[]) =>
    say(
      `${languages.length} columns were read as one language each: ${listed(languages)}`,
      `${languages.length} columnas se leyeron como una lengua cada una: ${listed(languages)}`,
    ),
  gaps: (cells: number, mark: string) =>
    say(
      `cells with only ${mark} were read as gaps: ${cells}`,
      `las celdas con solo ${mark} se leyeron como huecos: ${cells}`,
    ),
  gap: (mark: string) =>
    say(`"${mark}" is no word, and was read as a gap`, `"${mark}" no es una palabra, y se leyó como hueco`),
  filledCells: (cells: number, words: number) =>
    say(
      `${cells} filled cells gave ${words} words; each cell that gave none, or several, is listed with its line`,
      `${cells} celdas llenas dieron ${words} palabras; cada celda que no dio ninguna, o dio varias, figura con su línea`,
    ),
  firstCode: (code: string, form: string) =>
    say(
      `it has not one cognate code for each word, so only ${excerpt(form)} was coded, as ${excerpt(code)}`,
      `no tiene un código de cognados por palabra, así que solo se codificó ${excerpt(form)}, como ${excerpt(code)}`,
    ),
  longDefinition: say(
    "the cells after it were read as part of the definition",
    "las celdas que le siguen se leyeron como parte de la definición",
  ),
  languageAbove: (language: string) =>
    say(
      `it is empty, and was read as ${language}, like the row above`,
      `está vacía, y se leyó como ${language}, igual que la fila anterior`,
    ),
  sameLanguage: (written: string, known: string) =>
    say(`${written} was read as ${known}, here and below`, `${written} se leyó como ${known}, aquí y más abajo`),
  formInCell: (cell: string, form: string, variants: string[]) =>
    say(
      `"${excerpt(cell)}" was read as ${excerpt(form)}${variants.length ? `, with the variants ${listed(variants)}` : ""}`,
      `"${excerpt(cell)}" se leyó como ${excerpt(form)}${variants.length ? `, con las variantes ${listed(variants)}` : ""}`,
    ),
  homonym: (form: string, number: number) =>
    say(
      `it was read as homonym ${number} of ${excerpt(form)}`,
      `se leyó como el homónimo ${number} de ${excerpt(form)}`,
    ),
  severalWords: (forms: string[]) =>
    say(`it was read as separate words: ${listed(forms)}`, `se leyó como palabras distintas: ${listed(forms)}`),
  joined: (form: string, line: number) =>
    say(
      `${excerpt(form)} is also on line ${line}, so their senses were joined`,
      `${excerpt(form)} está también en la línea ${line}, así que se unieron sus acepciones`,
    ),
  otherSheets: (chosen: string, others: string[]) =>
    say(`the sheet ${chosen} was read, and not ${listed(others)}`, `se leyó la hoja ${chosen}, y no ${listed(others)}`),
  errorCell: (value: string) =>
    say(
      `a cell shows the error ${excerpt(value)}, and was read as empty`,
      `una celda muestra el error ${excerpt(value)}, y se leyó como vacía`,
    ),
  dateCell: (date: string) =>
    say(
      `a cell holds the date ${date}, the first in its column; if a word was typed there, Excel replaced it`,
      `una celda contiene la fecha ${date}, la primera de su columna; si ahí se escribió una palabra, Excel la reemplazó`,
    ),
  formulaCell: (text: string) =>
    say(
      `a formula with no value was read as the text ${excerpt(text)}`,
      `una fórmula sin valor se leyó como el texto ${excerpt(text)}`,
    ),
  otherDefinitions: (wanted: string, used: string) =>
    say(
      `it has no definition in ${wanted}; the one in ${used} is kept as a field`,
      `no tiene definición en ${wanted}; la que está en ${used} se conserva como campo`,
    ),
  deleted: say("it is marked as deleted, and was skipped", "está marcada como eliminada, y se omitió"),
  crossReference: (form: string) =>
    say(`it only refers to ${excerpt(form)}, and was skipped`, `solo remite a ${excerpt(form)}, y se omitió`),
  beforeFirstEntry: say(
    "it comes before the first entry, and was skipped",
    "precede a la primera entrada, y se omitió",
  ),
  notInDataset: say(
    "the CLDF metadata does not name it, so it was not read",
    "los metadatos de CLDF no lo mencionan, así que no se leyó",
  ),
  danglingRow: (id: string) =>
    say(
      `no word that was read has the ID ${excerpt(id)}, so the row was skipped`,
      `ninguna palabra leída tiene el ID ${excerpt(id)}, así que se omitió la fila`,
    ),
  noParameter: (id: string) =>
    say(
      `no parameter has the ID "${excerpt(id)}", so the ID stands for the meaning`,
      `ningún parámetro tiene el ID "${excerpt(id)}", así que el ID hace de significado`,
    ),
  unknownStatus: (status: string) =>
    say(
      `"${excerpt(status)}" is not a status, so the word was put in no set`,
      `"${excerpt(status)}" no es un estado, así que la palabra no se puso en ningún conjunto`,
    ),
  moved: (code: string, status: string) =>
    say(
      `it was given the code ${excerpt(code)}, so it was put in that set as ${status}`,
      `recibió el código ${excerpt(code)}, así que se puso en ese conjunto como ${status}`,
    ),
  recoded: (status: string, code: string) =>
    say(
      `it shares the code ${excerpt(code)} but its STATUS is ${status}, so it was put in no set; write certain there to put it in`,
      `comparte el código ${excerpt(code)} pero su STATUS es ${status}, así que no se puso en ningún conjunto; escriba ahí certain para incluirla`,
    ),
  codesMisfit: (codes: number, morphemes: number) =>
    say(
      `it has ${codes} codes for ${morphemes} morphemes, so the word was put in no set`,
      `tiene ${codes} códigos para ${morphemes} morfemas, así que la palabra no se puso en ningún conjunto`,
    ),
  sliceMisfit: (slice: string) =>
    say(
      `${excerpt(slice)} is not a part of the word's segments, so the row was skipped`,
      `${excerpt(slice)} no es una parte de los segmentos de la palabra, así que se omitió la fila`,
    ),
  codesByConcept: say(
    "the cognate codes start again for each concept, so they were read as sets within a concept",
    "los códigos de cognados se reinician en cada concepto, así que se leyeron como conjuntos dentro de un concepto",
  ),
};
