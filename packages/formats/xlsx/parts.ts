import type { ZipMember } from "../input/zip";
import { MAX_LINE_LENGTH } from "../limits";
import { LIMITS } from "../messages/refusals";
import { Refusal } from "../problems";
import { cleanCell, type StackedCells } from "../table/row";
import { type XmlHandlers, xmlParser } from "../xml/parser";

/** Spreadsheet libraries build a whole sheet, empty cells included, before a limit can be checked. This streams it. */
export async function parsePart(part: ZipMember | undefined, handlers: XmlHandlers): Promise<void> {
  if (!part) return;
  let sinceLastTag = 0;
  const parser = xmlParser({
    ...handlers,
    open(...tag) {
      sinceLastTag = 0;
      handlers.open(...tag);
    },
  });
  const decoder = new TextDecoder();
  try {
    for await (const piece of part.pieces()) {
      if (sinceLastTag > MAX_LINE_LENGTH) throw new Refusal(LIMITS.line);
      const text = decoder.decode(piece, { stream: true });
      sinceLastTag += text.length;
      parser.write(text);
    }
    parser.close();
  } catch (error) {
    // A line of the XML would be taken for a row of the sheet.
    throw error instanceof Refusal ? new Refusal(error.problem.cause) : error;
  }
}

/** Gathers the text of a string or a cell, without the phonetic guides of East Asian text. */
export class Gathered {
  value = "";
  formula = "";
  private into: "value" | "formula" | null = null;
  private inGuide = false;

  open(name: string): void {
    if (name === "si" || name === "c") this.value = this.formula = "";
    else if (name === "rPh") this.inGuide = true;
    else if (name === "f") this.into = "formula";
    else if (name === "v" || (name === "t" && !this.inGuide)) this.into = "value";
  }

  readonly text = (text: string): void => {
    if (this.into) this[this.into] += text;
  };

  close(name: string): void {
    this.into = null;
    if (name === "rPh") this.inGuide = false;
  }

  /** Excel writes a character that XML cannot hold as `_x000D_`. */
  clean(stacked: StackedCells): string {
    return cleanCell(
      this.value
        .replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
        .toWellFormed(),
      stacked,
    );
  }
}
