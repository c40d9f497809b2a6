export { runUnit as default } from "@etymon/server/files/threads/run-unit";
