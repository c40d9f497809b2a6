import type { ServeOptions } from "@etymon/server/launcher/serve";
import { Command } from "commander";

export const serveCommand = new Command("serve")
  .description("run the workbench: its database, a worker and the web server")
  .option("--share", "let other computers on the local network connect, without encryption")
  .option("--no-worker", "leave the jobs to `etymon worker` processes (needs DATABASE_URL)")
  .action(async ({ worker, share = false }: { worker: boolean; share?: boolean }) => {
    // The handlers stay, because under `npm start` one Ctrl-C arrives twice: from the terminal, and from npm.
    const stopRequested = new Promise((resolve) => {
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
    });
    const { serve } = await import("@etymon/server/launcher/serve");
    await serve({ worker, share, onReady: announce }, stopRequested);
    process.exit();
  });

const announce: ServeOptions["onReady"] = ({ config, setupLink, healthy, sharedUrls }) => {
  const lines = [
    `Etymon is running at ${config.url}`,
    ...(sharedUrls ? sharing(sharedUrls) : []),
    setupLink && `Make the first account with this one-time link: ${setupLink}`,
    !healthy && "Imports and runs will wait until an `etymon worker` is up.",
    !config.databaseUrl && `Your data is in ${config.home}`,
    "Press Ctrl-C to stop.",
  ];
  console.log(`\n${lines.filter(Boolean).join("\n")}\n`);
};

function sharing([first, ...others]: string[]) {
  return [
    first
      ? `Others on your network can open ${first}`
      : "This computer is on no network yet, so nobody else can connect.",
    others.length > 0 && `If that fails, they can try ${others.join(" or ")}`,
    "The connection is not encrypted: others on the network could read passwords and dictionaries.",
  ];
}
