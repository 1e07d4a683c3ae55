import { perSecond, seconds } from "#engine/model/units";
import { degrees } from "#engine/physics/trig";

/** Links and stored choices hold these names. The first is open from the start. */
export const SHIP_NAMES = ["kestrel", "shrike", "condor"] as const;

export type ShipName = (typeof SHIP_NAMES)[number];

export interface ShipKind {
  readonly title: string;
  /** One line of at most 70 characters. */
  readonly text: string;
  readonly sheet: string;
  readonly turret: string;

  /** In pixels a tick, and the fractions of it that are left in focus and in reverse. */
  readonly speed: number;
  readonly focus: number;
  readonly reverse: number;
  /** The fraction of the gap to the wanted velocity that closes each tick. */
  readonly grip: number;
  /** In radians a tick. */
  readonly turnRate: number;

  /** `reload` is in ticks, and `fan` is the angle from one barrel to the next. */
  readonly gun: {
    readonly shot: "bolt" | "pellet" | "shell";
    readonly reload: number;
    readonly barrels: number;
    readonly fan: number;
  };
  /** Attacks count on a teleport that reaches 160 px and is ready again within 1.6 s. */
  readonly teleport: {
    readonly style: "blink" | "slash" | "outpost";
    readonly reach: number;
    readonly recharge: number;
    readonly safety: number;
  };
  readonly bomb: "nova" | "wildfire" | "reversal";
}

const ANYWHERE: number = Number.POSITIVE_INFINITY;

export const SHIP_KINDS: Readonly<Record<ShipName, ShipKind>> = {
  kestrel: {
    title: "Kestrel",
    text: "Quick bolts, a teleport to anywhere, and a bomb that hits all round.",
    sheet: "bullet-hell/ship",
    turret: "bullet-hell/turret",
    speed: perSecond(168),
    focus: 0.5,
    reverse: 0.75,
    grip: 0.3,
    turnRate: perSecond(degrees(250)),
    gun: { shot: "bolt", reload: 8, barrels: 1, fan: 0 },
    teleport: { style: "blink", reach: ANYWHERE, recharge: seconds(1.6), safety: seconds(0.4) },
    bomb: "nova",
  },
  shrike: {
    title: "Shrike",
    text: "Fast and loose: a scattergun, a dash that cuts, a bomb to ram with.",
    sheet: "bullet-hell/ship-shrike",
    turret: "bullet-hell/turret-shrike",
    speed: perSecond(204),
    focus: 0.42,
    reverse: 0.55,
    grip: 0.2,
    turnRate: perSecond(degrees(320)),
    gun: { shot: "pellet", reload: 18, barrels: 5, fan: degrees(5) },
    teleport: { style: "slash", reach: 170, recharge: seconds(1.1), safety: seconds(0.3) },
    bomb: "wildfire",
  },
  condor: {
    title: "Condor",
    text: "Slow and sure. Shells burst, jumps leave a gun, bombs turn bullets.",
    sheet: "bullet-hell/ship-condor",
    turret: "bullet-hell/turret-condor",
    speed: perSecond(144),
    focus: 0.6,
    reverse: 1,
    grip: 0.5,
    turnRate: perSecond(degrees(200)),
    gun: { shot: "shell", reload: 26, barrels: 1, fan: 0 },
    teleport: { style: "outpost", reach: ANYWHERE, recharge: seconds(1.6), safety: seconds(0.55) },
    bomb: "reversal",
  },
};
