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

test("a saved pool comes back to the last bit, through JSON and UTF-8", () => {
  const pool = new BulletPool([PELLET, MOON], "enemyBullets", 4096, ["age"]);
  for (let row = 0; row < 4001; row++) {
    pool.fire(row % 3 ? PELLET : MOON, row * 1.37, -row / 7, row % 2 ? -0 : 1e-3 * row, 0);
    pool.extra.age[row] = row;
  }

  const text = JSON.stringify(pool.save());
  const stored = new TextDecoder().decode(new TextEncoder().encode(text));
  expect(BulletPool.restore(JSON.parse(stored)).toJSON()).toEqual(pool.toJSON());
  expect(text.length).toBeLessThan(JSON.stringify(pool).length / 3);
});
