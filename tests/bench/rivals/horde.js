// Stock Phaser at its fastest, on the job of Onslaught's stress scene, with the same figures: N enemies chase the ship
// and push each other apart, and each of 3N shots is tested against them and burns one that it touches. Whatever dies or
// leaves the screen comes back at a random spot. They are spared the HUD, the score, the bursts, and turning and
// animating the enemies.

import { HEIGHT, newBullet, paintScene, TUNING, WIDTH } from "./stage.js";

/** In pixels and frames. */
const ENEMY = { radius: 4.5, speed: 38 / 60, grip: 0.08, give: 0.25 };
const SHOT = { radius: 1, speed: 75 / 60, burn: 7.5 / 1100 };
const SHIP = { x: WIDTH / 2, y: HEIGHT / 2 };

const query = new URLSearchParams(location.search);
const count = Number(query.get("enemies"));
const times = (length, make) => Array.from({ length }, make);
const isOut = ({ x, y }) => x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT;

/** The tree stays on: without it a group against a group tests every pair. */
const arcade = {
  create() {
    paintScene(this);
    const [enemies, shots] = [this.physics.add.group(), this.physics.add.group()];
    const add = (group, frame, radius, speed) => {
      const { body } = group.create(0, 0, "atlas", frame);
      const inset = body.halfWidth - radius;
      body.setCircle(radius, inset, inset).setAllowDrag(false).setAllowGravity(false).setAllowRotation(false);
      renewBody(body, speed);
      return body;
    };

    this.enemies = times(count, () => add(enemies, "enemy", ENEMY.radius, 0));
    this.shots = times(3 * count, () => add(shots, "mote", SHOT.radius, SHOT.speed));
    this.physics.add.collider(enemies, enemies);
    // The smaller group goes first, since each of its bodies costs a search of the tree.
    this.physics.add.overlap(enemies, shots, ({ body }) => {
      body.health -= SHOT.burn;
    });
  },

  update() {
    for (const body of this.enemies) {
      const dx = SHIP.x - body.center.x;
      const dy = SHIP.y - body.center.y;
      const scale = (60 * ENEMY.speed) / (Math.sqrt(dx * dx + dy * dy) + 0.001);
      body.velocity.x += (dx * scale - body.velocity.x) * ENEMY.grip;
      body.velocity.y += (dy * scale - body.velocity.y) * ENEMY.grip;
      if (body.health <= 0 || isOut(body.center)) renewBody(body, 0);
    }
    for (const body of this.shots) if (isOut(body.center)) renewBody(body, SHOT.speed);
  },
};

function renewBody(body, speed) {
  const { x, y, vx, vy } = newBullet(60 * speed);
  body.reset(x, y);
  body.setVelocity(vx, vy).health = 1;
}

/** The smallest cells that hold a pair, and a border of empty ones, so that no look at a neighbour needs a test. */
const CELL = 2 * ENEMY.radius + 2 * SHOT.radius;
const COLUMNS = Math.ceil(WIDTH / CELL) + 2;
const ROWS = Math.ceil(HEIGHT / CELL) + 2;
/** As in Farside, a crush costs no more than this for each enemy. */
const MOST_NEIGHBOURS = 16;
const heads = times(COLUMNS * ROWS, () => null);
const cellAt = (x, y) => ((y / CELL + 1) | 0) * COLUMNS + ((x / CELL + 1) | 0);

/** One shape for enemies and shots, so that every access is of one kind. */
class Mover {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  health = 0.5;
  /** The next enemy in its cell. */
  next = null;

  constructor(bob, speed) {
    this.bob = bob;
    this.renew(speed);
  }

  renew(speed) {
    const { x, y, vx, vy } = newBullet(speed);
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.health = 1;
  }

  move(speed) {
    this.x += this.vx;
    this.y += this.vy;
    if (this.health <= 0 || isOut(this)) this.renew(speed);
    this.bob.x = this.x;
    this.bob.y = this.y;
  }
}

const blitter = {
  create() {
    paintScene(this);
    const bobs = this.add.blitter(0, 0, "atlas");
    this.shots = times(3 * count, () => new Mover(bobs.create(0, 0, "mote"), SHOT.speed));
    this.enemies = times(count, () => new Mover(bobs.create(0, 0, "enemy"), 0));
  },

  update() {
    heads.fill(null);
    for (const enemy of this.enemies) chase(enemy);
    for (const shot of this.shots) fly(shot);
    for (let cell = COLUMNS; cell < heads.length - COLUMNS; cell++)
      for (let enemy = heads[cell]; enemy !== null; enemy = enemy.next) pushApart(enemy, cell);
  },
};

function chase(enemy) {
  const dx = SHIP.x - enemy.x;
  const dy = SHIP.y - enemy.y;
  const scale = ENEMY.speed / (Math.sqrt(dx * dx + dy * dy) + 0.001);
  enemy.vx += (dx * scale - enemy.vx) * ENEMY.grip;
  enemy.vy += (dy * scale - enemy.vy) * ENEMY.grip;
  enemy.move(0);

  const cell = cellAt(enemy.x, enemy.y);
  enemy.next = heads[cell];
  heads[cell] = enemy;
}

/** All that a shot can touch is in the four cells round it. It stops at the first. */
function fly(shot) {
  shot.move(SHOT.speed);
  const cell = cellAt(shot.x - CELL / 2, shot.y - CELL / 2);
  const enemy =
    touched(shot, cell) ??
    touched(shot, cell + 1) ??
    touched(shot, cell + COLUMNS) ??
    touched(shot, cell + COLUMNS + 1);
  if (enemy !== null) enemy.health -= SHOT.burn;
}

function touched(shot, cell) {
  const range = ENEMY.radius + SHOT.radius;
  for (let enemy = heads[cell]; enemy !== null; enemy = enemy.next) {
    const dx = enemy.x - shot.x;
    const dy = enemy.y - shot.y;
    if (dx * dx + dy * dy < range * range) return enemy;
  }
  return null;
}

/** Each pair is met once: the rest of its own cell, the cell to the right, and the three below. */
function pushApart(enemy, cell) {
  let left = push(enemy, enemy.next, MOST_NEIGHBOURS);
  left = push(enemy, heads[cell + 1], left);
  for (let below = cell + COLUMNS - 1; below <= cell + COLUMNS + 1; below++)
    left = push(enemy, heads[below], left);
}

function push(enemy, first, most) {
  const range = 2 * ENEMY.radius;
  let left = most;

  for (let other = first; other !== null && left > 0; other = other.next, left--) {
    const dx = other.x - enemy.x;
    const dy = other.y - enemy.y;
    const squared = dx * dx + dy * dy;
    if (squared >= range * range || squared === 0) continue;

    const scale = ENEMY.give * (range / Math.sqrt(squared) - 1);
    other.x += dx * scale;
    other.y += dy * scale;
    enemy.x -= dx * scale;
    enemy.y -= dy * scale;
  }
  return left;
}

const kind = query.get("kind");
new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  scene: { arcade, blitter }[kind],
  physics: kind === "arcade" ? { default: "arcade", arcade: { fixedStep: false } } : {},
  ...TUNING,
});
