import type { Colour } from "#engine/art/palette";
import { drawnAt } from "#engine/model/motion";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { pulse } from "#engine/render/highlights";
import type { Painter } from "#engine/render/painter";
import type { RenderContext } from "#engine/render/view";
import type { Fight } from "../model/boss-fight";
import { BOSSES, type BossName, standingBoss } from "../model/bosses";
import type { Run } from "../model/run";
import type { Gunner } from "../model/scripts";
import { bossSprites, poseOf } from "../model/sprites/boss";
import { planetsOf } from "../model/sprites/bosses/orrery";
import { drawArenaScenery } from "./arena-scenery";
import { drawProp } from "./props";

/** A boss is hit many times a second, so its flash is faint. */
const HIT_GLOW = 0.14;
const SIGIL_COLOURS: Readonly<Record<BossName, Colour>> = {
  orrery: "amberDark",
  medusa: "violet",
  professor: "steelLight",
  foundry: "rustLight",
  moth: "ocean6",
  leviathan: "sea",
  eidolon: "violetLight",
};

/** The arena's scenery and edge. While the boss fights, a dial turns behind it, and its props stand about. */
export function drawArena(
  painter: Painter,
  { boss, phase, props }: Fight,
  { time, lag }: RenderContext,
): void {
  drawArenaScenery(painter, boss.name, time);
  painter.border(0, 0, STAGE_WIDTH, STAGE_HEIGHT, "cyanDark", 0.5);
  if (phase !== "warning" && phase !== "attack") return;

  const { x, y } = drawnAt(boss, lag);
  const alpha = phase === "warning" ? 0.55 * pulse(time, 9) : 0.28;
  painter.sprite("bullet-hell/sigil", x, y, {
    rotation: time * 0.2,
    colour: SIGIL_COLOURS[boss.name],
    alpha,
  });
  for (const prop of props) drawProp(painter, prop, time);
}

/** Under the boss's own sprites: its charge, and the Orrery's orbits and arms. */
export function drawBossRigging(painter: Painter, run: Run, { time }: RenderContext): void {
  for (const boss of standingBoss(run)) {
    const pose = poseOf(run, boss);
    drawChargeRings(painter, boss, boss.shape.reach, time);

    for (const planet of boss.name === "orrery" ? planetsOf(pose) : []) {
      painter.ring(pose, planet.orbit, "amberDeep", 0.55);
      painter.line(pose, planet, "amberDark", 1, 2);
    }
  }
}

export function drawBossGlow(painter: Painter, run: Run, { flashes }: RenderContext): void {
  for (const boss of standingBoss(run)) {
    if (!flashes || boss.flashTimer === 0) continue;
    const body = bossSprites(run).find(({ sheet }) => sheet === BOSSES[boss.name].sheet);
    if (body) painter.sprite(body.sheet, body.x, body.y, { ...body, colour: "white", alpha: HIT_GLOW });
  }
}

/** Rings that fall inward to `reach` while a boss or a fort charges. */
export function drawChargeRings(painter: Painter, gunner: Gunner, reach: number, time: number): void {
  if (gunner.chargeTimer === 0) return;
  painter.light(gunner, "pink", 72, 0.45 * pulse(time, 12, 0.3));
  for (const start of [0, 0.5]) {
    const progress = (time * 2 + start) % 1;
    painter.ring(gunner, reach + 60 * (1 - progress), "pinkLight", 0.5 * progress);
  }
}
