import { byDifficulty } from "#engine/model/setup";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import { angleTo, degrees, pointAlong, QUARTER_TURN } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import type { BulletStyle } from "../bullet-styles";
import { isInView } from "../camera";
import { fireFan, fireRing, fireShot, type Shot } from "../hostile-fire/volleys";
import type { Run } from "../run";
import { nearestFreeSpot } from "../sector/space";
import { createEnemy, type Enemy } from "./enemy";
import type { EnemyName } from "./enemy-kinds";

const RAM_TICKS: number = seconds(0.75);
const MOST_MITES = 6;
/** In pixels from the ship: near enough to show on the screen, above or below. */
const BLINK_RANGE = 125;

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

  mill: fireSidearm,
  forge: fireSidearm,
  prism: fireSidearm,
};

/** Beside its pattern, a fort has one gun that aims. */
function fireSidearm(run: Run, fort: Enemy): void {
  fireFan(run, { ...openFire(run, fort, "rose-orb", 115), count: 3, step: degrees(7) });
}

/** A spot across the ship from where the blinker is now, or none if that is off the screen. */
export function blinkDestination(run: Run, enemy: Enemy): Vector | null {
  const bearing = angleTo(run.ship, enemy) + enemy.circling * run.random.between(degrees(70), degrees(150));
  const wanted = { ...pointAlong(run.ship, bearing, BLINK_RANGE), radius: enemy.shape.reach };
  const spot = nearestFreeSpot(run.space, wanted);
  return isInView(run, spot) ? spot : null;
}

/** Sounds the gun, and returns a shot at the ship. `speed` is Classic's. */
function openFire(run: Run, enemy: Enemy, look: BulletStyle, speed: number): Shot {
  const angle = angleTo(enemy, run.ship);
  const haste = byDifficulty(run.setup.difficulty)(0.7, 1, 1.15, 1.3);

  emit(run, "enemy-shot", pointAlong(enemy, angle, enemy.shape.reach), { amount: enemy.shape.reach });
  return { look, from: enemy, angle, speed: speed * haste };
}
