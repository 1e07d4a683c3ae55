import { MOST_BOMBS } from "../../model/modes/bullet-hell/bombs";
import { type Fight, WARNING_TICKS } from "../../model/modes/bullet-hell/boss-fight";
import { experienceNeeded } from "../../model/modes/bullet-hell/choice";
import { GRAZES_PER_BOMB, GRAZES_PER_SECTOR } from "../../model/modes/bullet-hell/graze";
import { type Hunt, isGateOpen } from "../../model/modes/bullet-hell/hunt";
import type { Run } from "../../model/modes/bullet-hell/run";
import { FULL_HULL } from "../../model/modes/bullet-hell/ship";
import { STAGE_WIDTH, TICKS_PER_SECOND } from "../../model/units";
import type { Painter } from "../painter";
import type { Moment } from "../view";
import { drawArrows } from "./arrows";
import { drawCards } from "./cards";
import { drawMinimap } from "./minimap";
import { drawCursor } from "./ship-marks";

const MIDDLE: number = STAGE_WIDTH / 2;
const LEFT = 7;
const RIGHT: number = STAGE_WIDTH - 7;
const BOSS_BAR = 300;
const QUOTA_BAR = 110;
const HURRY_SECONDS = 5;

/** All of it keeps to the top of the stage, clear of thumbs on a touch screen. */
export function drawHud(painter: Painter, run: Run, moment: Moment): void {
  const { hunt, fight, choice } = run;

  drawShipStatus(painter, run, moment);
  if (fight) drawFight(painter, run, fight);
  if (hunt) {
    drawQuota(painter, run, hunt);
    drawMinimap(painter, run, hunt, moment.time);
    drawArrows(painter, run, hunt, moment);
  }
  if (choice) drawCards(painter, run, choice, moment);
  drawCursor(painter, run, moment);
}

/** Keeps text legible over a storm of bullets, and still lets them show through. */
function drawPlate(painter: Painter, left: number, width: number, height: number): void {
  painter.rect(left - 3, 3, width + 6, height + 2, "0", 0.55);
}

function drawShipStatus(painter: Painter, { ship, score, grazes }: Run, { best }: Moment): void {
  drawPlate(painter, LEFT, 71, 50);
  painter.text(String(score).padStart(6, "0"), LEFT, 6, {
    scale: 2,
    ink: best > 0 && score > best ? "h" : "7",
  });

  for (let pip = 0; pip < FULL_HULL; pip++) {
    painter.tile("bullet-hell/pip-hull", LEFT - 1 + pip * 11, 24, { frame: Number(pip >= ship.hull) });
  }
  painter.tile("bullet-hell/pip-shield", LEFT + 34, 24, { frame: Number(!ship.hasShield) });
  painter.text(`L${ship.level}`, LEFT + 71, 26, { ink: "k", align: "right" });
  painter.bar(LEFT, 37, 71, 2, ship.experience / experienceNeeded(ship), ["j", "k", "l"]);

  for (let pip = 0; pip < MOST_BOMBS; pip++) {
    painter.tile("bullet-hell/pip-bomb", LEFT - 1 + pip * 9, 42, { frame: Number(pip >= ship.bombs) });
  }
  const isSpent = grazes >= GRAZES_PER_SECTOR;
  painter.bar(
    LEFT + 38,
    47,
    33,
    2,
    ship.bombCharge / GRAZES_PER_BOMB,
    isSpent ? ["3", "4", "5"] : ["f", "g", "h"],
  );
}

function drawQuota(painter: Painter, { stress, bullets }: Run, hunt: Hunt): void {
  const isOpen = isGateOpen(hunt);
  const goal = isOpen ? "The gate is open" : `Gate: ${hunt.kills}/${hunt.quota} kills`;

  painter.text(stress > 0 ? `${bullets.count} bullets` : goal, MIDDLE, 17, {
    align: "centre",
    ink: isOpen ? "p" : "7",
  });
  painter.bar(MIDDLE - QUOTA_BAR / 2, 27, QUOTA_BAR, 3, isOpen ? 1 : hunt.kills / hunt.quota, [
    "t",
    "u",
    "p",
  ]);
}

function drawFight(painter: Painter, { practice }: Run, fight: Fight): void {
  const { attacks, index, phase, timer, boss } = fight;
  const attack = attacks[index];
  if (!attack || phase === "respite") return;

  const left = MIDDLE - BOSS_BAR / 2;
  const health = phase === "warning" ? 1.5 * (1 - timer / WARNING_TICKS) : boss.health / attack.health;
  drawPlate(painter, left, BOSS_BAR, 19);
  drawPlate(painter, RIGHT - 71, 71, 31);
  painter.bar(left, 6, BOSS_BAR, 4, health, ["n", "o", "p"]);
  painter.text(attack.title, left, 14, { ink: "p" });
  painter.text(practice ? "Practice" : `${index + 1}/${attacks.length}`, left + BOSS_BAR, 14, {
    align: "right",
    ink: "6",
  });

  const secondsLeft = phase === "warning" ? attack.timeLimit : Math.ceil(timer / TICKS_PER_SECOND);
  painter.text(String(secondsLeft), RIGHT, 6, {
    scale: 2,
    align: "right",
    ink: secondsLeft <= HURRY_SECONDS ? "o" : "7",
  });
  painter.text(fight.isFlawless ? "No-hit bonus" : "Bonus lost", RIGHT, 26, {
    align: "right",
    ink: fight.isFlawless ? "g" : "4",
  });
}
