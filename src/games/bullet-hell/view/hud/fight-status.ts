import { SHADES } from "#engine/art/palette";
import { STAGE_WIDTH, TICKS_PER_SECOND } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import { LINE_HEIGHT, wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { type Fight, WARNING_TICKS } from "../../model/boss-fight";
import { BOSSES } from "../../model/bosses";
import type { Run } from "../../model/run";
import { drawHudBox } from "./box";

const HEALTH_BOX: Box = { x: STAGE_WIDTH / 2 - 150, y: 7, width: 300, height: 15 };
const CLOCK_BOX: Box = { x: STAGE_WIDTH - 78, y: 7, width: 71, height: 26 };
const HURRY_SECONDS = 5;
const ERROR_BOX = { top: 200, columns: 90, mostLines: 4 } as const;

/** The attack's name, health and clock. */
export function drawFightStatus(painter: Painter, { practice, ship }: Run, fight: Fight): void {
  const { attacks, index, phase, timer, boss } = fight;
  const attack = attacks[index];
  if (!attack || phase === "respite") return;

  const health = phase === "warning" ? 1.5 * (1 - timer / WARNING_TICKS) : boss.health / attack.health;
  const secondsLeft = phase === "warning" ? attack.timeLimit : Math.ceil(timer / TICKS_PER_SECOND);
  const place = practice ? "Practice" : `${BOSSES[boss.name].title} ${index + 1}/${attacks.length}`;
  const { x, y, width } = HEALTH_BOX;

  drawHudBox(painter, HEALTH_BOX, ship, () => {
    painter.bar(x, y, width, 5, health, SHADES.hostile);
    painter.text(attack.title, x, y + 8);
    painter.text(place, x + width, y + 8, { align: "right", colour: "steelLight" });
  });
  drawHudBox(painter, CLOCK_BOX, ship, () => drawClock(painter, secondsLeft, fight.isFlawless));

  if (fight.barrage.error) drawError(painter, `${attack.id}.ts stopped. ${fight.barrage.error}`);
}

/** Just below the health bar, since the player needs these seconds to put the ship in its place. */
export function drawAttackWarning(painter: Painter, { attacks, index, phase, timer }: Fight): void {
  const attack = attacks[index];
  if (!attack || phase !== "warning") return;

  const { title, hint } = attack;
  const progress = 1 - timer / WARNING_TICKS;
  const alpha = Math.min(1, progress * 10, (1 - progress) * 10);
  const style = { align: "centre", alpha } as const;

  painter.panel(HEALTH_BOX.x - 3, 27, HEALTH_BOX.width + 6, 37, "pink", alpha);
  painter.text(title, STAGE_WIDTH / 2, 33, { ...style, scale: 2, colour: "pinkLight" });
  painter.text(hint, STAGE_WIDTH / 2, 52, style);
}

function drawClock(painter: Painter, secondsLeft: number, isFlawless: boolean): void {
  const { x, y, width } = CLOCK_BOX;
  const colour = secondsLeft <= HURRY_SECONDS ? "pink" : "white";

  painter.text("Time", x, y + 4, { colour: "steelLight" });
  painter.text(String(secondsLeft), x + width, y, { scale: 2, align: "right", colour });
  painter.text(isFlawless ? "No-hit bonus" : "Bonus lost", x, y + 19, {
    colour: isFlawless ? "amber" : "steel",
  });
}

function drawError(painter: Painter, message: string): void {
  const lines = wrapText(message, ERROR_BOX.columns).slice(0, ERROR_BOX.mostLines);
  painter.panel(40, ERROR_BOX.top, STAGE_WIDTH - 80, lines.length * LINE_HEIGHT + 10, "red");
  for (const [row, line] of lines.entries()) painter.text(line, 50, ERROR_BOX.top + 6 + row * LINE_HEIGHT);
}
