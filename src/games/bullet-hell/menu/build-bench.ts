import { div, element, fill } from "#ui/element";
import { keepColumns } from "#ui/focus";
import { button } from "#ui/widgets";
import { labelOf } from "../loadout";
import { hasRoomFor, readyEvolutions, slotsOf } from "../model/player/build";
import { fitBuild, writeBuild } from "../model/player/own-build";
import { createShip, has, rankOf, type Ship } from "../model/player/ship";
import { PART_NAMES, type PartName, recipeOf, UPGRADES } from "../model/player/upgrades";

/** As many as a boss has attacks, so that both lists wrap alike. */
const PER_ROW = 6;

export function shipWith(build: string): Ship {
  return fitBuild(createShip(), build);
}

/** One more rank, and its evolution if that completes a pair. After the top rank comes none. */
function withNextRank(build: string, name: PartName): string {
  const ship = shipWith(build);
  if (rankOf(ship, name) === UPGRADES[name].ranks)
    return writeBuild(
      shipWith(
        build
          .split(".")
          .filter((word) => word !== name)
          .join("."),
      ),
    );

  fitBuild(ship, name);
  return writeBuild(fitBuild(ship, readyEvolutions(ship).join(".")));
}

/** A button for each upgrade, which steps through its ranks. */
export function buildBench(
  first: string,
  hint: HTMLElement,
  change: (build: string) => void,
  done: () => void,
): HTMLElement {
  let build = first;
  const heading = element("h3");
  const parts = PART_NAMES.map((name) => {
    const explain = (): void => fill(hint, hintOf(shipWith(build), name));
    const step = (): void => {
      build = withNextRank(build, name);
      change(build);
      show();
      explain();
    };
    return [name, button("", step, { onfocus: explain })] as const;
  });

  const show = (): void => {
    const ship = shipWith(build);
    fill(heading, `Slots ${slotsOf(ship).length}/${ship.slots}`);
    for (const [name, node] of parts) {
      fill(node, labelOf(ship, name));
      node.classList.toggle("offer", has(ship, name));
      node.ariaPressed = String(has(ship, name));
    }
  };
  show();

  const rows = Array.from({ length: Math.ceil(parts.length / PER_ROW) }, (_, row) =>
    div("row", ...parts.slice(row * PER_ROW, (row + 1) * PER_ROW).map(([, node]) => node)),
  );
  const bench = div("list scrolls", div("boss", heading, ...rows, div("row", button("Done", done))));
  keepColumns(bench);
  return bench;
}

function hintOf(ship: Ship, name: PartName): string {
  const { text, price } = UPGRADES[name];
  const partner = recipeOf(name)?.partner;

  if (rankOf(ship, name) === 0 && !hasRoomFor(ship, name))
    return slotsOf(ship).length < ship.slots
      ? "Glass heart and Dynamo do not go together."
      : "No slot is free. To take one out, press it past its top rank.";
  return [text, price && `${price}.`, partner && `Evolves with ${UPGRADES[partner].title}.`]
    .filter(Boolean)
    .join(" ");
}
