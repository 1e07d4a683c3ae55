import type { Colour } from "#engine/art/palette";
import type { Sprite } from "#engine/model/sprites";
import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Box, Vector } from "#engine/physics/vector";
import { GLYPH_ADVANCE } from "#engine/render/font";
import type { Painter } from "#engine/render/painter";
import { isFort } from "../model/enemies/enemy-kinds";
import { QUID_HEIGHT, QUID_WIDTH } from "../model/sector/sector-plan";
import { SITE_KINDS } from "../model/sites/site";
import { enemySprite, mineSprite, wellSprite } from "../model/sprites/bodies";
import { landmarkSprites } from "../model/sprites/landmarks";
import { type Chart, PAGE } from "./chart";
import { drawChartHazard } from "./chart-hazards";

/** From afar these are drawn larger than life, at no less than this scale, so that one can tell what they are. */
const LEAST_SCALE = { hazard: 0.2, landmark: 0.3, ship: 0.7 } as const;
/** Enemies are enlarged in proportion, so that they crowd a large map no more than a small one. */
const ENEMY_ENLARGEMENT = 2.4;
/** A small outline of a map that is too large for the page: its greatest size, and its distance from the corner. */
const LOCATOR = { width: 128, height: 76, margin: 8 } as const;

/** `textScale` keeps the labels readable on a small screen. */
export function drawChart(painter: Painter, chart: Chart, time: number, textScale: number): void {
  const { run, hunt, window } = chart;
  const { start, gate, sites } = hunt.plan;
  const lens = { middle: chart.middle, scale: chart.scale };
  const tick = Math.floor(time * TICKS_PER_SECOND);
  const draw = (sprite: Omit<Sprite, "layer">, leastScale = 0): void => {
    const { x, y } = chart.toPage(sprite, lens);
    const size = Math.max(lens.scale, leastScale);
    painter.sprite(sprite.sheet, x, y, {
      frame: sprite.frame,
      rotation: sprite.rotation,
      scaleX: size,
      scaleY: size,
    });
  };
  const label = (text: string, at: Vector, colour: Colour): void => {
    const { x, y } = chart.toPage(at, lens);
    const top = y + (chart.isClose ? 50 : 14);
    const width = text.length * GLYPH_ADVANCE * textScale + 5;
    painter.panel(x - width / 2, top - 3, width, 7 * textScale + 6, "spaceLight");
    painter.text(text, x, top, { align: "centre", colour, scale: textScale });
  };

  drawQuids(painter, chart);
  drawChartHazard(painter, chart);
  for (const well of run.space.wells.within(window)) {
    painter.ring(chart.toPage(well, lens), well.shape.reach * lens.scale, "sea", 0.7);
    draw(wellSprite(well, tick), LEAST_SCALE.hazard);
  }
  for (const mine of run.space.mines.within(window)) draw(mineSprite(mine, tick), LEAST_SCALE.hazard);
  for (const solid of run.space.solids.within(window)) draw(solid);
  // The game gives only the landmarks that its camera sees, so the camera visits each.
  for (const { x, y } of [gate, ...sites]) {
    const camera = { ...run.camera, x, y };
    for (const sprite of landmarkSprites({ ...run, tick, camera }, hunt)) draw(sprite, LEAST_SCALE.landmark);
  }
  for (const enemy of run.space.enemies.within(window))
    draw(enemySprite(enemy, tick), Math.min(1, ENEMY_ENLARGEMENT * lens.scale));

  draw({ ...start, sheet: "bullet-hell/ship", frame: 1 }, LEAST_SCALE.ship);
  for (const { name, x, y } of sites) {
    if (!chart.isClose && !isFort(name)) draw({ sheet: SITE_KINDS[name].pip, x, y }, 1);
    label(SITE_KINDS[name].title, { x, y }, "greenLight");
  }
  label("Gate", gate, "amberLight");
  label("Start", start, "cyanLight");
  if (!chart.isWhole) drawLocator(painter, chart);
}

/** Where the outline of the whole map lies on the page. */
export function locatorOf({ run: { space } }: Chart): Box {
  const scale = Math.min(LOCATOR.width / space.width, LOCATOR.height / space.height);
  const width = Math.round(space.width * scale);
  return {
    x: PAGE.width - LOCATOR.margin - width,
    y: LOCATOR.margin,
    width,
    height: Math.round(space.height * scale),
  };
}

function drawQuids(painter: Painter, chart: Chart): void {
  const { space } = chart.run;
  const { x, y } = chart.toPage({ x: 0, y: 0 });
  const width = space.width * chart.scale;
  const height = space.height * chart.scale;

  if (!chart.isClose) painter.rect(x, y, width, height, "black", 0.55);
  for (let left = QUID_WIDTH; left < space.width; left += QUID_WIDTH)
    painter.rect(x + left * chart.scale, y, 1, height, "steelDark", 0.5);
  for (let top = QUID_HEIGHT; top < space.height; top += QUID_HEIGHT)
    painter.rect(x, y + top * chart.scale, width, 1, "steelDark", 0.5);
  painter.border(x, y, width + 1, height + 1, "cyanDark");
}

function drawLocator(painter: Painter, chart: Chart): void {
  const box = locatorOf(chart);
  const { start, gate } = chart.hunt.plan;
  const scale = box.width / chart.run.space.width;
  const mark = ({ x, y }: Vector, colour: Colour): void =>
    painter.rect(box.x + x * scale - 1, box.y + y * scale - 1, 3, 3, colour);

  painter.panel(box.x - 2, box.y - 2, box.width + 4, box.height + 4, "cyanDark");
  mark(gate, "amber");
  mark(start, "cyan");

  const width = Math.min(box.width, Math.max(3, (PAGE.width / chart.scale) * scale));
  const height = Math.min(box.height, Math.max(3, (PAGE.height / chart.scale) * scale));
  const { x, y } = chart.middle;
  painter.border(box.x + x * scale - width / 2, box.y + y * scale - height / 2, width, height, "white");
}
