// What the rivals share: the stage, its pictures, and Phaser's settings for speed.

export const WIDTH = 640;
export const HEIGHT = 360;

export const TUNING = {
  pixelArt: true,
  disablePreFX: true,
  disablePostFX: true,
  audio: { noAudio: true },
  render: { antialiasGL: false, maxTextures: 1, batchSize: 16384 },
};

/** Somewhere in view, flying any way at so many pixels a frame. */
export function newBullet(speed = 1) {
  const angle = Math.random() * 2 * Math.PI;
  return {
    x: Math.random() * WIDTH,
    y: Math.random() * HEIGHT,
    vx: Math.cos(angle) * speed,
    vy: Math.sin(angle) * speed,
  };
}

/** All from one texture, as a tuned game would have it. */
export function paintScene(scene) {
  const art = scene.make.graphics({}, false);
  art
    .fillStyle(0x10344b)
    .fillRect(0, 0, WIDTH, HEIGHT)
    .fillCircle(WIDTH + 80, 80, 80);
  art
    .fillStyle(0xff4f8b)
    .fillCircle(WIDTH + 4, 204, 4)
    .fillCircle(WIDTH + 6, 226, 6)
    .fillRect(100, HEIGHT + 100, 1, 1);
  art.generateTexture("atlas", WIDTH + 160, 2 * HEIGHT);

  const atlas = scene.textures.get("atlas");
  atlas.add("nebula", 0, 0, 0, WIDTH, HEIGHT);
  atlas.add("planet", 0, WIDTH, 0, 160, 160);
  atlas.add("stars", 0, 0, HEIGHT, WIDTH, HEIGHT);
  atlas.add("bullet", 0, WIDTH, 200, 8, 8);
  atlas.add("enemy", 0, WIDTH, 220, 12, 12);
  atlas.add("mote", 0, WIDTH + 3, 203, 2, 2);
  for (const frame of ["nebula", "planet", "stars"]) scene.add.image(0, 0, "atlas", frame).setOrigin(0);
}
