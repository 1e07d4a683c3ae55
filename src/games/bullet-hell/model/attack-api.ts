// All that a boss attack needs, so that its file has one import line.

export type { ByDifficulty } from "#engine/model/setup";
export { STAGE_HEIGHT, STAGE_WIDTH, seconds } from "#engine/model/units";
export {
  angleTo,
  cos,
  degrees,
  GOLDEN_ANGLE,
  HALF_TURN,
  QUARTER_TURN,
  sin,
  TURN,
  wrapAngle,
} from "#engine/physics/trig";
export { clamp, distance, fromMiddle, lerp, type Vector, wrap } from "#engine/physics/vector";
export { type AttackScript, HIGH, LECTERN, MIDDLE, type Pattern } from "./attack";
export { MOTH_LANTERNS, PROFESSOR_EYES, SHORE } from "./bosses";
export type { BulletStyle } from "./bullet-styles";
export type { Burst, Emitter } from "./emitter";
export type { Bullet } from "./hostile-fire/guides";
export type { Prop } from "./props";
