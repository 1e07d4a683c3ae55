// A sniper fires from anywhere in the formation, at the spot where a cannon stood as its sight came on.

import { emit } from "#engine/model/world";
import { angleTo } from "#engine/physics/trig";
import type { Vector } from "#engine/physics/vector";
import { nearestCannon } from "../../defence/cannon";
import { CANNON_ROW } from "../../field";
import { BULLETS, bulletSpeed } from "../../projectiles";
import type { Invaders } from "../../state";
import type { Alien } from "../aliens";
import type { Task } from "./tasks";

export const SNIPING: Task = {
  species: "sniper",
  everySeconds: 4.5,

  begin(game: Invaders, sniper: Alien): Vector {
    emit(game, "sight-locked", sniper);
    return { x: nearestCannon(game, sniper.x).x, y: CANNON_ROW };
  },

  finish(game: Invaders, sniper: Alien, at: Vector): void {
    game.bullets.launch(BULLETS.needle, sniper, angleTo(sniper, at), bulletSpeed(game, "needle"));
    emit(game, "bullet-fired", sniper, { text: "needle" });
  },
};
