import type { Wording } from "../entry";
import * as limits from "../limits";
import { excerpt, listed, say } from "./wording";

const pastLimit = (limit: number, en: string, es: string) => {
  // Mexican Spanish groups digits as English does.
  const figure = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
  return say(`${en.replace("#", figure)}, which is the limit`, `${es.replace("#", figure)}, que es el límite`);
};

export const LIMITS = {
  fileSize: pastLimit(limits.MAX_FILE_BYTES / 1e6, "it is larger than # MB", "ocupa más de # MB"),
  unpacked: pastLimit(limits.MAX_UNPACKED_BYTES / 1e6, "it unpacks to more than # MB", "descomprimido pasa de # MB"),
  members: pastLimit(limits.MAX_ZIP_MEMBERS, "it holds more than # files", "contiene más de # archivos"),
  rows: pastLimit(limits.MAX_ENTRIES, "it has more than # rows", "tiene más de # filas"),
  entries: pastLimit(limits.MAX_ENTRIES, "it has more than # entries", "tiene más de # entradas"),
  languages: pastLimit(limits.MAX_LANGUAGES, "the file has more than # languages", "el archivo tiene más de # lenguas"),
  columns: pastLimit(limits.MAX_COLUMNS, "it has more than # columns", "tiene más de # columnas"),
  line: pastLimit(limits.MAX_LINE_LENGTH, "a line is longer than # characters", "una línea tiene más de # caracteres"),
  objects: pastLimit(
    limits.MAX_JSON_OBJECTS,
    "it has more than # objects and lists",
    "tiene más de # objetos y listas",
  ),
  cells: pastLimit(limits.MAX_CELLS, "it has more than # cells", "tiene más de # celdas"),
  depth: pastLimit(limits.MAX_DEPTH, "it is nested more than # deep", "tiene más de # niveles de anidamiento"),
  parts: pastLimit(limits.MAX_ENTRY_PARTS, "an entry has more than # parts", "una entrada tiene más de # partes"),
};

const FORMATS = "CSV, TSV, xlsx, LIFT, Toolbox, CLDF, TEI";

/** Why a file cannot be read at all, and what to do about it. */
export const REFUSALS = {
  empty: say("it is empty", "está vacío"),
  manyErrors: say(
    "it has too many errors to list; reading stopped here",
    "tiene demasiados errores para enumerarlos; la lectura se detuvo aquí",
  ),
  noEntries: say("it has no entries", "no tiene entradas"),
  notText: say(
    `it is not a text file; save it in one of the formats ${FORMATS}`,
    `no es un archivo de texto; guárdelo en uno de los formatos ${FORMATS}`,
  ),
  notTable: say(
    "it is not a CSV or TSV file; save or export it as one",
    "no es un archivo CSV o TSV; guárdelo o expórtelo como tal",
  ),
  word: say(
    "it is a Word or other text document; copy its entries into a spreadsheet, with forms in one column and definitions in another, and save that as xlsx or CSV",
    "es un documento de Word o de otro procesador de texto; copie sus entradas a una hoja de cálculo, con las formas en una columna y las definiciones en otra, y guárdela como xlsx o CSV",
  ),
  pdf: say(
    "it is a PDF; export LIFT or Toolbox from the database that it was printed from, or copy its entries into a spreadsheet, with forms in one column and definitions in another, and save that as xlsx or CSV",
    "es un PDF; exporte a LIFT o Toolbox la base de datos de la que se imprimió, o copie sus entradas a una hoja de cálculo, con las formas en una columna y las definiciones en otra, y guárdela como xlsx o CSV",
  ),
  otherSpreadsheet: say(
    "it is an .xls, .ods, Numbers or password-protected spreadsheet; open it and use Save As to make an xlsx or CSV file with no password",
    "es una hoja de cálculo .xls, .ods, de Numbers o con contraseña; ábrala y use Guardar como para crear un archivo xlsx o CSV sin contraseña",
  ),
  flexProject: say(
    "it is a FLEx project; in FLEx choose File, Export, Full Lexicon (LIFT)",
    "es un proyecto de FLEx; en FLEx elija Archivo, Exportar, Léxico completo (LIFT)",
  ),
  unknownXml: (root: string) =>
    say(
      `it is XML that starts with <${excerpt(root)}>, not <lift>, <TEI> or <lexicon>; export it as LIFT, or as a table`,
      `es un XML que empieza por <${excerpt(root)}>, no por <lift>, <TEI> o <lexicon>; expórtelo como LIFT o como tabla`,
    ),
  badXml: (detail: string) => say(`the XML is damaged (${excerpt(detail)})`, `el XML está dañado (${excerpt(detail)})`),
  entity: say(
    "it uses an entity that XML does not predefine, and those are never loaded; write the character itself, and &amp; for &",
    "usa una entidad que XML no predefine, y esas nunca se cargan; escriba el carácter mismo, y &amp; en lugar de &",
  ),
  badZip: say(
    "it is a damaged or password-protected zip or xlsx; save it again",
    "es un zip o xlsx dañado o con contraseña; guárdelo de nuevo",
  ),
  lyingZip: say(
    `it unpacks to more than it declares, so it is damaged; the limit is ${limits.MAX_UNPACKED_BYTES / 1e6} MB unpacked`,
    `descomprimido ocupa más de lo que declara, así que está dañado; el límite es de ${limits.MAX_UNPACKED_BYTES / 1e6} MB`,
  ),
  noDictionary: say("it holds no dictionary", "no contiene ningún diccionario"),
  severalDictionaries: (names: string[]) =>
    say(
      `it holds several dictionaries (${listed(names)}); unpack it and give them as separate files`,
      `contiene varios diccionarios (${listed(names)}); descomprímalo y súbalos por separado`,
    ),
  noSuchSheet: (name: string, names: string[]) =>
    say(`it has no sheet ${name}, only ${listed(names)}`, `no tiene la hoja ${name}, solo ${listed(names)}`),
  noSuchDefinitions: (code: string, codes: string[]) =>
    say(
      `it has no definitions in ${code}, only in ${listed(codes)}`,
      `no tiene definiciones en ${code}, solo en ${listed(codes)}`,
    ),
  badJson: say("the JSON is damaged; export it again", "el JSON está dañado; expórtelo de nuevo"),
  unknownJson: say(
    "it is JSON, but neither Etymon's export nor CLDF metadata; save its entries as a table",
    "es JSON, pero no es una exportación de Etymon ni metadatos de CLDF; guarde sus entradas como tabla",
  ),
  wrongValue: (path: string) =>
    say(`${excerpt(path)} is missing or has a wrong value`, `${excerpt(path)} falta o tiene un valor incorrecto`),
  otherCldf: say(
    "it is a CLDF dataset with neither a FormTable nor an EntryTable; only a Wordlist or a Dictionary can be read",
    "es un conjunto CLDF sin FormTable ni EntryTable; solo se puede leer un Wordlist o un Dictionary",
  ),
  missingTable: (name: string) =>
    say(
      `its table ${excerpt(name)} is missing; give the whole CLDF folder, or a zip of it`,
      `falta su tabla ${excerpt(name)}; suba la carpeta CLDF completa, o un zip de ella`,
    ),
  tableOutside: (name: string) =>
    say(
      `its table ${excerpt(name)} is outside the metadata's folder, and is never read there; move it in`,
      `su tabla ${excerpt(name)} está fuera de la carpeta de los metadatos, y ahí nunca se lee; muévala adentro`,
    ),
  missingColumn: (name: string) => say(`it lacks the column ${name}`, `le falta la columna ${name}`),
  noRecords: say(
    "it has Toolbox markers but none for a headword, such as \\lx",
    "tiene marcadores de Toolbox pero ninguno de lema, como \\lx",
  ),
  undefinedEntries: say(
    "none of its entries has a gloss or a definition",
    "ninguna de sus entradas tiene glosa ni definición",
  ),
  noGlossMarker: (markers: string[]) =>
    say(
      `no definitions were found among the markers ${listed(markers)}; replace theirs with \\ge, or \\gn`,
      `no se hallaron definiciones entre los marcadores ${listed(markers)}; cambie el suyo por \\gn, o \\ge`,
    ),
  openQuote: say(
    'a quote opens a cell but does not close it; quote the whole cell, and write "" for a quote in it',
    'unas comillas abren una celda pero no la cierran; entrecomille toda la celda, y escriba "" por cada comilla interna',
  ),
  tooManyCells: (cells: number, columns: number, separator: string | null) =>
    say(
      `it has ${cells} cells for ${columns} columns; ${separator ? `put quotes around a cell that holds "${separator}"` : "name every column"}`,
      `tiene ${cells} celdas para ${columns} columnas; ${separator ? `entrecomille la celda que contenga "${separator}"` : "dé nombre a todas las columnas"}`,
    ),
  prose: say(
    "it reads as running text, not as a list of words; if it is one, head its columns FORM and GLOSS",
    "parece texto corrido, y no una lista de palabras; si lo es, titule sus columnas FORMA y GLOSA",
  ),
  oneColumn: say(
    "it has one column; put a tab, comma or semicolon between each form and its definition",
    "tiene una sola columna; ponga un tabulador, una coma o un punto y coma entre cada forma y su definición",
  ),
  repeatedRole: (role: Wording) =>
    say(`only one column can hold the ${role.en}`, `solo una columna puede tener el papel de ${role.es}`),
  noForms: (header: string[]) =>
    say(
      `no forms were found among the columns ${listed(header)}; choose their column, or head it FORM`,
      `no se hallaron formas entre las columnas ${listed(header)}; elija su columna, o titúlela FORMA`,
    ),
  noDefinitions: (header: string[]) =>
    say(
      `no definitions were found among the columns ${listed(header)}; choose their column, or head it GLOSS`,
      `no se hallaron definiciones entre las columnas ${listed(header)}; elija su columna, o titúlela GLOSA`,
    ),
  glossAndConcept: say("choose definitions or concepts, not both", "elija definiciones o conceptos, no ambos"),
  notForWide: (role: Wording) =>
    say(
      `with a column of forms for each language, no column can hold the ${role.en}`,
      `con una columna de formas por lengua, ninguna columna puede tener el papel de ${role.es}`,
    ),
  noLanguage: say("it is empty; name the language", "está vacía; indique la lengua"),
  noCodings: say(
    "it needs a header with the columns ID and COGID",
    "necesita un encabezado con las columnas ID y COGID",
  ),
  noMorphemeCodings: say(
    "at morpheme level it needs a header with the columns ID and COGIDS",
    "para los morfemas necesita un encabezado con las columnas ID y COGIDS",
  ),
  otherSounds: (sounds: string) =>
    say(
      `only boundaries may differ from the word's sounds, ${excerpt(sounds)}`,
      `solo los límites pueden diferir de los sonidos de la palabra, ${excerpt(sounds)}`,
    ),
  codesForMorphemes: (codes: number, morphemes: number) =>
    say(
      `the codes number ${codes} and the word's morphemes ${morphemes}; show its boundaries with + in a TOKENS column`,
      `los códigos son ${codes} y los morfemas de la palabra ${morphemes}; marque sus límites con + en una columna TOKENS`,
    ),
  repeatedId: (id: string, line: number) =>
    say(`${id} is also the ID of line ${line}`, `${id} es también el ID de la línea ${line}`),
  unknownId: (id: string) => say(`no word has the ID ${excerpt(id)}`, `ninguna palabra tiene el ID ${excerpt(id)}`),
};
