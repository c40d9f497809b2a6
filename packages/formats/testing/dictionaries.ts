// One small dictionary in each format. The words are model-written, in the manner of Totonac.
import { zipOf } from "./read-text";

const text = (language: string, words: string, tag = "form") =>
  `<${tag} lang="${language}"><text>${words}</text></${tag}>`;

export const LIFT = `<?xml version="1.0" encoding="UTF-8"?>
<lift version="0.13">
<header><fields><field tag="tone">${text("en", "not an entry")}</field></fields></header>
<entry id="kam_1" guid="g1" order="2">
  <lexical-unit>${text("top-Zxxx-x-audio", "kam.wav")}${text("top", "k&#x2BC;<span>am</span>")}</lexical-unit>
  <variant>${text("top", "kaman")}</variant>
  <sense><grammatical-info value="Noun"/>${text("es", "niño", "gloss")}${text("en", "child", "gloss")}
    <subsense><definition>${text("es", 'decir "no"')}</definition></subsense>
    <example>${text("top", "kin kam")}<translation>${text("es", "mi niño")}</translation></example>
  </sense>
</entry>
<entry id="gone" dateDeleted="2020-01-01"/>
<entry
  id="kawayu_1">
  <lexical-unit>${text("top", "kawayu")}</lexical-unit>
  <etymology type="borrowed" source="Spanish">${text("es", "caballo")}</etymology>
  <relation type="_component-lexeme" ref="kam_1"/>
  <sense>${text("es", "007", "gloss")}</sense>
</entry>
<entry id="blank"><sense>${text("es", "nada", "gloss")}</sense></entry>
</lift>`;

export const TOOLBOX = String.raw`\_sh v3.0  400  MDF 4.0

\lx kam
\hm 2
\va kaman, kamana
\ps s
\sn 1
\ge small_child ; son
\gn niño
\sn 2
\de the young
  of |fv{any} animal
\se
\xv kin kam
\se kam chichi
\ge puppy

\lx kawayu
\bw Spanish
\ge horse
\zz odd

\lx
\ge nothing
`;

export const TEI = `<?xml version="1.0"?>
<!DOCTYPE TEI SYSTEM "absent.dtd">
<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc><titleStmt><title>Vocabulario</title></titleStmt></fileDesc>
<profileDesc><langUsage><language ident="top" role="objectLanguage">Papantla</language></langUsage></profileDesc></teiHeader>
<text><body>
<entry xml:id="e1" type="hom" n="2"><form><orth>kam</orth><orth>kaman</orth><form type="infl"><orth>lakkam</orth></form></form>
  <gramGrp><pos>s.</pos></gramGrp>
  <sense><cit type="trans"><quote>niño</quote></cit>
    <cit type="example"><quote>kin kam</quote><cit type="trans"><quote>mi niño</quote></cit></cit></sense>
  <sense><def>cría de <hi>ani</hi>mal</def></sense>
  <re><form><orth>kam chichi</orth></form><sense><cit type="translationEquivalent"><form><orth>cachorro</orth></form></cit></sense></re>
</entry>
<entry><form><orth>kawayu</orth></form><etym type="borrowing">caballo</etym><trans><tr>caballo</tr></trans></entry>
</body></text></TEI>`;

export const LEXICON_XML = `<lexicon lang="Papantla">
<entry><form>kam</form><pos>NIL</pos><sense><def><es>niño</es></def></sense><sense><def><es>hijo</es></def></sense></entry>
<entry><form LOAN="spa">kawayu</form><pos>n</pos><sense><def><es>caballo</es></def></sense></entry>
</lexicon>`;

/** Each table is given as its URL and its columns that have a CLDF property, as `Name:property`. */
export function cldfMetadata(tables: Record<string, [url: string, columns?: string]>): string {
  const terms = "http://cldf.clld.org/v1.0/terms.rdf#";
  const column = ([name, term]: string[]) => ({ name, propertyUrl: terms + term });
  return JSON.stringify({
    "dc:bibliographicCitation": "A vocabulary",
    tables: Object.entries(tables).map(([component, [url, columns = "ID:id"]]) => ({
      url,
      "dc:conformsTo": terms + component,
      tableSchema: { columns: columns.split(" ").map((pair) => column(pair.split(":"))) },
    })),
  });
}

export const CLDF_WORDLIST = {
  "cldf/Wordlist-metadata.json": cldfMetadata({
    FormTable: ["words.csv", "Palabra:form Lengua:languageReference"],
    LanguageTable: ["languages.csv"],
    ParameterTable: ["parameters.csv"],
    CognateTable: ["cognates.csv"],
  }),
  "cldf/words.csv":
    "ID,Lengua,Parameter_ID,Palabra,Segments,Loan\na,pap,1,papa,p a + p a,false\nb,mis,1,pap,p a p,\n#c,mis,2,lu,l u,true\n",
  "cldf/languages.csv": "ID,Name,Glottocode\nmis,Misantla,yecu1235\npap,Papantla,\n",
  "cldf/parameters.csv": 'ID,Name,Spanish_Gloss\n1,"moon; month",luna\n2,light,luz\n',
  "cldf/cognates.csv":
    "ID,Form_ID,Cognateset_ID,Doubt,Cognate_Detection_Method\n1,a,m,false,expert\n2,b,m,true,expert\n3,#c,m,,lexstat\n4,z,m,,\n",
};

export const CLDF_DICTIONARY = {
  "cldf-metadata.json": cldfMetadata({ EntryTable: ["entries.csv"], SenseTable: ["senses.csv"] }),
  "entries.csv": "ID,Language_ID,Headword,Part_Of_Speech,Variant\n1,top,kam,s,kaman\n2,top,kuxi,,\n",
  "senses.csv": 'ID,Description,Entry_ID,Usage\n1,niño,1,\n2,maíz,2,raro\n3,"decir ""no""; negar",1,\n',
};

/** Each sheet is given as the XML of its rows. */
export function workbookParts(sheets: Record<string, string>, strings: string[] = []): Record<string, string> {
  const names = Object.keys(sheets);
  const link = (id: string, type: string) => `<Relationship Id="${id}" Type="x/${type}" Target="${id}.xml"/>`;
  return {
    "xl/workbook.xml": `<workbook>${names.map((name, i) => `<sheet name="${name}" r:id="s${i}"/>`).join("")}</workbook>`,
    "xl/_rels/workbook.xml.rels": `<R>${names.map((_, i) => link(`s${i}`, "worksheet")).join("")}${link("t", "sharedStrings")}</R>`,
    "xl/t.xml": `<sst>${strings.map((content) => `<si>${content}</si>`).join("")}</sst>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/s${i}.xml`, `<worksheet>${sheets[name]}</worksheet>`])),
  };
}

export const workbookOf = (...given: Parameters<typeof workbookParts>) =>
  zipOf(workbookParts(...given), "Totonac.xlsx");

export const sheetRows = (...rows: string[][]) =>
  rows
    .map((cells) => `<row>${cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join("")}</row>`)
    .join("");
