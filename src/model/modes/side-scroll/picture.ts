import { polar } from "../../../physics/trig";
import type { Picture, Sprite } from "../../picture";
import { astronautSprite } from "./astronaut/sprite";
import type { Boss } from "./bosses/boss";
import { createBoss, kindOfBoss, moveOf, weakSpotOf } from "./bosses/fight";
import { CLIMAX, shipFlight } from "./phases/leaving";
import type { Run } from "./run";
import { serpentSprites } from "./serpent/sprites";
import { kindOf } from "./things/cast";

/** The ship climbs at this angle, in radians. */
const CLIMB_ANGLE = -0.6;
/** Each segment's pixels across and up from the egg's foot, and its turn in radians. */
const HATCHLING_NECK: readonly (readonly [number, number, number])[] = [
  [14, 20, 2.4],
  [28, 36, 2],
  [36, 56, 1.7],
  [37, 77, 1.3],
  [28, 97, 0.7],
];

export function pictureOf(run: Run): Picture {
  const { camera, serpent, level } = run;
  if (run.phase === "card") return { camera, sprites: [], bullets: [] };

  const boss = run.boss ?? (level.arena && run.bossHealth !== 0 ? createBoss(level.arena) : null);
  const sprites = [
    ...run.actors.flatMap((actor) => kindOf(actor.thing).sprites(actor, run)),
    ...exitSprites(run),
    ...(boss ? bossSprites(boss, run) : []),
    astronautSprite(run),
    ...(serpent ? serpentSprites(serpent, run) : []),
  ];

  // Outside play only the astronaut and the serpent move, so nothing else is drawn between ticks.
  if (run.phase === "play") return { camera, sprites, bullets: [run.shots] };
  const still = sprites.map((sprite) => (sprite.layer === "player" ? sprite : { ...sprite, vx: 0, vy: 0 }));
  return { camera, sprites: still, bullets: [] };
}

function bossSprites(boss: Boss, run: Run): Sprite[] {
  const { sheet, trembles, marksGoal, guard } = moveOf(boss);
  const { vx, vy, arena } = boss;
  const isReeling = boss.move === "reel";
  const frame = Math.floor(run.tick / 8);
  const shiver = (trembles || isReeling) && run.tick % 4 < 2 ? 1 : 0;
  const marker = (name: string, x: number, y: number): Sprite => ({
    sheet: name,
    layer: "effects",
    x,
    y,
    frame,
  });

  return [
    {
      sheet,
      layer: "enemies",
      x: boss.x + shiver,
      y: boss.y - kindOfBoss(boss).middle,
      vx,
      vy,
      frame,
      scaleX: boss.facing,
      flash: isReeling && boss.clock < 3,
    },
    ...boss.runes.map(({ x, y }) => marker("side-scroll/rune", x, y)),
    ...(marksGoal ? [marker("side-scroll/mark", boss.to.x, arena.floor - 6)] : []),
    ...(guard === "open" ? [marker("side-scroll/stomp-here", boss.x, weakSpotOf(boss).y - 20)] : []),
  ];
}

/** Each exit stands on the bottom row of its sheet. */
function exitSprites(run: Run): Sprite[] {
  const { tick, phase, phaseClock } = run;
  const { x, y, look } = run.level.exit;
  const sinceClimax = phase === "won" ? CLIMAX : phase === "leaving" ? phaseClock - CLIMAX : null;
  if (look === "portal")
    return [{ sheet: "serpent/portal", layer: "pickups", x, y: y - 32, frame: tick / 5 }];

  if (look === "egg") {
    if (sinceClimax !== null && sinceClimax >= 0) return hatchling(x, y, sinceClimax);
    const shiver = sinceClimax !== null && tick % 4 < 2 ? 1 : 0;
    return [
      {
        sheet: "serpent/egg",
        layer: "pickups",
        x: x + shiver,
        y: y - 27,
        frame: tick / (sinceClimax === null ? 14 : 4),
      },
    ];
  }

  const flown = shipFlight(run);
  if (flown === 0) return [{ sheet: "serpent/spaceship", layer: "pickups", x, y: y - 29, frame: tick / 30 }];

  const rotation = CLIMB_ANGLE * Math.min(1, flown / 30);
  const climb = polar(CLIMB_ANGLE * 1.6, flown);
  const ship = { x: x + climb.x, y: y - 29 + climb.y };
  const tail = polar(rotation, -74);
  return [
    {
      sheet: "serpent/exhaust",
      layer: "effects",
      x: ship.x + tail.x,
      y: ship.y + tail.y + 2,
      rotation,
      frame: tick / 3,
    },
    { sheet: "serpent/spaceship-flying", layer: "effects", ...ship, rotation },
  ];
}

/** It rears out of its shell, and turns to look at who woke it. */
function hatchling(x: number, y: number, age: number): Sprite[] {
  const size = Math.min(1, 0.3 + age / 30);
  const part = (sheet: string, across: number, up: number, rotation: number): Sprite => ({
    sheet,
    layer: "pickups",
    x: x + across * size,
    y: y - up * size,
    frame: age / 9,
    rotation,
    scaleX: -size,
    scaleY: size,
  });

  return [
    ...HATCHLING_NECK.map(([across, up, rotation]) => part("serpent/segment", across, up, rotation)),
    part("serpent/head", -6, 104, -0.35),
  ];
}
