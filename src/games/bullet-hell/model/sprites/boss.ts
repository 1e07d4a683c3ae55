import type { Sprite } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { angleTo, pointAlong, polar, sin } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { type Boss, type BossName, PROFESSOR_EYES, standingBoss } from "../bosses";
import type { Run } from "../run";

/** What a boss's parts need to know to strike a pose. */
interface Pose extends Vector {
  readonly time: number;
  /** The point that its eyes follow. */
  readonly watching: Vector;
  /** The frame of its face: 1 while it charges an attack or dies, else 0. */
  readonly anger: number;
  /** How many of its attacks are over. It looks more damaged after each. */
  readonly damage: number;
}

type Add = (sheet: string, x: number, y: number, style?: Partial<Sprite>) => void;

/** From a boss's centre, and clear of every face: one more shows after each attack. */
const CRACKS: readonly Vector[] = [
  { x: 27, y: -22 },
  { x: -30, y: 12 },
  { x: -17, y: -29 },
  { x: 29, y: 13 },
  { x: 6, y: -31 },
];
const HAT_LOST = 5;
const PLANETS = [
  { sheet: "bullet-hell/orrery-moon", orbit: 57, speed: 0.9 },
  { sheet: "bullet-hell/orrery-mars", orbit: 61, speed: -0.55 },
  { sheet: "bullet-hell/orrery-giant", orbit: 65, speed: 0.3 },
] as const;

const BELLS = ["bullet-hell/medusa", "bullet-hell/medusa-wide", "bullet-hell/medusa-narrow"] as const;

/** Each boss, assembled from its parts, back to front. */
const PARTS: Readonly<Record<BossName, (add: Add, pose: Pose) => void>> = {
  orrery(add: Add, pose: Pose): void {
    const { x, y, time, anger } = pose;
    for (const planet of planetsOf(pose)) add(planet.sheet, planet.x, planet.y);
    add("bullet-hell/orrery-dial", x, y, { frame: time * 6 });
    add("bullet-hell/orrery", x, y, { frame: time * (anger ? 20 : 8) });
    add("bullet-hell/orrery-face", x, y, { frame: anger });
    if (!anger)
      for (const side of [-9.5, 9.5])
        addPupil(add, "bullet-hell/orrery-pupil", pose, { x: side, y: -3.5 }, { x: 2, y: 0 });
  },

  medusa(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    add("bullet-hell/medusa-arms", x, y + 55, { frame: time * 8, alpha: 0.7 });
    add("bullet-hell/medusa-skirt", x, y + 22, { frame: time * 8 });
    add(BELLS[Math.floor(time * 4) % BELLS.length] as string, x, y);
    addHat(add, "bullet-hell/medusa-crown", { x, y: y - 44 }, damage);
    add("bullet-hell/medusa-eye", x, y - 6, { frame: anger });
    addPupil(add, "bullet-hell/medusa-iris", pose, { x: 0, y: -5 }, { x: 7, y: 2 });
  },

  professor(add: Add, pose: Pose): void {
    const { x, y, time, anger, damage } = pose;
    add("bullet-hell/professor-hair", x, y - 14, { frame: time * 4 });
    add("bullet-hell/professor", x, y);
    for (const eye of PROFESSOR_EYES)
      addPupil(add, "bullet-hell/professor-pupil", pose, eye, { x: 5.5, y: 3.5 });
    add("bullet-hell/professor-spectacles", x, y - 6);
    add("bullet-hell/professor-whiskers", x, y + 45, { frame: anger });
    addHat(add, "bullet-hell/professor-board", { x, y: y - 50 }, damage);
    add("bullet-hell/professor-brows", x, y - 22 + Math.round(sin(time * 2) * 0.7), {
      frame: anger,
    });
  },
};

export function bossSprites(run: Run): Sprite[] {
  const sprites: Sprite[] = [];

  for (const boss of standingBoss(run)) {
    const pose = poseOf(run, boss);
    const add: Add = (sheet: string, x: number, y: number, style?: Partial<Sprite>): void =>
      void sprites.push({ sheet, layer: "enemies", x, y, ...style });

    PARTS[boss.name](add, pose);
    for (const [frame, { x, y }] of CRACKS.slice(0, pose.damage).entries())
      add("bullet-hell/cracks", pose.x + x, pose.y + y, { frame });
  }
  return sprites;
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
  };
}

/** The Orrery loses one for every two attacks. */
export function planetsOf(pose: Pose): (Vector & { sheet: string; orbit: number })[] {
  return PLANETS.slice(pose.damage / 2).map(({ sheet, orbit, speed }) => ({
    ...pointAlong(pose, pose.time * speed + orbit, orbit),
    sheet,
    orbit,
  }));
}

/** The hat slips further with each attack, and is gone for the last. */
function addHat(add: Add, sheet: string, { x, y }: Vector, damage: number): void {
  if (damage < HAT_LOST) add(sheet, x + 2.5 * damage, y + damage / 2, { rotation: 0.07 * damage });
}

/** `travel` is how far the pupil can move from the middle of its eye. */
function addPupil(add: Add, sheet: string, pose: Pose, eye: Vector, travel: Vector): void {
  const x = pose.x + eye.x;
  const y = pose.y + eye.y;
  const gaze = polar(angleTo({ x, y }, pose.watching), 1);
  add(sheet, x + gaze.x * travel.x, y + gaze.y * travel.y, { frame: pose.anger });
}
