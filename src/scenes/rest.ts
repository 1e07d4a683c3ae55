// What the menu can do without. `loadRest` brings it together with every game, so here the registry may be used.

import type { BaseScene } from "./base-scene";
import { Gameplay } from "./gameplay/gameplay";
import { Help } from "./help";
import { HighScore } from "./high-score";
import { Logbook } from "./logbook/logbook";
import { Options } from "./options/options";
import { Pause } from "./pause";
import { Ending } from "./result/ending";
import { Winner } from "./result/winner";

export { matchOf } from "#games/continue-run";
export { MyLevelsPage } from "./levels/my-levels-page";
export { requestOwnLevel } from "./page/own-level";
export { readPageLink } from "./page/page-link";

export const LATER_SCENES: readonly (new () => BaseScene)[] = [
  Options,
  Gameplay,
  Pause,
  Ending,
  HighScore,
  Help,
  Winner,
  Logbook,
];
