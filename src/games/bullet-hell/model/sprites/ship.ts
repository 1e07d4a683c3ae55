import { blinkAlpha } from "#engine/model/hit-flash";
import type { Moving, Sprite } from "#engine/model/sprites";
import { isOffBeat } from "#engine/model/units";
import { atan2, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { satellitesOf } from "../player/satellites";
import { has, kindOf } from "../player/ship";
import { isRamming } from "../player/stats";
import { BOW_SHOCK } from "../player/weapons/weapons";
import { wingmenOf } from "../player/weapons/wingmen";
import type { Run } from "../run";

const FLICKER_TICKS = 4;
/** In radians a tick: a turn this sharp shows as a bank. */
const BANK = 0.03;
/** In pixels behind the ship's centre. */
const EXHAUST = 16;
const IDLE_THROTTLE = 0.3;
/** The ship flashes, until its timer is down to this, and its gun recoils until this fraction of the reload is left. */
const FLASH_UNTIL = 8;
const RECOIL_UNTIL = 0.4;
/** Whatever is about to end fades over this many ticks. */
const FADE_TICKS = 20;

export function addShip(sprites: Sprite[], run: Run): void {
  const { vx, vy, heading, turning, throttle, aim, gunTimer, safeTimer, knockTimer } = run.ship;

  const { sheet, turret, gun } = kindOf(run.ship);
  const drone = has(run.ship, "squadron") ? "bullet-hell/wingman-gold" : "bullet-hell/wingman";
  const alpha = blinkAlpha(safeTimer, 0.6);
  const rotation = heading + QUARTER_TURN;
  const part = (name: string, at: Vector, turn: number, frame: number, flash = false): Sprite => ({
    sheet: name,
    layer: "player",
    x: at.x,
    y: at.y,
    vx,
    vy,
    alpha,
    rotation: turn,
    frame,
    flash,
  });
  const exhaust = pointAlong(run.ship, heading, -EXHAUST);
  const flicker = Number(isOffBeat(run.tick, FLICKER_TICKS));
  const bank = Math.abs(turning) < BANK ? 0 : Math.sign(turning);

  sprites.push(
    ...fieldsOf(run),
    part("bullet-hell/flame", exhaust, rotation, flicker + (throttle > IDLE_THROTTLE ? 2 : 0)),
    part(sheet, run.ship, rotation, 1 + bank, knockTimer > FLASH_UNTIL),
    part(turret, run.ship, aim + QUARTER_TURN, Number(gunTimer > gun.reload * RECOIL_UNTIL)),
  );
  for (const wingman of wingmenOf(run)) sprites.push(part(drone, wingman, rotation, flicker));
  for (const moon of satellitesOf(run)) sprites.push(part("bullet-hell/satellite", moon, 0, 0));
}

/** What the ship's weapons have put in the world. It lies under all that can hurt. */
function fieldsOf({ ship, tick }: Run): Sprite[] {
  const { x, y, vx, vy, outpost, hole, wildfireTimer } = ship;
  const frame = tick / FLICKER_TICKS;
  const field = (sheet: string, at: Moving, ticksLeft: number, rotation = 0): Sprite => ({
    ...at,
    sheet,
    layer: "playerShots",
    frame,
    rotation,
    alpha: Math.min(1, ticksLeft / FADE_TICKS),
  });
  const fields: Sprite[] = [];

  if (outpost) fields.push(field("bullet-hell/outpost", { x: outpost.x, y: outpost.y }, outpost.timer));
  if (hole) fields.push(field("bullet-hell/black-hole", { x: hole.x, y: hole.y }, hole.timer));
  if (wildfireTimer > 0) fields.push(field("bullet-hell/wildfire", { x, y, vx, vy }, wildfireTimer));
  if (isRamming(ship)) {
    const course = atan2(vy, vx);
    fields.push(
      field(
        "bullet-hell/bow-shock",
        { ...pointAlong(ship, course, BOW_SHOCK.ahead), vx, vy },
        FADE_TICKS,
        course,
      ),
    );
  }
  return fields;
}
