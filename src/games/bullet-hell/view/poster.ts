import { TURN } from "#engine/physics/trig";
import type { Painter } from "#engine/render/painter";
import { drawStars } from "#engine/render/starfield";

const ARMS = 7;
const BEADS = 8;

/** The Orrery fires a spiral, and the ship flies through it. */
export function drawPoster(painter: Painter, time: number): void {
  const sun = { x: painter.width - 20, y: painter.height / 2 };
  painter.fill("spaceDark");
  drawStars(painter, { x: time * 6, y: 0 }, time);
  painter.sprite("bullet-hell/orrery-dial", sun.x, sun.y, { frame: time * 6 });

  for (let bead = 0; bead < BEADS; bead++) {
    const flown = (bead / BEADS + time / 5) % 1;
    for (let arm = 0; arm < ARMS; arm++) {
      const angle = (arm * TURN) / ARMS + flown * 1.3 + time * 0.2;
      const reach = 20 + flown * 70;
      const sheet = arm % 2 ? "bullet-hell/violet-pellet" : "bullet-hell/rose-pellet";
      painter.sprite(sheet, sun.x + Math.cos(angle) * reach, sun.y + Math.sin(angle) * reach);
    }
  }

  painter.sprite("bullet-hell/orrery-face", sun.x, sun.y, { frame: 1 });
  painter.sprite("bullet-hell/ship", 15, sun.y + Math.sin(time * 1.4) * 9, { frame: 1, rotation: TURN / 4 });
}
