// A boss attack in miniature. It is played for a few seconds and drawn as it then stands, so a new one needs no art.

import { levelsOf } from "#content/levels";
import type { Shades } from "#engine/art/palette";
import { SHADES } from "#engine/art/palette";
import { tilt } from "#engine/bot/bot-input";
import type { GameSetup } from "#engine/model/setup";
import { STAGE_WIDTH, seconds } from "#engine/model/units";
import { cos, pointAlong } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import { startGame } from "#games/game";
import { bulletHell } from "../game";
import type { Attack } from "../model/attack";
import { LASER_LENGTH, type Laser } from "../model/hostile-fire/lasers";
import type { Prop } from "../model/props";
import { drawBossPortrait } from "./boss-portrait";

const USUAL_MOMENT = 5;
/** An attack is played so many ticks at a time, or a page of them would stall. */
const TICKS_AT_ONCE = 10;
/** More bullets than this are drawn finer, or they would run together. */
const CROWD = 600;

/** By the word that starts the name of a bullet's sprite. */
const HUES: Readonly<Record<string, Shades>> = {
  rose: SHADES.hostile,
  amber: SHADES.amber,
  violet: ["violetDark", "violet", "violetLight"],
  green: SHADES.green,
  faint: SHADES.grey,
  waking: ["pinkDeep", "pinkDark", "pink"],
};

interface Still {
  readonly boss: Vector;
  readonly ship: Vector;
  readonly bullets: readonly (Vector & { readonly radius: number; readonly hue: Shades })[];
  readonly lasers: readonly Laser[];
  readonly props: readonly Prop[];
}

const stills: WeakMap<Attack, Still> = new WeakMap();
/** Those that are still being played, in the order in which they were asked for. */
const waiting: Map<Attack, Generator<void, Still>> = new Map();

export function drawAttack(painter: Painter, attack: Attack): void {
  const still = stills.get(attack);
  if (!still) {
    if (!waiting.has(attack)) waiting.set(attack, pose(attack));
    playFirstWaiting();
    drawUnknownAttack(painter, attack);
    return;
  }

  const { boss, ship, bullets, lasers, props } = still;
  const scale = painter.width / STAGE_WIDTH;
  const small = ({ x, y }: Vector): Vector => ({ x: x * scale, y: y * scale });
  const drawSmall = (sheet: string, { x, y }: Vector, size: number): void =>
    painter.sprite(sheet, x * scale, y * scale, { scaleX: size, scaleY: size });

  painter.fill("spaceDark");
  for (const laser of lasers)
    painter.line(
      small(laser),
      small(pointAlong(laser, laser.angle, LASER_LENGTH)),
      "pink",
      laser.warnTimer > 0 ? 0.5 : 1,
    );
  drawBossPortrait(painter, attack.boss, small(boss), { scale: 1 / 4 });
  for (const prop of props)
    if (prop.look !== "light") painter.ring(small(prop), prop.radius * scale, "steelLight");
  drawSmall("bullet-hell/ship", ship, 1 / 3);

  for (const { x, y, radius, hue } of bullets) {
    const size = Math.max(bullets.length > CROWD ? 1 : 2, Math.round(radius * 2 * scale));
    painter.rect(x * scale - size / 2, y * scale - size / 2, size, size, hue[1]);
  }
}

export function drawUnknownAttack(painter: Painter, { boss }: Attack): void {
  const { width, height } = painter;
  painter.fill("space");
  drawBossPortrait(painter, boss, { x: width / 2, y: height / 2 }, { scale: 0.4, colour: "black" });
}

function playFirstWaiting(): void {
  const [attack, posing] = waiting.entries().next().value as [Attack, Generator<void, Still>];
  const step = posing.next();
  if (!step.done) return;

  stills.set(attack, step.value);
  waiting.delete(attack);
}

function* pose(attack: Attack): Generator<void, Still> {
  const setup: GameSetup = {
    mode: bulletHell.id,
    difficulty: "classic",
    seed: "1",
    level: attack.id,
    options: { build: "bare" },
  };
  const model = startGame(bulletHell, setup, levelsOf(bulletHell), "person");
  model.step([{ type: "aid", aid: "invulnerable", on: true }]);
  while (model.state.fight?.phase !== "attack") model.step();
  // The ship flies a figure of eight, which gives the attacks that follow it something to show.
  for (let tick = 0; tick < seconds(attack.pictureAt ?? USUAL_MOMENT); tick++) {
    if (tick % TICKS_AT_ONCE === 0) yield;
    model.step([tilt(0, "move", { x: 0.7 * cos(tick / 70), y: 0.45 * cos(tick / 35 + 2) })]);
  }
  const { bullets, lasers, ship, fight } = model.state;

  return {
    boss: fight?.boss ?? attack.post,
    ship,
    lasers,
    props: fight?.props ?? [],
    bullets: Array.from({ length: bullets.count }, (_, row) => ({
      ...bullets.circleOf(row),
      hue: HUES[bullets.kindOf(row).sheet.split(/[/-]/).at(-2) ?? ""] ?? SHADES.steel,
    })),
  };
}
