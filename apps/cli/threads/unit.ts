export { runUnit as default } from "@etymon/server/detection/threads/run-unit";
