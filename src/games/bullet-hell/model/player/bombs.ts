import { wasPressed } from "#engine/model/controller";
import { seconds } from "#engine/model/units";
import { emit } from "#engine/model/world";
import type { Run } from "../run";
import { clearBullets, turnBullets } from "./blast";
import { makeSafe } from "./damage";
import { kindOf } from "./ship";
import type { ShipKind } from "./ship-kinds";
import { powerOf } from "./stats";
import { strikeWithin, type Targets } from "./targets";

const SAFE_AFTER_BOMB: number = seconds(1.2);
/** In pixels, and in hit points. */
const NOVA = { radius: 220, damage: 10 } as const;
const WILDFIRE = { ticks: seconds(3), radius: 60, reload: 6, damage: 1.5 } as const;
/** So many bullets at most become darts. The rest are only cleared. */
const MOST_REVERSED = 50;

const BOMBS: Readonly<Record<ShipKind["bomb"], (run: Run, targets: Targets) => void>> = {
  nova(run: Run, targets: Targets): void {
    emit(run, "bomb", run.ship, { amount: NOVA.radius });
    clearBullets(run);
    strikeWithin(targets, run.ship, NOVA.radius, NOVA.damage * powerOf(run.ship));
  },
  wildfire(run: Run): void {
    emit(run, "wildfire", run.ship, { amount: WILDFIRE.radius });
    run.ship.wildfireTimer = WILDFIRE.ticks;
    makeSafe(run.ship, WILDFIRE.ticks + SAFE_AFTER_BOMB / 2);
  },
  reversal(run: Run): void {
    emit(run, "reversal", run.ship);
    turnBullets(run, Number.POSITIVE_INFINITY, MOST_REVERSED);
  },
};

export function dropBomb(run: Run, targets: Targets): void {
  const { ship } = run;
  if (ship.wildfireTimer > 0) burn(run, targets);
  if (!wasPressed(run.seats[0], "bomb") && !ship.wantsBomb) return;
  ship.wantsBomb = false;

  if (ship.bombs === 0) {
    emit(run, "refused", ship);
    return;
  }
  ship.bombs--;
  makeSafe(ship, SAFE_AFTER_BOMB);
  BOMBS[kindOf(ship).bomb](run, targets);
}

/** The Shrike's bomb goes with it, and burns bullets and enemies alike. */
function burn(run: Run, targets: Targets): void {
  const { ship } = run;
  clearBullets(run, WILDFIRE.radius);
  if (ship.wildfireTimer-- % WILDFIRE.reload === 0)
    strikeWithin(targets, ship, WILDFIRE.radius, WILDFIRE.damage * powerOf(ship));
}
