import { expect, test } from "vitest";
import { BulletPool } from "#engine/model/bullet-pool";

const PELLET = { sheet: "pellet", radius: 2 };
const MOON = { sheet: "moon", radius: 9 };

test("a pool's reach covers its largest and fastest bullet, until the pool has been empty", () => {
  const pool = new BulletPool([PELLET, MOON], "enemyBullets", 4);

  pool.fire(MOON, 0, 0, 1, 0);
  const pellet = pool.fire(PELLET, 0, 0, 0, 1);
  expect(pool.reach).toBe(10);

  pool.steer(pellet, 0, -12);
  expect(pool.reach).toBe(14);

  pool.clear();
  pool.fire(PELLET, 0, 0, 1, 0);
  expect(pool.reach).toBe(3);
});
