// Stock Phaser at its fastest, on the stress scene's job: move N bullets 8 px across, keep them in view, test each
// against the ship, and draw them. They draw a backdrop of as many layers, but are spared the HUD, the rocks and
// turning the bullets.

import { HEIGHT, newBullet, paintScene, TUNING, WIDTH } from "./stage.js";

const HIT_RANGE = 6;

const query = new URLSearchParams(location.search);
const count = Number(query.get("bullets"));
const ship = { x: WIDTH / 2, y: HEIGHT / 2, hits: 0 };

/** No tree, which would be rebuilt every step; one overlap test for the group; wrapping in a plain loop. */
const arcade = {
  create() {
    paintScene(this);
    const group = this.physics.add.group();
    this.bodies = Array.from({ length: count }, () => newBullet()).map(({ x, y, vx, vy }) =>
      group
        .create(x, y, "atlas", "bullet")
        .body.setCircle(3, 1, 1)
        .setVelocity(vx * 60, vy * 60)
        .setAllowDrag(false)
        .setAllowGravity(false)
        .setAllowRotation(false),
    );
    this.physics.add.overlap(
      this.physics.add.image(ship.x, ship.y, "atlas", "bullet").setCircle(3, 1, 1),
      group,
      () => ship.hits++,
    );
  },
  update() {
    for (const body of this.bodies) keepInView(body.position);
  },
};

const blitter = {
  create() {
    paintScene(this);
    const bobs = this.add.blitter(0, 0, "atlas", "bullet");
    this.bullets = Array.from({ length: count }, () => newBullet()).map(({ x, y, vx, vy }) => ({
      bob: bobs.create(x, y),
      vx,
      vy,
    }));
  },
  update() {
    for (const { bob, vx, vy } of this.bullets) {
      bob.x += vx;
      bob.y += vy;
      keepInView(bob);

      const dx = bob.x - ship.x;
      const dy = bob.y - ship.y;
      if (dx * dx + dy * dy < HIT_RANGE * HIT_RANGE) ship.hits++;
    }
  },
};

const empty = {
  update() {
    window.readyAt ??= performance.now();
  },
};

function keepInView(point) {
  if (point.x < 0) point.x += WIDTH;
  else if (point.x > WIDTH) point.x -= WIDTH;
  if (point.y < 0) point.y += HEIGHT;
  else if (point.y > HEIGHT) point.y -= HEIGHT;
}

const kind = query.get("kind");
const physics = kind === "arcade" ? { default: "arcade", arcade: { useTree: false, fixedStep: false } } : {};
new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  scene: { arcade, blitter, empty }[kind],
  ...(kind === "empty" ? {} : { ...TUNING, physics }),
});
