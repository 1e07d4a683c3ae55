// `npm run trials [-- <level>...]`: measures Space Escape's medal times and records its gold ghosts.

import { runnerImport } from "vite";

const { module } = await runnerImport("./tools/measure-trials.ts");
process.exitCode = module.measureTrials(process.argv.slice(2)) ? 0 : 1;
