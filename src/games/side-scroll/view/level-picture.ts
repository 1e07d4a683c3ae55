import type { Painter } from "#engine/render/painter";
import { drawVignette } from "#engine/render/scenery/vignette";
import type { Level, Thing } from "../model/level";

const BOSS_SHEETS = {
  hopper: "side-scroll/hopper",
  ram: "side-scroll/ram",
  kraken: "side-scroll/kraken",
  warden: "side-scroll/warden",
} as const;

/** A level in small: its horizon, and its boss, its largest landmark or its way out. */
export function drawLevelPicture(
  painter: Painter,
  { theme, arena, exit, stretches }: Level,
  time: number,
  isShadow: boolean,
): void {
  const { width, height } = painter;
  drawVignette(painter, theme, time * 30);

  const style = { frame: time * 3, scaleX: arena ? -1 : 1, colour: isShadow ? "black" : undefined } as const;
  const wayOut = exit.look === "egg" ? "serpent/egg" : "serpent/portal";
  const landmark = arena ? undefined : largestLandmark(painter, stretches.flat());
  if (landmark) {
    const tall = painter.sizeOf(landmark).height;
    const scale = 1 / Math.ceil(tall / height);
    painter.sprite(landmark, width - 48, height - (tall * scale) / 2, {
      ...style,
      scaleX: scale,
      scaleY: scale,
    });
  } else painter.sprite(arena ? BOSS_SHEETS[arena.boss] : wayOut, width - 40, height / 2 + 4, style);
  if (!isShadow) painter.sprite("astronaut/run", 18, height - 16, { frame: time * 12 });
}

function largestLandmark(painter: Painter, things: readonly Thing[]): string | undefined {
  const areaOf = (sheet: string): number => painter.sizeOf(sheet).width * painter.sizeOf(sheet).height;
  const sheets = things.filter(({ name }) => name === "landmark").map(({ text }) => `landmarks/${text}`);
  return sheets.sort((a, b) => areaOf(b) - areaOf(a))[0];
}
