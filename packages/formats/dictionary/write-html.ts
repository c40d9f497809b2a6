import type { Collection } from "../collection";
import { escapeMarkup } from "../output/office";
import type { WriteOptions } from "../write-options";
import { compose, languageWidth, type Run } from "./compose";

/** The font is the workbench's; a saved copy falls back on an installed one. */
const STYLE = `
@font-face { font-family: Text; src: url("/fonts/CharisSIL-Regular.woff2"); font-display: swap }
@page { margin: 20mm; @bottom-center { content: counter(page); font: 9pt serif } }
body { font: 10.5pt/1.35 "Charis SIL", Text, "Doulos SIL", Georgia, serif; color: #111; background: #fff }
@media screen { body { max-width: 46em; margin: 3em auto; padding: 0 1.5em; font-size: 16px } }
h1, h2 { font-weight: normal; break-after: avoid }
h1 { font-size: 2em; margin: 0 0 .5em }
h2 { font-size: 1.3em; margin: 1.6em 0 .6em; border-bottom: .5pt solid #888 }
p { margin: 0; overflow-wrap: anywhere }
article { margin-top: .8em; break-inside: avoid }
article:target { background: #faefd6 }
a { color: inherit; text-decoration: none }
a:hover { text-decoration: underline }
.Normal { margin-bottom: .5em }
.Source, .Reflex { padding-left: var(--language); text-indent: calc(-1 * var(--language)) }
.Source > .Language, .Reflex > .Language { display: inline-block; min-width: calc(var(--language) - .25em); text-indent: 0 }
.Reflex, .Note { margin-left: 1.6em }
.Note { font-size: .92em; margin-top: .2em }
.Number, .Protoform { font-weight: bold }
.Language { font-variant-caps: small-caps }
.Form { font-style: italic }
.Mark { font-size: .85em; color: #555 }
nav { columns: 3; column-gap: 1.5em; font-size: .9em }
.Index { padding-left: 1em; text-indent: -1em; break-inside: avoid }
`;

function span(run: Run): string {
  if (typeof run === "string") return escapeMarkup(run);
  const text = escapeMarkup(run.text);
  return "link" in run ? `<a href="#s${run.link}">${text}</a>` : text && `<span class="${run.style}">${text}</span>`;
}

/** The comparative dictionary as one page to print, with no script. */
export function* writeHtml(collection: Collection, options: WriteOptions): Generator<string> {
  yield `<!doctype html>\n<html lang="${options.locale}">\n<meta charset="utf-8">\n`;
  yield `<meta name="viewport" content="width=device-width">\n<title>${escapeMarkup(collection.title)}</title>\n`;
  yield `<style>${STYLE}:root { --language: ${languageWidth(collection).toFixed(1)}em }\n</style>\n<main>\n`;
  let closing = "";
  for (const { style, runs, article } of compose(collection, options)) {
    if (article || style === "Heading1") {
      yield closing + (article ? `<article id="s${article}">\n` : "");
      closing = article ? "</article>\n" : "";
    } else if (style === "Index" && !closing) {
      yield "<nav>\n";
      closing = "</nav>\n";
    }
    const tag = style === "Title" ? "h1" : style === "Heading1" ? "h2" : "p";
    yield `<${tag} class="${style}">${runs.map(span).join("")}</${tag}>\n`;
  }
  yield `${closing}</main>\n</html>\n`;
}
