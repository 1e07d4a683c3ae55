import type { Sprite } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { sin } from "#engine/physics/trig";
import { ENTRANCE_TICKS, FALL_TICKS } from "../boss-fight";
import { type Boss, type BossName, standingBoss } from "../bosses";
import type { Run } from "../run";
import { eidolon } from "./bosses/eidolon";
import { foundry } from "./bosses/foundry";
import { leviathan } from "./bosses/leviathan";
import { medusa } from "./bosses/medusa";
import { moth } from "./bosses/moth";
import { orrery } from "./bosses/orrery";
import { type Add, addCracks, type Figure, type Pose } from "./bosses/pose";
import { professor } from "./bosses/professor";

const FIGURES: Readonly<Record<BossName, Figure>> = {
  orrery,
  foundry,
  medusa,
  moth,
  professor,
  leviathan,
  eidolon,
};

const AT_REST: Pose = {
  x: 0,
  y: 0,
  time: 0,
  watching: { x: 0, y: 100 },
  anger: 0,
  damage: 0,
  facing: 1,
  arrival: 1,
  fall: 0,
};

export function bossSprites(run: Run): Sprite[] {
  return standingBoss(run).flatMap((boss) => partsOf(boss.name, poseOf(run, boss)));
}

/** A boss at rest and unharmed, round the origin. */
export function bossPortrait(name: BossName, time = 0): Sprite[] {
  return partsOf(name, { ...AT_REST, time });
}

/** On whole pixels and not between ticks, so that the parts keep their places against each other. */
export function poseOf({ fight, ship, tick }: Run, boss: Boss): Pose {
  const time = tick / TICKS_PER_SECOND;
  const isDying = fight?.phase === "fall";
  return {
    x: Math.round(boss.x + (isDying ? sin(time * 70) * 2 : 0)),
    y: Math.round(boss.y),
    time,
    watching: ship,
    anger: Number(isDying || boss.chargeTimer > 0),
    damage: fight?.index ?? 0,
    facing: boss.facing,
    arrival: 1 - boss.arrivalTimer / ENTRANCE_TICKS,
    fall: isDying ? 1 - fight.timer / FALL_TICKS : 0,
  };
}

function partsOf(name: BossName, pose: Pose): Sprite[] {
  const { assemble, cracks } = FIGURES[name];
  const sprites: Sprite[] = [];
  const add: Add = (sheet: string, x: number, y: number, style?: Partial<Sprite>): void =>
    void sprites.push({ sheet, layer: "enemies", x, y, ...style });

  assemble(add, pose);
  addCracks(add, pose, cracks);
  return sprites;
}
