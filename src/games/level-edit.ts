import type { Levels } from "#engine/model/mode";
import type { World } from "#engine/model/world";
import type { Game } from "./game";

export type LevelEdit = { readonly kind: "changed" } | { readonly kind: "renamed"; readonly name: string };

/**
 * What a save, which turned the levels `before` into those `after`, has done to the one in play. Null if nothing:
 * the run then goes on as it was, still ranked, until it comes to a level that has changed.
 */
export function editOf(
  game: Game,
  state: World,
  before: Levels<unknown>,
  after: Levels<unknown>,
): LevelEdit | null {
  const [name, level] = game.levelInPlay(state);
  if (after.has(name)) return after.get(name) === level ? null : { kind: "changed" };

  const successor = before.has(name) ? [...after.keys()].find((other) => !before.has(other)) : undefined;
  return successor === undefined ? null : { kind: "renamed", name: successor };
}
