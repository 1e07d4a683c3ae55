// A healer brings back the fallen around it, one at a time. It leaves its own column open, and heals no healer.

import { nearestTo } from "#engine/model/least-by";
import { emit } from "#engine/model/world";
import { isWithin } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Invaders } from "../../state";
import { type Alien, createAlien, enlist, type Post, postsOf } from "../aliens";
import { homeOf } from "../movements";
import type { Species } from "../species";
import type { Task } from "./tasks";

/** In pixels. */
const REACH = 80;
const PAST_HEALING: readonly Species[] = ["healer", "splitter", "bomb"];

export const HEALING: Task = {
  species: "healer",
  everySeconds: 2.5,

  begin(game: Invaders, healer: Alien): Vector | undefined {
    const slots = vacantPosts(game).map(({ slot }) => slot);
    const near = slots.filter((slot) => slot.x !== healer.slot.x && isWithin(slot, healer.slot, REACH));
    const slot = nearestTo(healer.slot, near);
    if (slot) emit(game, "heal-began", healer);
    return slot;
  },

  finish(game: Invaders, _healer: Alien, at: Vector): void {
    const post = vacantPosts(game).find(({ slot }) => isSame(slot, at));
    if (!post) return;

    const alien = { ...createAlien(post, homeOf(post.slot, game.block), game.tick), isRevived: true };
    enlist(game, [alien]);
    emit(game, "healed", alien);
  },
};

function vacantPosts({ wave, aliens }: Invaders): Post[] {
  return postsOf(wave.formation).filter(
    ({ species, slot }) =>
      !PAST_HEALING.includes(species) && !aliens.some((alien) => isSame(alien.slot, slot)),
  );
}

function isSame(a: Vector, b: Vector): boolean {
  return a.x === b.x && a.y === b.y;
}
