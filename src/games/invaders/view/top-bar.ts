// The gauge along the roof: a mothership's health, or a bonus round's hits.

import { SHADES } from "#engine/art/palette";
import type { Painter } from "#engine/render/painter";
import { BONUS_GOAL, type BonusRound, FIREFLIES } from "../model/bonus-round";
import { MIDDLE } from "../model/field";
import { healthFraction } from "../model/mothership/damage";
import { MOTHERSHIPS } from "../model/mothership/designs";
import { shieldOf } from "../model/mothership/guards";
import { ARRIVAL_TICKS, isArriving, type Mothership } from "../model/mothership/mothership";
import type { Invaders } from "../model/state";

export const TOP_LINE = 5;

const TOP_BAR_WIDTH = 180;

const ADVICE: Readonly<Record<NonNullable<ReturnType<typeof shieldOf>>, string>> = {
  pods: "Hit the pods",
  brood: "Shoot her brood",
  shell: "Hit a bomb under it",
};

export function drawTopBar(painter: Painter, game: Invaders): void {
  const { mothership, bonus, bonusDue } = game;
  if (mothership?.hull) drawBossBar(painter, game, mothership);
  else if (bonus) drawBonusBar(painter, bonus);
  else if (bonusDue)
    painter.text("Bonus round next", MIDDLE, TOP_LINE, { align: "centre", colour: "amberLight" });
}

function drawBossBar(painter: Painter, game: Invaders, ship: Mothership): void {
  const { title, guard } = MOTHERSHIPS[ship.class];
  const shield = shieldOf(game, ship);
  const openAdvice = guard === "mirrors" ? "Fire between mirrors" : "Hit the eye";
  const advice = shield ? ADVICE[shield] : openAdvice;
  drawBar(
    painter,
    title,
    healthFraction(ship) * Math.min(1, ship.age / ARRIVAL_TICKS),
    shield ? "cyan" : "hostile",
    isArriving(ship) ? "" : advice,
  );
}

function drawBonusBar(painter: Painter, { hits }: BonusRound): void {
  drawBar(
    painter,
    "Bonus round",
    hits / FIREFLIES,
    hits >= BONUS_GOAL ? "green" : "amber",
    `${hits} of ${FIREFLIES}`,
  );
  painter.rect(MIDDLE + TOP_BAR_WIDTH * (BONUS_GOAL / FIREFLIES - 0.5), TOP_LINE - 1, 1, 9, "white");
}

function drawBar(
  painter: Painter,
  title: string,
  fraction: number,
  hue: keyof typeof SHADES,
  note: string,
): void {
  const left = MIDDLE - TOP_BAR_WIDTH / 2;
  painter.text(title, left - 8, TOP_LINE, { align: "right", colour: SHADES[hue][2] });
  painter.bar(left, TOP_LINE + 1, TOP_BAR_WIDTH, 5, fraction, SHADES[hue]);
  painter.text(note, left + TOP_BAR_WIDTH + 8, TOP_LINE, { colour: "steelLight" });
}
