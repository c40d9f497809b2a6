function quotedCells(separator: string): RegExp {
  const edge = `[${separator}\\r\\n]`;
  return new RegExp(`(?<=^|${edge}) *"([^"]*(?:""[^"]*){0,1000})" *(?=$|${edge})`, "g");
}

/** People type `kam, "niño, hijo"`, but a parser sees a quoted cell only right after the separator. */
export const tightenQuotes = (text: string, separator: string): string =>
  text.includes(`${separator} "`) ? text.replace(quotedCells(separator), '"$1"') : text;

/** Etymon's own TSV puts a space after a cell that would pass for a quoted one. A spreadsheet never does. */
const isMarkedLiteral = (text: string) => text.startsWith("ID\tDOCULECT\t") && /" [\t\n]/.test(text);

/**
 * Whether quotes in this text wrap cells, as a spreadsheet writes them, or belong to the cells' text, as in the
 * native TSV. A spreadsheet quotes every cell that has a quote in it, and never writes one elsewhere.
 */
export function usesQuoting(text: string, separator: string): boolean {
  if (!text.includes('"') || isMarkedLiteral(text)) return false;
  const quoted: string[] = [];
  const rest = text.replace(quotedCells(separator), (_, content: string) => {
    quoted.push(content);
    return "";
  });
  if (separator !== "\t") return quoted.length > 0;

  // Two stray quotes, such as ditto marks, would otherwise swallow the rows between them.
  const spansRows = (content: string) => content.includes("\t") && /[\r\n]/.test(content);
  if (rest.includes('"') || quoted.some(spansRows)) return false;
  const quotesAllText = /^"[^\t\r\n]*"\t"/m.test(text);
  // Excel, which ends its lines with CR, also quotes each cell that has a comma.
  const quotesCommas = text.includes("\r") && !rest.includes(",") && quoted.every((content) => /[,;]/.test(content));
  if (quotesAllText || quotesCommas || quoted.some((content) => /["\r\n]/.test(content))) return true;
  // A tab between quotes is inside a cell only if its row would otherwise be too wide.
  return quoted.some((content) => content.includes("\t")) && widestRow(text) > widestRow(rest);
}

const widestRow = (text: string) =>
  text.split(/[\r\n]+/).reduce((widest, line) => Math.max(widest, line.split("\t").length), 0);
