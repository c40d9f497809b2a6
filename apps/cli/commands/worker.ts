import { Command } from "commander";

export const workerCommand = new Command("worker")
  .description("run imports, detections and exports for a team server (needs DATABASE_URL)")
  .action(async () => {
    const { work } = await import("@etymon/server/launcher/work");
    await work();
    console.log("The worker is running. Press Ctrl-C to stop.");
  });
