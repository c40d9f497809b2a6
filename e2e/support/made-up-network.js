// Preloaded into Etymon's processes, so that a test of sharing never learns or uses the machine's real address.
import { syncBuiltinESMExports } from "node:module";
import os from "node:os";

os.networkInterfaces = () => ({ wlan0: [{ family: "IPv4", address: "192.0.2.10", internal: false }] });
syncBuiltinESMExports();
