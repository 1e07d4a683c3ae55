import "./practice-page.css";
import type { OptionValue } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { optionSetting } from "#games/preferences";
import type { StartPage, StartPageHost } from "#games/start-page";
import { div, element, fill } from "#ui/element";
import { keepColumns } from "#ui/focus";
import { button, stepper, toggle } from "#ui/widgets";
import { attackFiles } from "../attack-files";
import { capturesId } from "../attack-record";
import { bulletHell } from "../game";
import { shipRow } from "../hangar";
import type { Attack } from "../model/attack";
import { BOSS_NAMES, BOSSES, type BossName } from "../model/bosses";
import { BUILD_NAMES, BUILDS, type BuildName } from "../model/player/builds";
import { RESTART } from "../model/player/practice";
import { SHIP_KINDS, type ShipName } from "../model/player/ship-kinds";
import { UPGRADES } from "../model/player/upgrades";

/** In pixels: the picture of the ship and its build's icons. */
const STRIP = { width: 176, height: 28, first: 46, step: 19 } as const;

/** What was last chosen. It lasts until the page is closed, and leaves the ship of real runs as it is. */
const chosen: { ship?: OptionValue; build: BuildName; restarts: boolean; attack?: string } = {
  build: "standard",
  restarts: false,
};

/** Every attack by its boss, and the ship and build to meet it with. */
export const practicePage: StartPage = (host: StartPageHost): ReturnType<StartPage> => {
  const hint = element("p", { class: "hint", "aria-live": "polite" });
  const attacks = div("list scrolls", ...BOSS_NAMES.map((boss) => bossRow(host, boss, hint)));
  keepColumns(attacks);

  const node = element(
    "div",
    { class: "practice-page", role: "group", "aria-label": "Practice" },
    div(
      "panel outfit",
      div("head", element("h2", {}, "Practice"), button("Back", host.back)),
      ...outfitRows(host, hint),
    ),
    div("panel attacks", attacks, hint),
  );
  return { node };
};

function outfitRows({ figures, picture }: StartPageHost, hint: HTMLElement): HTMLElement[] {
  const ships = shipRow(figures);
  if (!ships.choices.some(([name]) => name === chosen.ship))
    chosen.ship = figures.profile.get(optionSetting(bulletHell, ships));

  const explained = (row: HTMLElement, text: () => string): HTMLElement => {
    row.addEventListener("focus", () => fill(hint, text()));
    return row;
  };
  const builds = BUILD_NAMES.map((name) => [name, BUILDS[name].title] as const);
  const rows = div(
    "list",
    explained(
      stepper("Ship", ships.choices, chosen.ship, (ship) => {
        chosen.ship = ship;
        fill(hint, shipHint());
      }),
      shipHint,
    ),
    explained(
      stepper("Build", builds, chosen.build, (build) => {
        chosen.build = build;
        fill(hint, buildHint());
      }),
      buildHint,
    ),
    explained(
      toggle("Restart on a hit", chosen.restarts, (isOn) => {
        chosen.restarts = isOn;
      }),
      () => "The first hit starts the attack again, at once.",
    ),
  );
  return [rows, picture(STRIP.width, STRIP.height, drawOutfit)];
}

function shipHint(): string {
  return SHIP_KINDS[chosen.ship as ShipName].text;
}

function buildHint(): string {
  const titles = BUILDS[chosen.build].parts.map((name) => UPGRADES[name].title);
  return titles.length > 0
    ? `${titles.join(", ")}. A later boss lends more of them.`
    : "The ship as it starts a run.";
}

function drawOutfit(painter: Painter): void {
  painter.sprite(SHIP_KINDS[chosen.ship as ShipName].sheet, 17, STRIP.height / 2, { frame: 1 });
  for (const [index, name] of BUILDS[chosen.build].parts.entries())
    painter.sprite(UPGRADES[name].icon, STRIP.first + index * STRIP.step, STRIP.height / 2);
}

function bossRow(host: StartPageHost, boss: BossName, hint: HTMLElement): HTMLElement | false {
  const attacks = attackFiles.value.filter((attack) => attack.boss === boss);
  const met = attacks.filter(({ id }) => host.progress.has(id));
  const heading = element("h3", {}, `${BOSSES[boss].title} ${met.length}/${attacks.length}`);
  return (
    met.length > 0 &&
    div("boss", heading, div("row", ...met.map((attack) => attackButton(host, attack, hint))))
  );
}

function attackButton(host: StartPageHost, attack: Attack, hint: HTMLElement): HTMLElement {
  const { id, title } = attack;
  const isCaptured = host.figures.count(capturesId(id)) > 0;
  const first = chosen.attack ?? attackFiles.value.find((other) => host.progress.has(other.id))?.id;

  const play = (): void => {
    const { ship = "", build, restarts } = chosen;
    chosen.attack = id;
    host.play({ level: id, options: { ship, build, ...(restarts && { [RESTART.option]: RESTART.onHit }) } });
  };
  return button(title, play, {
    class: isCaptured && "offer",
    "data-first": id === first,
    onfocus: (): void => fill(hint, `${isCaptured ? "Captured" : "Not captured yet"}: ${attack.hint}`),
  });
}
