// The card between two waves: the medals of the last, and the route to the end.

import { seconds } from "#engine/model/units";
import { fromMiddle } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import { INTERMISSION_TICKS, isLastWave, placeOf } from "../model/campaign";
import { MIDDLE } from "../model/field";
import { type Medal, TICKS_PER_MEDAL } from "../model/medals";
import type { Invaders } from "../model/state";
import { SCENERY } from "./worlds";

/** In pixels. */
const CARD = { top: 62, width: 348, height: 156, shortHeight: 98 } as const;
const MEDAL_PITCH = 104;
const ROUTE = { y: CARD.top + 120, width: 312, widestPitch: 22 } as const;
const FADE_TICKS: number = seconds(0.2);
/** A medal that was won lands with a ring, which spreads for this long. */
const LANDING_TICKS: number = seconds(0.3);

export function drawWaveSummary(
  painter: Painter,
  game: Invaders,
  ticksLeft: number,
  { time }: RenderContext,
): void {
  const age = INTERMISSION_TICKS - ticksLeft;
  const alpha = Math.min(1, age / FADE_TICKS, ticksLeft / FADE_TICKS);
  if (alpha <= 0) return;

  const isLast = isLastWave(game);
  const colour = isLast ? "amber" : "green";
  const title = isLast ? "The invasion is broken" : `Wave ${game.waveNumber} cleared`;

  const { hasEnding } = game.rules;
  painter.panel(
    MIDDLE - CARD.width / 2,
    CARD.top,
    CARD.width,
    hasEnding ? CARD.height : CARD.shortHeight,
    colour,
    alpha,
  );
  painter.text(title, MIDDLE, CARD.top + 11, { align: "centre", scale: 2, colour, alpha });
  for (const [place, medal] of game.medals.entries()) {
    const x = MIDDLE + fromMiddle(place, game.medals.length) * MEDAL_PITCH;
    drawMedal(painter, medal, x, age - (place + 1) * TICKS_PER_MEDAL, alpha);
  }
  if (!hasEnding) return;

  painter.rect(MIDDLE - ROUTE.width / 2, CARD.top + 97, ROUTE.width, 1, "spaceLight", alpha);
  drawRoute(painter, game, time, alpha);
  painter.text(nextWaveText(game), MIDDLE, CARD.top + 139, { align: "centre", colour: "steelLight", alpha });
}

/** `age` is the ticks since it was judged, and negative until then. */
function drawMedal(painter: Painter, medal: Medal, x: number, age: number, alpha: number): void {
  const y = CARD.top + 46;
  const isShown = medal.isWon && age >= 0;

  painter.sprite("invaders/medal", x, y, { frame: isShown ? 0 : 1, alpha });
  painter.text(medal.name, x, y + 14, { align: "centre", colour: isShown ? "amberLight" : "steel", alpha });
  if (age < 0) return;

  painter.text(medal.result, x, y + 25, { align: "centre", alpha });
  const prize = medal.points > 0 ? `+${medal.points}` : "";
  painter.text(isShown ? prize : medal.goal, x, y + 35, {
    align: "centre",
    colour: isShown ? "amber" : "steel",
    alpha,
  });
  if (isShown && age < LANDING_TICKS)
    painter.ring({ x, y }, 8 + age, "amberLight", 1 - age / LANDING_TICKS, 2);
}

/** Each wave is a world on a line, which is lit as far as the cannon has come. */
function drawRoute(painter: Painter, game: Invaders, time: number, alpha: number): void {
  const { waves } = game;
  const { index: reached } = placeOf(game);
  const pitch = Math.min(ROUTE.widestPitch, ROUTE.width / waves.length);
  const xOf = (index: number): number => MIDDLE + fromMiddle(index, waves.length) * pitch;

  painter.rect(xOf(0), ROUTE.y, pitch * (waves.length - 1), 1, "spaceLight", alpha);
  painter.rect(xOf(0), ROUTE.y, pitch * reached, 1, "green", alpha);
  for (const [index, [, { world, mothership }]] of waves.entries()) {
    const light = index <= reached ? 1 : index === reached + 1 ? pulse(time, 10) : 0.35;
    painter.sprite(SCENERY[world].badge, xOf(index), ROUTE.y, { alpha: alpha * light });
    if (mothership && index > reached)
      painter.sprite("invaders/route-mothership", xOf(index), ROUTE.y - 11, { alpha });
  }
  painter.sprite("invaders/life", xOf(reached), ROUTE.y - 12, { alpha });
}

function nextWaveText(game: Invaders): string {
  if (game.waveNumber === game.finalWave) return "The base is safe";

  const next = game.waves[placeOf(game).index + 1]?.[1];
  if (!next) return "But they are coming back, and faster";
  if (next.world !== game.wave.world) return `On to ${SCENERY[next.world].name}`;
  return next.title && `Next: ${next.title}`;
}
