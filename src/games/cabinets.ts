import type { Cabinet } from "./cabinet";
import type { Game } from "./game";

const CABINETS: Readonly<Record<string, Cabinet>> = import.meta.glob<Cabinet>("./*/cabinet.ts", {
  import: "cabinet",
  eager: true,
});

/** Found by the game's folder, so that the registry itself needs no browser. */
export function cabinetOf({ id }: Game): Cabinet {
  const cabinet = CABINETS[`./${id}/cabinet.ts`];
  if (!cabinet) throw new Error(`src/games/${id}/cabinet.ts is missing`);
  return cabinet;
}
