// `npm run build [STEP...]`
import { setUp } from "./set-up.js";

await setUp(process.argv.slice(2));
