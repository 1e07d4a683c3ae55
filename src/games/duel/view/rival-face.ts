import type { Painter } from "#engine/render/painter";
import type { RivalId } from "../model/ladder";
import type { Standing } from "../win-record";
import { CHARACTERS } from "./rivals";

export const FACE_SIZE = 48;

/** In the middle of a picture. One who is yet to be met is in the dark. */
export function drawRivalFace(painter: Painter, rival: RivalId, standing: Standing, time: number): void {
  const [x, y] = [painter.width / 2, painter.height / 2];
  const { faces } = CHARACTERS[rival];

  painter.sprite(standing === "beaten" ? faces.sore : faces.calm, x, y, {
    frame: standing === "unknown" ? 0 : time * 3,
  });
  if (standing === "unknown") painter.sprite(faces.calm, x, y, { colour: "spaceDark", alpha: 0.88 });
  if (standing === "beaten") painter.sprite("duel/star-top", x + 16, y + 16);
}
