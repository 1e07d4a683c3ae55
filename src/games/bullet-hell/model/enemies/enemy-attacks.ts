import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import { angleTo, degrees, HALF_TURN, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import { fromMiddle, type Vector } from "#engine/physics/vector";
import type { BulletStyle } from "../bullet-styles";
import { isInView } from "../camera";
import { layMine } from "../hazards/mines";
import { fireFan, fireRing, fireShot, type Shot } from "../hostile-fire/volleys";
import { hurtShip } from "../player/damage";
import type { Run } from "../run";
import { nearestFreeSpot } from "../sector/space";
import { createEnemy, type Enemy } from "./enemy";
import type { EnemyName } from "./enemy-kinds";
import { bulletHasteOf } from "./pace";

const RAM_TICKS: number = seconds(0.75);
const MOST_MITES = 6;
/** In pixels from the ship: near enough to show on the screen, above or below. */
const BLINK_RANGE = 125;
/** A trawler's net: so many knots, so many pixels apart. */
const NET = { knots: 11, mesh: 8 } as const;
/** In pixels: a sapper lays no mine this near the ship or another mine. */
const MINE_ROOM = 48;
/** In pixels: what a mortar's shell hits as it lands. */
export const SHELL_RADIUS = 24;
/** A glazier's cage: its radius in pixels, its door, and how long it hangs before it closes. */
const CAGE = { radius: 74, door: degrees(100), ticks: seconds(0.9) } as const;
const HAUL_TICKS: number = seconds(1.6);

/** What each enemy does when its wind-up ends. */
export const ENEMY_ATTACKS: Readonly<Record<EnemyName, (run: Run, enemy: Enemy) => void>> = {
  dart(run: Run, enemy: Enemy): void {
    fireShot(run, openFire(run, enemy, "rose-orb", 135));
  },

  trident(run: Run, enemy: Enemy): void {
    const shot = openFire(run, enemy, "amber-rice", 125);
    for (const fraction of [1, 0.86])
      fireFan(run, { ...shot, speed: shot.speed * fraction, count: 3, step: degrees(20) });
  },

  weaver(run: Run, enemy: Enemy): void {
    const fan = { ...openFire(run, enemy, "violet-rice", 100), count: 5, step: degrees(19) };
    for (const side of [1, 0, -1]) fireFan(run, { ...fan, sway: side * degrees(32) });
  },

  /** It fires from the spot it leaves, so the ship has two places to watch. */
  blinker(run: Run, enemy: Enemy): void {
    fireRing(run, { ...openFire(run, enemy, "violet-star", 85), count: 8 });
    emit(run, "enemy-blink", enemy);
    if (enemy.destination) run.space.enemies.move(enemy, enemy.destination);
    emit(run, "enemy-blink", enemy);
  },

  rammer(run: Run, enemy: Enemy): void {
    enemy.phase = "ram";
    enemy.timer = RAM_TICKS;
    emit(run, "enemy-ram", enemy);
  },

  sniper(run: Run, enemy: Enemy): void {
    fireShot(run, { ...openFire(run, enemy, "chalk-needle", 440), angle: enemy.rotation });
  },

  urchin(run: Run, enemy: Enemy): void {
    const ring = { ...openFire(run, enemy, "rose-pellet", 75), count: 12 };
    for (const side of [1, -1]) fireRing(run, { ...ring, bend: side * degrees(55) });
  },

  carrier(run: Run, enemy: Enemy): void {
    fireShot(run, openFire(run, enemy, "violet-moon", 70));
    if (run.space.enemies.around(enemy).filter(({ isLaunched }) => isLaunched).length >= MOST_MITES) return;

    for (const side of [1, -1]) {
      const bay = pointAlong(enemy, enemy.rotation + side * QUARTER_TURN, enemy.shape.reach);
      run.space.enemies.add(createEnemy("mite", bay, ++run.lastId, run.random, true));
      emit(run, "enemy-launch", bay);
    }
  },

  mite(run: Run, enemy: Enemy): void {
    fireShot(run, openFire(run, enemy, "rose-pellet", 105));
  },

  trawler(run: Run, enemy: Enemy): void {
    const shot = openFire(run, enemy, "green-pellet", 80);
    for (let knot = 0; knot < NET.knots; knot++) {
      const from = pointAlong(enemy, shot.angle + QUARTER_TURN, fromMiddle(knot, NET.knots) * NET.mesh);
      fireShot(run, { ...shot, from });
    }
  },

  /** Its shots keep the ship moving, and its mines take away the room to. */
  sapper(run: Run, enemy: Enemy): void {
    fireShot(run, openFire(run, enemy, "amber-orb", 110));
    const room = { x: enemy.x, y: enemy.y, radius: MINE_ROOM };
    if (isWithin(run.ship, enemy, MINE_ROOM) || run.space.mines.near(room).length > 0) return;

    layMine(run.space, enemy);
    emit(run, "mine-laid", enemy);
  },

  /** Its shell flies over rock, so it flushes the ship out of cover. */
  mortar(run: Run, { destination }: Enemy): void {
    if (!destination) return;
    emit(run, "shell-landed", destination, { amount: SHELL_RADIUS });
    fireRing(run, {
      look: "amber-pellet",
      from: destination,
      angle: 0,
      speed: 70 * bulletHasteOf(run),
      count: 8,
    });
    if (isWithin(run.ship, destination, SHELL_RADIUS)) hurtShip(run, destination);
  },

  stalker(run: Run, enemy: Enemy): void {
    const shot = openFire(run, enemy, "rose-needle", 150);
    for (const count of [2, 3])
      fireFan(run, { ...shot, speed: (shot.speed * 2) / count, count, step: degrees(14) });
  },

  /** A cage of needles forms round the ship, with its door on the far side, and then closes. */
  glazier(run: Run, enemy: Enemy): void {
    const { look, angle, speed } = openFire(run, enemy, "chalk-needle", 85);
    const from = { x: run.ship.x, y: run.ship.y };
    const closing = { speed: 1, toSpeed: speed, delay: CAGE.ticks, offset: -CAGE.radius };
    fireRing(run, { ...closing, look, from, angle: angle + HALF_TURN, count: 18, gap: CAGE.door });
  },

  /** It hauls the ship towards its own slow shots. */
  tug(run: Run, enemy: Enemy): void {
    fireFan(run, { ...openFire(run, enemy, "violet-orb", 60), count: 3, step: degrees(22) });
    enemy.phase = "haul";
    enemy.timer = HAUL_TICKS;
    emit(run, "enemy-haul", enemy);
  },

  mill: fireSidearm,
  forge: fireSidearm,
  prism: fireSidearm,
};

/** Beside its pattern, a fort has one gun that aims. */
function fireSidearm(run: Run, fort: Enemy): void {
  fireFan(run, { ...openFire(run, fort, "rose-orb", 115), count: 3, step: degrees(7) });
}

/** As a wind-up begins: the spot that the attack will reach, for those that show one. */
export function markDestination(run: Run, enemy: Enemy): Vector | null {
  if (enemy.kind === "blinker") return blinkDestination(run, enemy);
  if (enemy.kind !== "mortar") return null;

  emit(run, "shell-lobbed", enemy);
  return { x: run.ship.x, y: run.ship.y };
}

/** A spot across the ship from where the blinker is now, or none if that is off the screen. */
function blinkDestination(run: Run, enemy: Enemy): Vector | null {
  const bearing = angleTo(run.ship, enemy) + enemy.circling * run.random.between(degrees(70), degrees(150));
  const wanted = { ...pointAlong(run.ship, bearing, BLINK_RANGE), radius: enemy.shape.reach };
  const spot = nearestFreeSpot(run.space, wanted);
  return isInView(run, spot) ? spot : null;
}

/** Sounds the gun, and returns a shot at the ship. `speed` is Classic's. */
function openFire(run: Run, enemy: Enemy, look: BulletStyle, speed: number): Shot {
  const angle = angleTo(enemy, run.ship);
  emit(run, "enemy-shot", pointAlong(enemy, angle, enemy.shape.reach), { amount: enemy.shape.reach });
  return { look, from: enemy, angle, speed: speed * bulletHasteOf(run) };
}
