// `npm run pin [-- <game>...]`: pins the recordings again, after a change that was meant.

import { runnerImport } from "vite";

const { module } = await runnerImport("./tests/pins/repin.ts");
module.repin(process.argv.slice(2));
