import type { Vector } from "../../physics/vector";
import type { Painter } from "../painter";
import { drawStars } from "../starfield";

export type BackdropName =
  | "moonbase"
  | "arena"
  | "nebula-teal"
  | "nebula-ember"
  | "nebula-violet"
  | "void"
  | "lunar"
  | "mars"
  | "europa"
  | "rift"
  | "farside";

/** Fills the stage, in screen space. */
export function drawBackdrop(painter: Painter, name: BackdropName, camera: Vector, time: number): void {
  painter.fill(name === "void" ? "0" : "1");
  drawStars(painter, { x: camera.x * 0.2 + time, y: camera.y * 0.2 }, time);
}
