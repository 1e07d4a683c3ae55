import { easeOut } from "#engine/physics/easing";
import { clamp } from "#engine/physics/vector";
import { wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { CENTRE, FIELD } from "../model/field";
import { ladderRival, RIVALS } from "../model/ladder";
import type { Duel } from "../model/state";
import { CHARACTERS } from "./rivals";

/** In pixels. */
const BAND = { top: CENTRE.y - 40, height: 80 } as const;
const SLIDE = { ticks: 16, way: 40 } as const;

/** A rival's entrance, across the grid while the first round counts down. */
export function drawVersusCard(painter: Painter, duel: Duel, { time }: RenderContext): void {
  const rival = ladderRival(duel.setup);
  if (!rival || duel.phase !== "countdown" || duel.round > 1 || duel.set?.match) return;

  const { name, title, faces, lines } = CHARACTERS[rival];
  const { top, height } = BAND;
  const alpha = easeOut(clamp(duel.phaseAge / SLIDE.ticks, 0, 1));
  const left = FIELD.x + 120 + SLIDE.way * (1 - alpha);

  painter.rect(FIELD.x, top, FIELD.width, height, "black");
  painter.panel(FIELD.x, top, FIELD.width, height, "amber");
  painter.sprite(faces.calm, 2 * FIELD.x + 190 - left, CENTRE.y, { frame: time * 3, alpha });
  painter.text(`${RIVALS.indexOf(rival) + 1} of ${RIVALS.length}: ${title}`, left, top + 9, {
    colour: "steelLight",
    alpha,
  });
  painter.text(name, left, top + 21, { scale: 3, colour: "amber", alpha });
  for (const [row, line] of wrapText(lines.calm, 44).entries())
    painter.text(line, left, top + 51 + 11 * row, { alpha });
}
