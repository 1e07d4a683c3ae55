import type { BulletColumns, BulletKind } from "#engine/model/bullet-pool";
import type { SpriteList } from "#engine/model/sprites";
import { clamp, lerp } from "#engine/physics/vector";
import type { Horde } from "./horde";
import { HORDE_KINDS } from "./horde-kinds";
import type { Onslaught } from "./onslaught";

/** Each kind's sheet has two steps of its gait, the same two scorched, and a flash. */
const FRAME = { scorched: 2, flash: 4, count: 5 } as const;
const TICKS_PER_STEP = 8;
/** An enemy looks scorched below this fraction of its health. An elite has a gauge instead. */
const SCORCHED = 0.3;
/** From about the first boss on, the light of its shots would wash the ship out. */
const DIMMING = { fromCores: 3, few: 60, many: 500, faintest: 0.45 } as const;

const LOOKS: readonly BulletKind[] = HORDE_KINDS.flatMap(({ sheet, radius }) =>
  Array.from({ length: FRAME.count }, (_, frame) => ({ sheet, radius, frame })),
);

/** Each horde's column of looks, written afresh for every frame. */
const lookColumns: WeakMap<Horde, Uint8Array> = new WeakMap();

/** Adds the horde, its bursts, the stardust and the cores to the picture of the run. */
export function withHorde(picture: SpriteList, onslaught: Onslaught, tick: number): SpriteList {
  const { motes, bursts, horde, drops } = onslaught;
  const cores = drops.map(
    (at) => ({ ...at, sheet: "bullet-hell/stardust-core", layer: "player", frame: tick / 6 }) as const,
  );
  const shown = picture.bullets.map((pool) =>
    pool.layer === "playerShots" && onslaught.cores >= DIMMING.fromCores ? dimmed(pool) : pool,
  );

  return {
    camera: picture.camera,
    sprites: [...cores, ...picture.sprites],
    bullets: [unlit(motes), ...shown, hordeColumns(horde, tick), unlit(bursts)],
  };
}

/** The more shots the ship has in the air, the fainter each is, so that they never outshine what can hurt it. */
function dimmed(shots: BulletColumns): BulletColumns {
  const { few, many, faintest } = DIMMING;
  return { ...unlit(shots), alpha: lerp(1, faintest, clamp((shots.count - few) / (many - few), 0, 1)) };
}

/** So many lights would hide the horde, and take the glow from the few bullets that can hurt. */
function unlit({ kinds, layer, count, x, y, vx, vy, kind }: BulletColumns): BulletColumns {
  return { kinds, layer, count, x, y, vx, vy, kind, isUnlit: true };
}

/** The horde's own columns, but with the frame to draw in place of the kind. */
function hordeColumns(horde: Horde, tick: number): BulletColumns {
  const { count, kind } = horde;
  const { id, health, flashTimer } = horde.extra;
  const looks = lookColumns.get(horde) ?? new Uint8Array(horde.capacity);
  lookColumns.set(horde, looks);

  for (let row = 0; row < count; row++) {
    const { health: full, isElite } = horde.kindOf(row);
    const step = ((tick + (id[row] as number)) / TICKS_PER_STEP) & 1;
    const scorching = isElite ? 0 : Number((health[row] as number) < full * SCORCHED);
    const isFlashing = !isElite && (flashTimer[row] as number) > 0;
    const frame = isFlashing ? FRAME.flash : step + scorching * FRAME.scorched;
    looks[row] = (kind[row] as number) * FRAME.count + frame;
  }
  return { ...unlit(horde), kinds: LOOKS, kind: looks };
}
