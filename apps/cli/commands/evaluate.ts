import { Command } from "commander";

export const evaluateCommand = new Command("evaluate")
  .description("score proposed cognate sets against gold ones, in percent")
  .argument("<gold>", "a table with the columns ID and COGID")
  .argument("<proposed>", "a table with the same IDs")
  .option("--json", "print one JSON object")
  .option("--across-concepts", "compare whole sets even if the gold has a CONCEPT column")
  .action(async (gold: string, proposed: string, options: { json?: true; acrossConcepts?: true }) => {
    const { evaluateFiles } = await import("@etymon/server/files/evaluate-files");
    const scores = await evaluateFiles(gold, proposed, options.acrossConcepts ?? false, console.error);
    const percent = (share: number) => Math.round(share * 1e4) / 100;
    if (options.json) {
      const percents = Object.entries(scores).map(([name, share]) => [name, percent(share)]);
      return console.log(JSON.stringify(Object.fromEntries(percents)));
    }
    const line = (label: string, cells: string[]) => label.padEnd(28) + cells.map((cell) => cell.padStart(10)).join("");
    const row = (label: string, ...shares: number[]) =>
      line(
        label,
        shares.map((share) => percent(share).toFixed(2)),
      );
    const lines = [
      row("Found sets", scores.found),
      row("Fully found sets", scores.fullyFound),
      row("Purity", scores.purity),
      "",
      line("", ["Precision", "Recall", "F"]),
      row("Pairwise", scores.pairPrecision, scores.pairRecall, scores.pairF),
      row("MUC", scores.mucPrecision, scores.mucRecall, scores.mucF),
      row("B-cubed", scores.bCubedPrecision, scores.bCubedRecall, scores.bCubedF),
      row(
        "B-cubed without singletons",
        scores.bCubedPrecisionWithoutSingletons,
        scores.bCubedRecallWithoutSingletons,
        scores.bCubedFWithoutSingletons,
      ),
    ];
    const { morphemeBCubedPrecision = 0, morphemeBCubedRecall = 0, morphemeBCubedF } = scores;
    if (morphemeBCubedF !== undefined)
      lines.push(row("B-cubed of morphemes", morphemeBCubedPrecision, morphemeBCubedRecall, morphemeBCubedF));
    console.log(lines.join("\n"));
  });
