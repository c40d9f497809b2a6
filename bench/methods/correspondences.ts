import { groupByKey } from "@etymon/engine/basics/group-by-key";
import { alignSets } from "@etymon/engine/explanation/aligned-sets";
import { Concordance } from "@etymon/engine/explanation/concordance";
import { stockOf } from "@etymon/engine/explanation/training/after-run";
import { lookUp } from "@etymon/engine/explanation/word-stock";
import { SoundLaws } from "@etymon/engine/patterns/sound-laws";
import { SoundTables } from "@etymon/server/evidence/sound-tables";
import { openResources } from "@etymon/server/resources/open-resources";
import type { Benchmark } from "../support/bench";
import { ALGONQUIAN, LARGE } from "../support/datasets";
import { loadGold } from "./accuracy";

const FILES = [ALGONQUIAN, LARGE, "partial/train/mixtecan.tsv"];
const SAMPLES = 3;

function cpuMs(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export const correspondences: Benchmark = async (bench) => {
  const rows: string[][] = [];
  for (const file of FILES) {
    const { words, cognateSets } = await loadGold(bench, file);
    const stock = await stockOf(words, openResources({ vectors: "none" }));
    const sets = groupByKey(cognateSets).filter(({ length }) => length > 1);
    const concordance = new Concordance(alignSets(sets.map((set) => lookUp(stock, set))));
    const counted = { concordance, membersOf: (set: number) => sets[set], isAccepted: () => true };
    const open = () => new SoundTables(stock, counted, new SoundLaws(), false);
    const tables = [() => open().pairs([0, 1], null), () => open().patterns(null, 2), () => open().irregular()];
    const times = tables.map((table) => Math.min(...Array.from({ length: SAMPLES }, () => cpuMs(table))));
    rows.push([file, ...[stock.shelves.length, sets.length, ...times].map((figure) => figure.toFixed(0))]);
  }
  return [
    {
      title: "Correspondences",
      header: ["Data", "Languages", "Sets", "Matrix", "Patterns", "Irregular sets"],
      rows,
      note: `CPU ms to make each table anew from the aligned gold sets, as after an edit; the least of ${SAMPLES}.`,
    },
  ];
};
