import { cleanText } from "../input/text";
import type { ZipMember } from "../input/zip";
import { MAX_CELLS } from "../limits";
import { LIMITS, REFUSALS } from "../messages/refusals";
import { Refusal } from "../problems";
import { type Cells, readCells, type Shared } from "./cells";
import { Gathered, parsePart } from "./parts";

export interface Sheet {
  name: string;
  hidden: boolean;
  read(): Promise<Cells>;
}

async function readStrings(part: ZipMember | undefined): Promise<Pick<Shared, "strings" | "stacked">> {
  const strings: string[] = [];
  const stacked = new Map<string, string>();
  const gathered = new Gathered();
  await parsePart(part, {
    open: (name) => gathered.open(name),
    text: gathered.text,
    close(name) {
      gathered.close(name);
      if (name === "si" && strings.push(gathered.clean(stacked)) > MAX_CELLS) throw new Refusal(LIMITS.cells);
    },
  });
  return { strings, stacked };
}

/** The numbers of the cell styles that show a date. */
async function readDateStyles(part: ZipMember | undefined): Promise<Set<string>> {
  const formats = new Set(["14", "15", "16", "17", "22"]);
  const styles = new Set<string>();
  let next = -1;
  await parsePart(part, {
    open(name, { numFmtId, formatCode = "" }) {
      if (name === "numFmt" && /^(\[[^\]]*\])*(d|y|mmm|mm?\W+[dy])/i.test(formatCode)) formats.add(numFmtId);
      if (name === "cellXfs") next = 0;
      if (name === "xf" && next >= 0 && formats.has(numFmtId)) styles.add(String(next));
      if (name === "xf" && next >= 0) next++;
    },
  });
  return styles;
}

/** A workbook's sheets, in its order. */
export async function openWorkbook(members: ZipMember[]): Promise<Sheet[]> {
  const parts = new Map(members.map((member) => [member.name, member]));
  const targets = new Map<string, ZipMember | undefined>();
  let stringsPart: ZipMember | undefined;
  await parsePart(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_, { Id, Type = "", Target = "" }) {
      const part = parts.get(Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`);
      if (Type.endsWith("/worksheet")) targets.set(Id, part);
      if (Type.endsWith("/sharedStrings")) stringsPart = part;
    },
  });
  const shared: Shared = {
    ...(await readStrings(stringsPart)),
    dateStyles: await readDateStyles(parts.get("xl/styles.xml")),
    epoch: Date.UTC(1899, 11, 30),
  };
  const sheets = new Map<ZipMember, Sheet>();
  await parsePart(parts.get("xl/workbook.xml"), {
    open(element, attributes) {
      if (element === "workbookPr" && /^(1|true)$/.test(attributes.date1904)) shared.epoch = Date.UTC(1904, 0, 1);
      const id = Object.keys(attributes).find((name) => name.endsWith(":id"));
      const part = element === "sheet" && id ? targets.get(attributes[id]) : undefined;
      const [name, hidden] = [cleanText(attributes.name ?? ""), /hidden/i.test(attributes.state ?? "")];
      if (part) sheets.set(part, { name, hidden, read: () => readCells(part, shared) });
    },
  });
  if (sheets.size === 0) throw new Refusal(REFUSALS.badZip);
  return [...sheets.values()];
}
