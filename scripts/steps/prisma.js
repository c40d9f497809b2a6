import { runNode, toolScript } from "../run.js";

/** @type {import("../step.js").Step} */
export const prisma = {
  name: "prisma",
  title: "Generating the database client",
  inputs: ["prisma/schema.prisma", "package-lock.json"],
  output: "packages/server/database/generated",
  run() {
    // `generate` never runs the schema engine, but downloads it unless it is told of a file to use.
    runNode([toolScript("prisma"), "generate", "--no-hints"], {
      PRISMA_SCHEMA_ENGINE_BINARY: process.execPath,
      CHECKPOINT_DISABLE: "1",
    });
  },
};
