import { expect, onTestFinished, test, vi } from "vitest";
import { temporaryFolder } from "../testing/temporary-postgres";
import { lockHome } from "./lock-home";

test.skipIf(process.platform === "win32")(
  "on macOS a scheduled command sees the lock, though its temporary folder is not the terminal's",
  async () => {
    const home = temporaryFolder();
    onTestFinished(home.remove);
    vi.spyOn(process, "platform", "get").mockReturnValue("darwin");
    await lockHome(home.path, "http://first");
    vi.stubEnv("TMPDIR", home.path);
    await expect(lockHome(home.path, "http://second")).rejects.toThrow("Open http://first");
  },
);
