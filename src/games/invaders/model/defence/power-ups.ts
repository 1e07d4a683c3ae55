import type { Random } from "#engine/model/random";
import { perSecond, seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { type Body, disc, type Shape, touches } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import { FLOOR } from "../field";
import type { Alien } from "../fleet/aliens";
import type { Invaders } from "../state";
import { buildBunkers } from "./bunkers";
import { type Cannon, cannonBody, isWorking, nearestCannon, withinWalls } from "./cannon";
import { WEAPONS, type Weapon } from "./weapons";

export type PowerUp = Weapon | "shield" | "repair";

export const CAPSULE_SHEETS: Readonly<Record<PowerUp, string>> = {
  rapid: "invaders/capsule-rapid",
  spread: "invaders/capsule-spread",
  lance: "invaders/capsule-lance",
  seeker: "invaders/capsule-seeker",
  shield: "invaders/capsule-shield",
  repair: "invaders/capsule-repair",
};

export const WEAPON_TICKS: number = seconds(7);
export const CAPSULE_SPEED: number = perSecond(80);

const CAPSULE_SHAPE: Shape = disc(11);

export interface Capsule extends Vector {
  readonly kind: PowerUp;
}

export function capsuleBody({ x, y }: Capsule): Body {
  return { x, y, shape: CAPSULE_SHAPE };
}

export function handOutPowerUps(aliens: readonly Alien[], count: number, random: Random): void {
  for (let given = 0; given < count; given++) {
    random.pick(aliens.filter(({ carriesPowerUp }) => !carriesPowerUp)).carriesPowerUp = true;
  }
}

/** Without a `kind`, any that would do something. */
export function dropCapsule(game: Invaders, at: Vector, kind?: PowerUp): void {
  if (!game.rules.hasCapsules) return;

  const useful: PowerUp[] = [...WEAPONS];
  if (game.cannons.some(({ hasShield }) => !hasShield)) useful.push("shield");
  if (game.bunkers.some(({ strengths }) => strengths.includes(0))) useful.push("repair");

  game.report.capsules++;
  game.capsules.push({ kind: kind ?? game.random.pick(useful), x: withinWalls(at.x), y: at.y });
}

export function movePowerUps(game: Invaders): void {
  if (game.truce === 0 && game.intermission === null)
    for (const cannon of game.cannons) wearWeapon(game, cannon);

  game.capsules = game.capsules.filter((capsule) => {
    capsule.y += CAPSULE_SPEED;
    const cannon = nearestCannon(game, capsule.x);
    const isCaught = isWorking(cannon) && touches(capsuleBody(capsule), cannonBody(cannon));
    if (!isCaught && capsule.y < FLOOR) return true;

    if (isCaught) grant(game, cannon, capsule.kind);
    const detail = { text: capsule.kind, sheet: CAPSULE_SHEETS[capsule.kind] };
    emit(game, isCaught ? "capsule-caught" : "capsule-lost", capsule, detail);
    return false;
  });
}

function wearWeapon(game: Invaders, cannon: Cannon): void {
  if (cannon.weapon === null || game.gauge.isOverdrive || --cannon.weapon.ticks > 0) return;
  cannon.weapon = null;
  emit(game, "weapon-spent", cannonBody(cannon));
}

function grant(game: Invaders, cannon: Cannon, kind: PowerUp): void {
  if (kind === "shield") cannon.hasShield = true;
  else if (kind === "repair") game.bunkers = buildBunkers(game.rules, game.wave);
  else cannon.weapon = { kind, ticks: WEAPON_TICKS };
}
