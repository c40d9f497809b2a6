import type { ServeOptions } from "@etymon/server/launcher/serve";
import { Command } from "commander";

export const serveCommand = new Command("serve")
  .description("run the workbench: its database, a worker and the web server")
  .option("--no-worker", "leave the jobs to `etymon worker` processes (needs DATABASE_URL)")
  .action(async ({ worker }: { worker: boolean }) => {
    // The handlers stay, because under `npm start` one Ctrl-C arrives twice: from the terminal, and from npm.
    const stopRequested = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    });
    const { serve } = await import("@etymon/server/launcher/serve");
    await serve({ worker, onReady: announce }, stopRequested);
    process.exit();
  });

const announce: ServeOptions["onReady"] = ({ config, setupLink, healthy }) => {
  const lines = [
    `Etymon is running at ${config.url}`,
    setupLink && `Make the first account with this one-time link: ${setupLink}`,
    !healthy && "Imports and runs will wait until an `etymon worker` is up.",
    !config.databaseUrl && `Your data is in ${config.home}`,
    "Press Ctrl-C to stop.",
  ];
  console.log(`\n${lines.filter(Boolean).join("\n")}\n`);
};
