// npm runs this to pack Etymon, and to install it from a git URL. It also runs after `npm ci` in a checkout, where
// building is left to `npm start` and `npm run build`.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

const {
  npm_command: command,
  npm_config_cache: cache,
  npm_config_local_prefix: project = ".",
  npm_config_global_prefix: prefix = "",
} = process.env;
const isGlobal = process.env.npm_config_global === "true" || process.env.npm_config_location === "global";
const isOwnInstall = !isGlobal && realpathSync(project) === realpathSync(".");

// To prepare a git URL, npm runs a second `npm install` in a clone in its cache. That one inherits --global, and so puts
// a link to the clone where Etymon is about to be unpacked. The folder is put back here. Nothing was in it yet, because
// package.json bundles one dependency, and npm unpacks such a package before any that it depends on.
if (isGlobal && cache && existsSync(cache) && realpathSync(".").startsWith(realpathSync(cache) + sep)) {
  const target = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "etymon");
  if (lstatSync(target, { throwIfNoEntry: false })?.isSymbolicLink()) {
    unlinkSync(target);
    mkdirSync(target);
  }
}

if (command === "pack" || command === "publish" || !isOwnInstall) await (await import("./set-up.js")).setUp();
