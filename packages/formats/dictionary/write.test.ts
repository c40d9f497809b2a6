import { expect, test } from "vitest";
import { EVERYTHING, HARD, unzipped, written } from "../testing/collections";

const ENTITIES = { lt: "<", gt: ">", amp: "&", quot: '"' };
const plain = (markup) =>
  markup
    .replace(/<[^>]*>/g, "")
    .replace(/&(\w+);/g, (_, name) => ENTITIES[name])
    .split("\n")
    .filter(Boolean);

const page = (options = {}) => String(written(HARD, "html", { ...EVERYTHING, ...options }));
const pageLines = (options) => plain(page(options).split("<main>")[1]);

test("an article has the protoform, the reflexes in the languages' order, a cf. list and the notes", () => {
  const lines = pageLines();
  expect(lines.slice(lines.indexOf("Cognate sets") + 1).slice(0, 9)).toEqual([
    "1. *ɬkaka ‘ash’",
    "Necaxa\tlhka'ka' ‘ceniza’",
    "Zapotitlán (Sierra)\tlhkaka ‘ceniza; polvo’",
    "Zapotitlan Sierra\tlakalhkaka ‘gris’ [doubtful]",
    "北京\tɬaka ‘polvo’ [machine proposal]",
    "Cf. 北京 =ka ‘=SUM(A1)’",
    'One\tline, "quoted"',
    "#Another [x]",
    "2. ‘árbol’ [machine proposal]",
  ]);
});

test("the index lists each gloss in alphabetical order, with its articles", () => {
  const lines = pageLines({ locale: "es" });
  expect(
    lines
      .slice(lines.indexOf("Índice de glosas") + 1)
      .join(" / ")
      .replaceAll("\u2002", " "),
  ).toBe('árbol 2 / ash 1 / <b>negar</b> & _x0041_ 3 / ceniza 1 / decir "no" 3 / gris 1 / polvo 1');
});

test("users' text is never markup", () => {
  expect(page()).not.toMatch(/<b>|<cases>/);
});

test("the docx says what the page says", () => {
  const xml = unzipped(written(HARD, "docx", EVERYTHING))["word/document.xml"];
  expect(plain(xml.replaceAll("</w:p>", "\n").replaceAll("<w:tab/>", "\t"))).toEqual(pageLines());
});
