import type { Painter } from "#engine/render/painter";
import { drawVignette } from "#engine/render/scenery/vignette";
import type { Level } from "../model/level";

const BOSS_SHEETS = {
  hopper: "side-scroll/hopper",
  ram: "side-scroll/ram",
  kraken: "side-scroll/kraken",
  warden: "side-scroll/warden",
} as const;

/** A level in small: its horizon, and its boss or its way out. */
export function drawLevelPicture(
  painter: Painter,
  { theme, arena, exit }: Level,
  time: number,
  isShadow: boolean,
): void {
  const { width, height } = painter;
  drawVignette(painter, theme, time * 30);

  const style = { frame: time * 3, scaleX: arena ? -1 : 1, colour: isShadow ? "black" : undefined } as const;
  const wayOut = exit.look === "egg" ? "serpent/egg" : "serpent/portal";
  painter.sprite(arena ? BOSS_SHEETS[arena.boss] : wayOut, width - 40, height / 2 + 4, style);
  if (!isShadow) painter.sprite("astronaut/run", 18, height - 16, { frame: time * 12 });
}
