import { fromMiddle, type Vector } from "#engine/physics/vector";
import type { Painter } from "#engine/render/painter";
import type { Figures } from "#games/logbook-figures";
import { CARD_HEIGHT, CARD_WIDTH, type Card, type Section } from "#games/logbook-pages";
import { evolutionId } from "../evolution-record";
import { lockOn } from "../hangar";
import { SHIP_KINDS, SHIP_NAMES, type ShipName } from "../model/player/ship-kinds";
import { SHOTS } from "../model/player/shot-kinds";
import { EVOLUTION_NAMES, type EvolutionName, pairOf, UPGRADES } from "../model/player/upgrades";
import { DemoStage } from "./hud/demo-stage";
import { drawDemo } from "./hud/upgrade-demos";

const MIDDLE: Vector = { x: CARD_WIDTH / 2, y: CARD_HEIGHT / 2 };

export function buildSections(figures: Figures): Section[] {
  const locks = SHIP_NAMES.flatMap((name) => lockOn(name, figures) ?? []);
  return [
    {
      heading: "Ships",
      text: locks.length > 0 ? `To open ${locks.join(" ")}` : undefined,
      cards: SHIP_NAMES.map((name) => shipCard(name, figures)),
    },
    {
      heading: "Evolutions",
      text: "Bring both of a pair to full rank, and the next level offers their evolution.",
      cards: EVOLUTION_NAMES.map((name) => evolutionCard(name, figures)),
    },
  ];
}

function shipCard(name: ShipName, figures: Figures): Card {
  const { title, sheet, gun } = SHIP_KINDS[name];
  return {
    title,
    isUnknown: lockOn(name, figures) !== undefined,
    picture(painter: Painter, time: number): void {
      const demo = new DemoStage(painter, MIDDLE, time, sheet);
      const stream = { sheet: SHOTS[gun.shot].sheet, count: Math.round(30 / gun.reload) };
      painter.fill("spaceDark");
      for (let barrel = 0; barrel < gun.barrels; barrel++)
        demo.stream(-40, fromMiddle(barrel, gun.barrels) * gun.fan, 100, stream);
      demo.ship(-40);
    },
  };
}

/** One that has not been found shows only the first of its pair. */
function evolutionCard(name: EvolutionName, figures: Figures): Card {
  const isFound = figures.count(evolutionId(name)) > 0;
  return {
    title: isFound ? UPGRADES[name].title : "Not found yet",
    isUnknown: !isFound,
    isComplete: isFound,
    picture(painter: Painter, time: number): void {
      painter.fill("spaceDark");
      if (isFound) drawDemo(painter, name, MIDDLE, time);
      else painter.text("?", MIDDLE.x, MIDDLE.y - 10, { align: "centre", scale: 3, colour: "steelDark" });
    },
    tokens: pairOf(name).map((part, index) => {
      const isWon = isFound || index === 0;
      return { sheet: UPGRADES[part].icon, label: isWon ? UPGRADES[part].title : "?", isWon };
    }),
  };
}
