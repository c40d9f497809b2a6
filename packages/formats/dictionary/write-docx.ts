import type { Collection } from "../collection";
import { escapeMarkup, officeFile, SCHEMAS } from "../output/office";
import type { WriteOptions } from "../write-options";
import { compose, languageWidth, type Paragraph, type Run, type RunStyle } from "./compose";

const NAMESPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${SCHEMAS}/officeDocument/2006/relationships"`;
/** Lengths are in twentieths of a point, and font sizes in halves. */
const EM = 210;
const INDENT = 340;

const size = (halfPoints: number) => `<w:sz w:val="${halfPoints}"/>`;

/** Named styles, so that a publisher's layout takes one change for each. */
function styles(collection: Collection, { locale }: WriteOptions): string[] {
  const width = Math.round(languageWidth(collection) * EM);
  const hanging = (left: number) => `<w:ind w:left="${left + width}" w:hanging="${width}"/>`;
  const paragraphs: Record<Paragraph["style"], [paragraph: string, text?: string]> = {
    Normal: [""],
    Title: ['<w:spacing w:after="200"/>', size(40)],
    Heading1: ['<w:keepNext/><w:spacing w:before="400" w:after="120"/><w:outlineLvl w:val="0"/>', size(28)],
    Source: [hanging(0)],
    Headword: ['<w:keepNext/><w:spacing w:before="160"/>'],
    Reflex: [hanging(INDENT)],
    Note: [`<w:spacing w:before="40"/><w:ind w:left="${INDENT}"/>`, size(19)],
    Index: [`<w:ind w:left="${EM}" w:hanging="${EM}"/>`, size(19)],
  };
  const characters: Record<RunStyle, string> = {
    Number: "<w:b/>",
    Protoform: "<w:b/>",
    Language: "<w:smallCaps/>",
    Form: "<w:i/><w:noProof/>",
    Mark: `<w:color w:val="555555"/>${size(18)}`,
  };
  const style = (type: string, id: string, body: string) =>
    `<w:style w:type="${type}" w:styleId="${id}"${id === "Normal" ? ' w:default="1"' : ""}>` +
    `<w:name w:val="${id.replace("Heading1", "heading 1")}"/>${body}</w:style>`;
  const font = ["ascii", "hAnsi", "cs"].map((script) => `w:${script}="Times New Roman"`).join(" ");
  return [
    `<w:styles ${NAMESPACES}><w:docDefaults><w:rPrDefault><w:rPr>`,
    `<w:rFonts ${font}/>${size(21)}<w:lang w:val="${locale}"/></w:rPr></w:rPrDefault></w:docDefaults>`,
    ...Object.entries(paragraphs).map(([id, [paragraph, text = ""]]) =>
      style(
        "paragraph",
        id,
        `${id === "Normal" ? "" : '<w:basedOn w:val="Normal"/>'}<w:qFormat/><w:pPr>${paragraph}</w:pPr><w:rPr>${text}</w:rPr>`,
      ),
    ),
    ...Object.entries(characters).map(([id, text]) => style("character", id, `<w:rPr>${text}</w:rPr>`)),
    "</w:styles>",
  ];
}

const FOOTER = `<w:ftr ${NAMESPACES}><w:p><w:pPr><w:jc w:val="center"/></w:pPr>
<w:fldSimple w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple></w:p></w:ftr>`;

const section = (columns: number) =>
  `<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:type w:val="continuous"/><w:cols w:num="${columns}" w:space="400"/></w:sectPr>`;

function run(content: Run): string {
  if (content === "\t") return "<w:r><w:tab/></w:r>";
  const text = typeof content === "string" ? content : content.text;
  const style =
    typeof content !== "string" && "style" in content && `<w:rPr><w:rStyle w:val="${content.style}"/></w:rPr>`;
  return text && `<w:r>${style || ""}<w:t xml:space="preserve">${escapeMarkup(text)}</w:t></w:r>`;
}

function* body(paragraphs: Iterable<Paragraph>): Generator<string> {
  yield `<w:document ${NAMESPACES}><w:body>`;
  let columns = 1;
  for (const { style, runs } of paragraphs) {
    if (style === "Index" && columns === 1) {
      yield `<w:p><w:pPr>${section(columns)}</w:pPr></w:p>`;
      columns = 3;
    }
    yield `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr>${runs.map(run).join("")}</w:p>`;
  }
  yield `${section(columns)}</w:body></w:document>`;
}

export const writeDocx = (collection: Collection, options: WriteOptions) =>
  officeFile("word", [
    {
      name: "document.xml",
      role: "officeDocument",
      type: "wordprocessingml.document.main",
      xml: body(compose(collection, options)),
    },
    { name: "styles.xml", role: "styles", type: "wordprocessingml.styles", xml: styles(collection, options) },
    { name: "footer.xml", role: "footer", type: "wordprocessingml.footer", xml: [FOOTER] },
  ]);
