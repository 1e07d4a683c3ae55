// Stock Phaser at its fastest, on the stress scene's job: move N bullets 8 px across, keep them in view, test each
// against the ship, and draw them. The rivals are spared the backdrop, the HUD and turning the bullets.

const WIDTH = 640;
const HEIGHT = 360;
const HIT_RANGE = 6;

const query = new URLSearchParams(location.search);
const count = Number(query.get("bullets"));
const ship = { x: WIDTH / 2, y: HEIGHT / 2, hits: 0 };

function newBullet() {
  const angle = Math.random() * 2 * Math.PI;
  return { x: Math.random() * WIDTH, y: Math.random() * HEIGHT, vx: Math.cos(angle), vy: Math.sin(angle) };
}

function paintBullet(scene) {
  scene.make.graphics({}, false).fillStyle(0xff4f8b).fillCircle(4, 4, 4).generateTexture("bullet", 8, 8);
}

/** No tree, which would be rebuilt every step; one overlap test for the group; wrapping in a plain loop. */
const arcade = {
  create() {
    paintBullet(this);
    const group = this.physics.add.group();
    this.bodies = Array.from({ length: count }, newBullet).map(({ x, y, vx, vy }) =>
      group
        .create(x, y, "bullet")
        .body.setCircle(3, 1, 1)
        .setVelocity(vx * 60, vy * 60)
        .setAllowDrag(false)
        .setAllowGravity(false)
        .setAllowRotation(false),
    );
    this.physics.add.overlap(
      this.physics.add.image(ship.x, ship.y, "bullet").setCircle(3, 1, 1),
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
    paintBullet(this);
    const bobs = this.add.blitter(0, 0, "bullet");
    this.bullets = Array.from({ length: count }, newBullet).map(({ x, y, vx, vy }) => ({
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
const tuning = {
  pixelArt: true,
  disablePreFX: true,
  disablePostFX: true,
  audio: { noAudio: true },
  render: { antialiasGL: false, maxTextures: 1, batchSize: 16384 },
  physics: kind === "arcade" ? { default: "arcade", arcade: { useTree: false, fixedStep: false } } : {},
};
new Phaser.Game({
  width: WIDTH,
  height: HEIGHT,
  banner: false,
  scene: { arcade, blitter, empty }[kind],
  ...(kind === "empty" ? {} : tuning),
});
