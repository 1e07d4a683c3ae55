import { STAGE_WIDTH } from "#engine/model/units";
import type { Box } from "#engine/physics/vector";
import { LINE_HEIGHT, wrapText } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { drawBackdrop } from "#engine/render/scenery/backdrops";
import type { RenderContext } from "#engine/render/view";
import { HABITS } from "../../help";
import { BOSSES, type BossName } from "../../model/bosses";
import { CARD_CONTROLS, DEAL_TICKS } from "../../model/card-hand";
import { ENEMY_KINDS, isFort } from "../../model/enemies/enemy-kinds";
import { HAZARDS } from "../../model/hazards/hazard-kinds";
import { FORK_CARDS, type Fork } from "../../model/route/fork";
import { currentLeg } from "../../model/route/route";
import type { Run } from "../../model/run";
import { SECTOR_BACKDROPS, type SectorTable } from "../../model/sector/sector-table";
import { bossPortrait } from "../../model/sprites/boss";
import { drawBossPortrait } from "../boss-portrait";
import { drawCardFrame } from "./cards";
import { sealsLine } from "./seals";

const MIDDLE: number = STAGE_WIDTH / 2;
/** In pixels from a card's top. */
const TOPS = { picture: 22, boss: 156, hazard: 171, enemy: 215 } as const;
const TEXT = { left: 42, columns: 37 } as const;
/** The longest name that fits a card at twice the size. */
const LARGE_NAME = 22;

/** Stands for the hazard of a sector that has none. */
export const OPEN_SPACE = {
  icon: "bullet-hell/pip-gate",
  title: "Open space",
  text: "Nothing but rock and enemies.",
} as const;

/** The two sectors of a leg, over the sky of the one that is marked. */
export function drawForkCards(painter: Painter, run: Run, fork: Fork, context: RenderContext): void {
  const leg = currentLeg(run);
  const { time, bindingOf } = context;
  const dealt = Math.min(1, fork.age / DEAL_TICKS);
  const heading = `Sector ${run.sectorIndex + 1} of ${run.sectors.length}`;

  drawBackdrop(painter, (leg[fork.selected] ?? leg[0])[1].backdrop, { x: time * 60, y: 0 }, time);
  painter.fill("black", 1 - 0.6 * dealt);
  painter.text("Choose your way", MIDDLE, 12, { align: "centre", scale: 3, colour: "violet" });
  painter.text(heading, MIDDLE, 38, { align: "centre", colour: "steelLight" });
  painter.text(sealsLine(run), MIDDLE, 334, { align: "centre", colour: "steelLight" });

  for (const [index, [, table]] of leg.entries()) {
    const place = FORK_CARDS[index] as Box;
    const isSelected = index === fork.selected;
    const card = { ...place, x: Math.round(place.x + (1 - dealt) ** 3 * (index === 0 ? -200 : 200)) };
    const keys = [CARD_CONTROLS[index] as string, ...(isSelected ? ["confirm"] : [])].map((key) =>
      bindingOf(key),
    );

    drawCardFrame(painter, card, isSelected, [...new Set(keys)].filter(Boolean).join(" or "));
    drawPicture(painter, card, table, time);
    drawWords(painter, card, table, time);
    if (!isSelected) painter.rect(card.x + 1, card.y + 1, card.width - 2, card.height - 2, "black", 0.2);
  }
}

/** The sector's boss, among its rocks and under its sky. */
function drawPicture(painter: Painter, { x, y, width }: Box, table: SectorTable, time: number): void {
  const frame = SECTOR_BACKDROPS.indexOf(table.backdrop);
  const top = y + TOPS.picture;

  painter.tile("bullet-hell/card-sky", x + 4, top, { frame });
  painter.sprite("bullet-hell/asteroid-peanut", x + 40, top + 92, { frame, rotation: time * 0.15 });
  painter.sprite("bullet-hell/asteroid-pebble", x + width - 28, top + 26, { frame, rotation: -time * 0.3 });
  drawBossPortrait(
    painter,
    table.boss,
    { x: x + width / 2 - middleOf(painter, table.boss), y: top + 66 },
    { scale: 1, time },
  );
}

/** How far the middle of a boss's picture lies to the right of its heart. */
function middleOf(painter: Painter, boss: BossName): number {
  const edges = bossPortrait(boss).flatMap(({ sheet, x }) =>
    [-0.5, 0.5].map((side) => x + side * painter.sizeOf(sheet).width),
  );
  return Math.round((Math.min(...edges) + Math.max(...edges)) / 2);
}

/** On plates of their own, which hide whatever of a tall boss overhangs its picture. */
function drawWords(painter: Painter, { x, y, width, height }: Box, table: SectorTable, time: number): void {
  const { name, boss, hazard, mix } = table;
  const scale = name.length > LARGE_NAME ? 1 : 2;
  const row = (top: number, sheet: string, title: string, text: string): void => {
    painter.sprite(sheet, x + 22, y + top + 13, { frame: time * 6 });
    painter.text(title, x + TEXT.left, y + top, { colour: "amberLight" });
    for (const [line, words] of wrapText(text, TEXT.columns).entries())
      painter.text(words, x + TEXT.left, y + top + (line + 1) * LINE_HEIGHT);
  };

  painter.rect(x + 1, y + 1, width - 2, TOPS.picture - 1, "spaceDark");
  painter.text(name, x + width / 2, y + 11 - 3.5 * scale, { align: "centre", scale });
  painter.rect(x + 1, y + TOPS.boss - 2, width - 2, height - TOPS.boss + 1, "spaceDark");
  painter.rect(x + 4, y + TOPS.boss - 2, width - 8, 13, "pinkDeep");
  painter.text(`Boss: ${BOSSES[boss].title}`, x + width / 2, y + TOPS.boss + 1, {
    align: "centre",
    colour: "pinkLight",
  });

  const { icon, title, text } = hazard ? HAZARDS[hazard] : OPEN_SPACE;
  row(TOPS.hazard, icon, title, text);
  const enemy = mix[0]?.enemy;
  if (enemy && !isFort(enemy)) row(TOPS.enemy, ENEMY_KINDS[enemy].sheet, enemy, HABITS[enemy]);
}
