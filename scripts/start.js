// `npm start [-- OPTION...]`: sets up, then becomes `etymon serve`.
import { setUp } from "./set-up.js";

// npm passes a signal to the shell that runs this script, and some shells die without passing it on.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, "SIGTERM"), 250).unref();

await setUp();
process.argv.splice(2, 0, "serve");
await import("../bin/etymon.js");
