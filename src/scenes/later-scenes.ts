// The scenes that the menu can do without. Their code loads once the first screen is up.

import type { BaseScene } from "./base-scene";
import { Gameplay } from "./gameplay/gameplay";
import { Help } from "./help";
import { HighScore } from "./high-score";
import { Logbook } from "./logbook/logbook";
import { Options } from "./options/options";
import { Pause } from "./pause";
import { Ending } from "./result/ending";
import { Winner } from "./result/winner";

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
