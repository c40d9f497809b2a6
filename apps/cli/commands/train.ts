import { TRAINED_METHODS } from "@etymon/engine/pipeline/settings";
import type { TrainModelRequest } from "@etymon/server/files/train-model";
import { Command, Option } from "commander";
import { seedOption, vectorsOption } from "../options";

export const trainCommand = new Command("train")
  .description("fit a method's model to gold cognate sets")
  .argument("<file...>", "tables with a COGID column, one for each family")
  .requiredOption("--out <file>", "the JSON file to write")
  .addOption(new Option("--method <name>", "whose model to fit").choices(TRAINED_METHODS).makeOptionMandatory())
  .addOption(vectorsOption())
  .addOption(seedOption())
  .action(async (files: string[], options: Omit<TrainModelRequest, "files">) => {
    const { trainModel } = await import("@etymon/server/files/train-model");
    await trainModel({ files, ...options }, console.error);
    console.error(`Wrote the model to ${options.out}`);
  });
