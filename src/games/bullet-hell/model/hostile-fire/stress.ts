import type { BulletKind } from "#engine/model/bullet-pool";
import { perSecond, STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { TURN } from "#engine/physics/trig";
import { BULLET_STYLES } from "../bullet-styles";
import type { Run } from "../run";

const PELLETS: readonly BulletKind[] = [
  BULLET_STYLES["rose-pellet"],
  BULLET_STYLES["amber-pellet"],
  BULLET_STYLES["violet-pellet"],
];
const SLOWEST: number = perSecond(30);
const FASTEST: number = perSecond(90);

/** Under `&stress`, replaces each bullet that left the screen or hit something with a new one in view. */
export function keepUpStress({ bullets, stress, camera, random }: Run): void {
  while (bullets.count < stress) {
    const at = {
      x: camera.x + random.between(0, STAGE_WIDTH),
      y: camera.y + random.between(0, STAGE_HEIGHT),
    };
    bullets.launch(random.pick(PELLETS), at, random.between(0, TURN), random.between(SLOWEST, FASTEST));
  }
}
