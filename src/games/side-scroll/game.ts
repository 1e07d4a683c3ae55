import { sideScrollPilot } from "../../autopilot/side-scroll/pilot";
import { sideScrollFormat } from "../../levels/side-scroll/format";
import type { Seat } from "../../model/actions";
import type { Pilot } from "../../model/gameplay-model";
import { type Level, tileName } from "../../model/modes/side-scroll/level";
import { sideScrollMode } from "../../model/modes/side-scroll/mode";
import type { Run } from "../../model/modes/side-scroll/run";
import { TILE_SIZE } from "../../model/modes/side-scroll/tiles";
import type { GameSetup } from "../../model/setup";
import type { Game } from "../game";

export const sideScroll: Game<Run, Level> = {
  id: "side-scroll",
  mode: sideScrollMode,
  format: sideScrollFormat,

  autopilot: (_setup: GameSetup, _seat: Seat, reactionTicks?: number): Pilot<Run> =>
    sideScrollPilot(reactionTicks),

  whereStuck: ({ level, astronaut }: Run): string =>
    tileName(level.map, { x: astronaut.footingX, y: astronaut.footingY - TILE_SIZE / 2 }),
};
