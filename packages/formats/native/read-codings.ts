import { append } from "@etymon/engine/basics/maps";
import type { Problem, Wording } from "../entry";
import { REFUSALS } from "../messages/refusals";
import { fileProblem, refuseOnErrors } from "../problems";
import { readGrid, type SourceFile } from "../read-grid";
import { movedStatus } from "../table/code-columns";
import { foldName, namedRole } from "../table/column-names";
import { guessMapping } from "../table/guess-mapping";
import { codeIn } from "../table/read-codes";
import { SAMPLE_ROWS } from "../table/row";
import { layOutTable } from "../table/table";
import { isForEdictor } from "./columns";

/** The cognate set to which a table assigns one word. */
export interface Coding {
  /** As in the entry that `readDictionary` reads from the same row. */
  line: number;
  id: string;
  /** Null where the cell names no set: it is empty, a dash or, as in LingPy and EDICTOR, 0. */
  cogid: string | null;
  /** One for each morpheme, if the table has a COGIDS column. */
  cogids: string[];
  /** The word's segments, if the table has them. */
  tokens: string[];
  /** False where the STATUS says that the code is a machine's, or no claim at all. */
  judged: boolean;
  language: string | null;
  concept: string | null;
}

/** The index of the header that most surely names a column of cognate sets, or -1. */
export function cogidColumn(headers: string[]): number {
  const ranks = headers.map(namedRole).map((named) => (named?.role === "cognateSet" ? named.rank : Infinity));
  const best = Math.min(...ranks);
  return best < Infinity ? ranks.indexOf(best) : -1;
}

export const cogidsColumn = (headers: string[]) => headers.map(foldName).indexOf("cogids");

/**
 * Reads a table with the columns ID and COGID, or COGIDS for morphemes, and perhaps DOCULECT, CONCEPT and TOKENS.
 * Throws an InputError if it cannot.
 */
export async function readCodings(file: SourceFile, of: "words" | "morphemes" = "words"): Promise<Coding[]> {
  const grid = await readGrid(file);
  refuseOnErrors(file.name, grid.errors);
  const [codeColumn, missing] =
    of === "words" ? [cogidColumn, REFUSALS.noCodings] : [cogidsColumn, REFUSALS.noMorphemeCodings];
  const header = grid.rows
    .slice(0, SAMPLE_ROWS)
    .find(({ cells }) => codeColumn(cells) >= 0 && cells.some((cell) => namedRole(cell)?.role === "key"));
  const table = layOutTable(grid, guessMapping(header ? [header] : []));
  const [id, language, concept, tokens] = (["key", "language", "concept", "segments"] as const).map((role) =>
    table.mapping.roles.indexOf(role),
  );
  const cogid = cogidColumn(table.header);
  const [status, cogids] = ["status", "cogids"].map((name) => table.header.map(foldName).indexOf(name));
  if (id < 0 || codeColumn(table.header) < 0) refuseOnErrors(file.name, [fileProblem(missing)]);

  const statusOf = (cells: string[]) => cells[status]?.toLowerCase() ?? "";
  const statusesOfCode = new Map<string, string[]>();
  for (const { cells } of isForEdictor(table.header) ? table.rows : [])
    append(statusesOfCode, cells[cogid], statusOf(cells));
  const isJudged = (cells: string[], code: string | null) =>
    statusOf(cells) === "unassigned"
      ? code !== null && movedStatus(statusesOfCode.get(code) ?? []) === "certain"
      : !/proposed|unassigned/.test(statusOf(cells));

  const errors: Problem[] = [];
  const lineOfId = new Map<string, number>();
  const codings: Coding[] = [];
  for (const { line, cells } of table.rows) {
    const key = cells[id];
    const earlier = lineOfId.get(key);
    const fault = (cause: Wording) => errors.push({ line, column: table.header[id], cause });
    if (cells.slice(table.header.length).some(Boolean)) {
      errors.push({
        line,
        column: null,
        cause: REFUSALS.tooManyCells(cells.length, table.header.length, grid.separator),
      });
    } else if (!key) fault(REFUSALS.empty);
    else if (earlier) fault(REFUSALS.repeatedId(key, earlier));
    lineOfId.set(key, line);
    const code = codeIn(cells[cogid]);
    codings.push({
      line,
      id: key,
      cogid: code,
      judged: isJudged(cells, code),
      cogids: cells[cogids]?.match(/[^\s+]+/g) ?? [],
      tokens: cells[tokens]?.match(/\S+/g) ?? [],
      language: cells[language] || null,
      concept: cells[concept] || null,
    });
  }
  refuseOnErrors(file.name, errors);
  return codings;
}
