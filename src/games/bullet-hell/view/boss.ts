import type { Colour } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Fight } from "../model/boss-fight";
import { BOSSES, type BossName, standingBoss } from "../model/bosses";
import type { Run } from "../model/run";
import type { Gunner } from "../model/scripts";
import { DRAW_BOSS } from "./boss-parts";

/** A boss is hit many times a second, so its flash is faint. */
const HIT_GLOW = 0.14;
/** From a boss's centre, and clear of every face: one more shows after each attack. */
const CRACKS: readonly Vector[] = [
  { x: 27, y: -22 },
  { x: -30, y: 12 },
  { x: -17, y: -29 },
  { x: 29, y: 13 },
  { x: 6, y: -31 },
];
const SIGIL_COLOURS: Readonly<Record<BossName, Colour>> = {
  orrery: "amberDark",
  medusa: "violet",
  professor: "steelLight",
};

/** The arena's edge, and a dial that turns behind the boss while it fights. */
export function drawArena(painter: Painter, { boss, phase }: Fight, { time, lag }: RenderContext): void {
  painter.border(0, 0, STAGE_WIDTH, STAGE_HEIGHT, "cyanDark", 0.5);
  if (phase !== "warning" && phase !== "attack") return;

  const { x, y } = drawnAt(boss, lag);
  const alpha = phase === "warning" ? 0.55 * pulse(time, 9) : 0.28;
  painter.sprite("bullet-hell/sigil", x, y, {
    rotation: time * 0.2,
    colour: SIGIL_COLOURS[boss.name],
    alpha,
  });
}

export function drawBoss(painter: Painter, run: Run, { time, lag, flashes }: RenderContext): void {
  const isDying = run.fight?.phase === "fall";
  const damage = run.fight?.index ?? 0;

  for (const boss of standingBoss(run)) {
    const at = drawnAt(boss, lag);
    const x = Math.round(at.x + (isDying ? Math.sin(time * 70) * 2 : 0));
    const y = Math.round(at.y);
    const anger = Number(isDying || boss.chargeTimer > 0);

    drawChargeRings(painter, boss, boss.shape.reach, time);
    DRAW_BOSS[boss.name](painter, { x, y, time, watching: run.ship, anger, damage });
    for (const [frame, crack] of CRACKS.slice(0, damage).entries())
      painter.sprite("bullet-hell/cracks", x + crack.x, y + crack.y, { frame });
    if (flashes && boss.flashTimer > 0)
      painter.sprite(BOSSES[boss.name].sheet, x, y, { colour: "white", alpha: HIT_GLOW });
  }
}

/** Rings that fall inward to `reach` while a boss or a fort charges. */
export function drawChargeRings(painter: Painter, gunner: Gunner, reach: number, time: number): void {
  if (gunner.chargeTimer === 0) return;
  for (const start of [0, 0.5]) {
    const progress = (time * 2 + start) % 1;
    painter.ring(gunner, reach + 60 * (1 - progress), "pinkLight", 0.5 * progress);
  }
}
