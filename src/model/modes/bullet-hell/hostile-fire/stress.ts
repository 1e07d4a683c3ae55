import { TURN } from "../../../../physics/trig";
import type { BulletKind } from "../../../bullet-pool";
import { perSecond, STAGE_HEIGHT, STAGE_WIDTH } from "../../../units";
import { LOOKS } from "../bullet-looks";
import type { Run } from "../run";

const PELLETS: readonly BulletKind[] = [LOOKS["rose-pellet"], LOOKS["amber-pellet"], LOOKS["violet-pellet"]];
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
