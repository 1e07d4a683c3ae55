import type Phaser from "phaser";
import { STAGE_HEIGHT, STAGE_WIDTH } from "../model/units";

/** How Phaser's Scale Manager fits the stage to the page. */
export const SCALE: Phaser.Types.Core.ScaleConfig = {
  width: STAGE_WIDTH,
  height: STAGE_HEIGHT,
  expandParent: false,
  resizeInterval: Infinity,
};
