import { nearestTo } from "#engine/model/least-by";
import { clamp, distance } from "#engine/physics/vector";
import { GLYPH_ADVANCE, LINE_HEIGHT, wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Run } from "../model/run";

// In pixels.
const READING_DISTANCE = 168;
const FADE_DISTANCE = 20;
/** The words stand clear of a jump from beside the sign. */
const LIFT = 84;
/** Standing this far above a sign, the astronaut is among ledges that its words would hide. */
const CLIMBED = 40;
const PADDING = 6;
const UNDER_HUD = 48;
const COLUMNS = 34;

/** The nearest sign's words, with the player's own keys for its {controls}. */
export function drawSignText(
  painter: Painter,
  { actors, astronaut, options }: Run,
  context: RenderContext,
): void {
  // Whoever has a best time to race has read them.
  if (options.bestTicks) return;

  const sign = nearestTo(
    astronaut,
    actors.filter(({ thing }) => thing.name === "sign"),
  );
  if (!sign || distance(sign, astronaut) > READING_DISTANCE) return;
  if (sign.y - astronaut.footingY > CLIMBED) return;

  const alpha = Math.min(1, (READING_DISTANCE - distance(sign, astronaut)) / FADE_DISTANCE);
  const lines = wrapText(withBindings(sign.thing.text, context.bindingOf), COLUMNS);
  const width = Math.max(0, ...lines.map((line) => line.length)) * GLYPH_ADVANCE + 2 * PADDING;
  const height = lines.length * LINE_HEIGHT + 2 * PADDING - 3;

  const { camera } = context;
  const left = Math.round(
    clamp(sign.x - width / 2, camera.x + PADDING, camera.x + painter.width - width - PADDING),
  );
  const top = Math.max(camera.y + UNDER_HUD, sign.y - LIFT - height);
  for (let y = top + height + 2; y < sign.y - 26; y += 4) painter.rect(sign.x, y, 1, 1, "cyan", 0.6 * alpha);
  painter.panel(left, top, width, height, "cyanDark", alpha);

  for (const [row, line] of lines.entries()) {
    let x = left + PADDING;
    for (const piece of line.split(/(\[[^\]]*\]?)/)) {
      const colour = piece.startsWith("[") ? "amber" : "white";
      painter.text(piece, x, top + PADDING + row * LINE_HEIGHT, { colour, alpha });
      x += piece.length * GLYPH_ADVANCE;
    }
  }
}

export function withBindings(text: string, bindingOf: RenderContext["bindingOf"]): string {
  return text.replace(/\{(\w+)\}/g, (_, control: string) => `[${bindingOf(control.toLowerCase())}]`);
}
