import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { readCodings } from "@etymon/formats/native/read-codings";
import { EXTRAS, OUTPUT_FORMATS } from "@etymon/formats/write-options";
import type { Benchmark } from "../support/bench";
import { COST_HEADER, costCells, measureEtymon } from "../support/measure";
import { buildWorkbench, generate, SIZES } from "../support/prepare";
import { withProject } from "../workbench/project";

const REQUIRED_SECONDS = 3;
const REQUIRED_GROWTH = 12;

/** For each format, the seconds from the request to the file's last byte, with every set of the file accepted. */
function timeInWorkbench(file: string): Promise<number[]> {
  return withProject([file], async (project) => {
    const sets = groupByKey((await readCodings({ name: file, bytes: await readFile(file) })).map(({ cogid }) => cogid));
    await project.accept(sets.filter((rows) => rows.length > 1).map((rows) => rows.map((row) => row + 1)));
    const seconds = [];
    // The first export also starts the thread, which would flatter the growth.
    await project.export({ level: "word", format: "nexus", include: [] });
    for (const format of OUTPUT_FORMATS) {
      const start = performance.now();
      await project.export({ level: "word", format, include: [...EXTRAS] });
      seconds.push((performance.now() - start) / 1000);
    }
    return seconds;
  });
}

export const exportSpeed: Benchmark = async ({ scratch }) => {
  await buildWorkbench();
  const files: string[] = [];
  const converted = [];
  for (const size of SIZES) {
    const [file] = await generate(scratch, size);
    files.push(file);
    for (const format of OUTPUT_FORMATS) {
      const command = ["convert", file, "--out", join(scratch, `out-${format}`), "--to", format];
      const cost = await measureEtymon(command);
      converted.push([format, size.toLocaleString("en"), ...costCells(cost)]);
    }
  }
  const [small, large] = [await timeInWorkbench(files[0]), await timeInWorkbench(files[1])];
  return [
    {
      title: "Exports from the workbench, on a synthetic family",
      header: ["Format", ...SIZES.map((size) => `${size.toLocaleString("en")} entries (s)`), "Times as long"],
      rows: OUTPUT_FORMATS.map((format, i) => [format, small[i], large[i], large[i] / small[i]]),
      note: `Required: ${REQUIRED_SECONDS} s, and at most ${REQUIRED_GROWTH} times as long.`,
      failed: small.some((seconds, i) => seconds > REQUIRED_SECONDS || large[i] > REQUIRED_GROWTH * seconds),
    },
    { title: "etymon convert, reading included", header: ["Format", "Entries", ...COST_HEADER], rows: converted },
  ];
};
