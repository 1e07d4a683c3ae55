import type { Circle } from "#engine/physics/collider";
import type { Vector } from "#engine/physics/vector";
import type { Fight } from "./boss-fight";

export type PropLook = "mine" | "keg" | "candle" | "well" | "bubble" | "light" | "phantom" | "shelter";

export interface PropStyle {
  /** In pixels: the size of a keg's pad, a well, a bubble or a shelter, or the length of a light. */
  readonly radius?: number;
  /** Where a light or a phantom points, and the angle that a light covers. */
  readonly angle?: number;
  readonly spread?: number;
  /** How long it stays. A keg and a shelter count this down. By default it stays for the whole attack. */
  readonly ticks?: number;
}

/** Something that an attack has put in the arena to be seen. It neither hurts nor blocks. */
export interface Prop extends Circle {
  readonly look: PropLook;
  radius: number;
  angle: number;
  spread: number;
  /** In ticks. A script removes it by setting `ticksLeft` to zero. */
  age: number;
  ticksLeft: number;
}

export function addProp(fight: Fight, look: PropLook, { x, y }: Vector, style: PropStyle): Prop {
  const { radius = 16, angle = 0, spread = 0, ticks = fight.timer } = style;
  const prop = { look, x, y, radius, angle, spread, age: 0, ticksLeft: ticks };
  fight.props.push(prop);
  return prop;
}

export function ageProps(fight: Fight): void {
  for (const prop of fight.props) {
    prop.age++;
    prop.ticksLeft--;
  }
  fight.props = fight.props.filter(({ ticksLeft }) => ticksLeft > 0);
}
