// Loaded ahead of each of the launcher's children. The channel closes when the launcher stops the child and when the
// launcher dies, so both end it in the same way, on Windows too.
import { isMainThread } from "node:worker_threads";
import "./client-address";
import { GRACE_MS } from "./grace";

function end() {
  if (!process.emit("SIGTERM", "SIGTERM")) process.exit();
  setTimeout(() => process.exit(), GRACE_MS).unref();
}

if (isMainThread) {
  if (process.connected) process.once("disconnect", end).channel?.unref();
  else process.exit();
}
