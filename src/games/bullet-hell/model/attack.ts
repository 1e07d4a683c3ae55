import type { ByDifficulty } from "#engine/model/setup";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import type { Vector } from "#engine/physics/vector";
import { BOSS_NAMES, type BossName } from "./bosses";
import type { Emitter } from "./emitter";

/** The places where a boss most often stands. At the last, a ring of barriers clears the HUD. */
export const MIDDLE: Vector = { x: STAGE_WIDTH / 2, y: STAGE_HEIGHT / 2 };
export const HIGH: Vector = { x: STAGE_WIDTH / 2, y: 104 };
export const LECTERN: Vector = { x: STAGE_WIDTH / 2, y: 148 };

/** A script that fires, then yields the number of ticks to wait. */
export type Pattern = Generator<number, void, void>;

/** What a file in `attacks/<boss>/` exports as `attack`. */
export interface AttackScript {
  readonly title: string;
  /** Shown under the title during the warning. */
  readonly hint: string;
  /** Its place among the boss's attacks, lowest first. */
  readonly order: number;
  /** In hit points: a plain shot takes one. */
  readonly health: number;
  /** In seconds. */
  readonly timeLimit: number;
  /** Where the boss begins it. */
  readonly post: Vector;
  /** No flight gets through it, so a player who has hardly teleported is shown how. */
  readonly needsTeleport?: boolean;
  /** In seconds: the moment that the Logbook shows. The default is 5. */
  readonly pictureAt?: number;
  /** Starts again if it ever ends. */
  pattern(boss: Emitter, pick: ByDifficulty): Pattern;
}

export interface Attack extends AttackScript {
  /** Its file's name, which is what `&level=` takes. */
  readonly id: string;
  readonly boss: BossName;
}

/** Names each script after its path, and puts them in the order that a run meets them. */
export function listAttacks(scripts: Readonly<Record<string, AttackScript>>): Attack[] {
  const attacks = Object.entries(scripts).map(([path, script]) => {
    const [folder, file = ""] = path.split("/").slice(-2);
    return { ...script, id: file.replace(/\.ts$/, ""), boss: folder as BossName };
  });
  return BOSS_NAMES.flatMap((name) =>
    attacks.filter(({ boss }) => boss === name).sort((a, b) => a.order - b.order),
  );
}
