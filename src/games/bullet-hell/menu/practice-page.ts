import "./practice-page.css";
import type { Options, OptionValue } from "#engine/model/setup";
import type { Painter } from "#engine/render/painter";
import { optionSetting } from "#games/preferences";
import type { StartPage, StartPageHost } from "#games/start-page";
import type { Profile } from "#storage/profile";
import { div, element, fill } from "#ui/element";
import { focusFirst, keepColumns } from "#ui/focus";
import { notify } from "#ui/notices";
import { button, type Choice, stepper, toggle } from "#ui/widgets";
import { attackFiles } from "../attack-files";
import { capturesId } from "../attack-record";
import { bulletHell } from "../game";
import { shipRow } from "../hangar";
import { loadoutOf } from "../loadout";
import type { Attack } from "../model/attack";
import { BOSS_NAMES, BOSSES, type BossName } from "../model/bosses";
import { slotsOf } from "../model/player/build";
import { BUILD_NAMES, BUILDS, type BuildName } from "../model/player/builds";
import { ranksOf } from "../model/player/outfit";
import { OWN_BUILD, writeBuild } from "../model/player/own-build";
import { RESTART } from "../model/player/practice";
import type { Ship } from "../model/player/ship";
import { SHIP_KINDS, type ShipName } from "../model/player/ship-kinds";
import { UPGRADES } from "../model/player/upgrades";
import { LAST_BUILD, MY_BUILD } from "../stored-builds";
import { buildBench, shipWith } from "./build-bench";

/** In pixels: the picture of the ship and its build's icons. */
const STRIP = { width: 176, height: 28, first: 46, step: 19 } as const;

/** What was last chosen. It lasts until the page is closed, and leaves the ship of real runs as it is. */
const chosen: { ship?: OptionValue; build: BuildName | "last" | "own"; restarts: boolean; attack?: string } =
  {
    build: "standard",
    restarts: false,
  };
/** A ship with the whole of the chosen build. */
let fitted: Ship = shipWith("");

/** Every attack by its boss, and the ship and build to meet it with. */
export const practicePage: StartPage = (host: StartPageHost): ReturnType<StartPage> => {
  const hint = element("p", { class: "hint", "aria-live": "polite" });
  const attacks = div("list scrolls", ...BOSS_NAMES.map((boss) => bossRow(host, boss, hint)));
  const side = div("panel attacks", attacks, hint);
  keepColumns(attacks);

  const node = element(
    "div",
    { class: "practice-page", role: "group", "aria-label": "Practice" },
    div(
      "panel outfit",
      div("head", element("h2", {}, "Practice"), button("Back", host.back)),
      outfitRows(host, hint, (bench) => fill(side, bench ?? attacks, hint)),
      host.picture(STRIP.width, STRIP.height, drawOutfit),
    ),
    side,
  );
  return { node };
};

/** `showBench` puts the upgrades in the place of the attacks, or with nothing brings the attacks back. */
function outfitRows(
  { figures }: StartPageHost,
  hint: HTMLElement,
  showBench: (bench?: HTMLElement) => void,
): HTMLElement {
  const { profile } = figures;
  const ships = shipRow(figures);
  if (!ships.choices.some(([name]) => name === chosen.ship))
    chosen.ship = profile.get(optionSetting(bulletHell, ships));

  const explained = (row: HTMLElement, text: () => string): HTMLElement => {
    row.addEventListener("focus", () => fill(hint, text()));
    return row;
  };
  const buildRow = (): HTMLElement => {
    refit(profile);
    const row = stepper("Build", buildChoices(profile), chosen.build, (build) => {
      chosen.build = build;
      refit(profile);
      fill(hint, buildHint());
      if (benchSwitch.ariaChecked === "true") openBench();
    });
    return explained(row, buildHint);
  };
  const openBench = (): void =>
    showBench(
      buildBench(
        writeBuild(fitted),
        hint,
        (build) => {
          profile
            .set(MY_BUILD, build)
            .catch(() => notify("Your build holds for now but was not saved.", "trouble"));
          chosen.build = "own";
          rows.children[1]?.replaceWith(buildRow());
        },
        () => {
          benchSwitch.click();
          focusFirst(hint.parentElement as HTMLElement);
        },
      ),
    );
  const benchSwitch = toggle("Edit build", false, (isOn) => (isOn ? openBench() : showBench()));

  const rows = div(
    "list",
    explained(
      stepper("Ship", ships.choices, chosen.ship, (ship) => {
        chosen.ship = ship;
        fill(hint, shipHint());
      }),
      shipHint,
    ),
    buildRow(),
    explained(benchSwitch, () => "Press an upgrade to add a rank."),
    explained(
      toggle("Restart on a hit", chosen.restarts, (isOn) => {
        chosen.restarts = isOn;
      }),
      () => "The first hit starts the attack again, at once.",
    ),
  );
  return rows;
}

function buildChoices(profile: Profile): Choice<typeof chosen.build>[] {
  return [
    ...BUILD_NAMES.map((name) => [name, BUILDS[name].title] as const),
    ...(profile.get(MY_BUILD) || chosen.build === "own" ? [["own", "My own"] as const] : []),
    ...(profile.get(LAST_BUILD) || chosen.build === "last" ? [["last", "Last run"] as const] : []),
  ];
}

function refit(profile: Profile): void {
  const { build } = chosen;
  fitted = shipWith(
    isNamed(build) ? ranksOf(build).join(".") : profile.get(build === "own" ? MY_BUILD : LAST_BUILD),
  );
}

function isNamed(build: string): build is BuildName {
  return build in BUILDS;
}

function shipHint(): string {
  return SHIP_KINDS[chosen.ship as ShipName].text;
}

function buildHint(): string {
  const labels = loadoutOf(fitted)
    .slice(1)
    .map(({ label }) => label);
  if (labels.length === 0) return "The ship as it starts a run.";
  return `${labels.join(", ")}.${isNamed(chosen.build) ? " A later boss lends more of it." : ""}`;
}

function drawOutfit(painter: Painter): void {
  painter.sprite(SHIP_KINDS[chosen.ship as ShipName].sheet, 17, STRIP.height / 2, { frame: 1 });
  for (const [index, name] of slotsOf(fitted).entries())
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
    const outfit: Options = isNamed(build) ? { build } : { [OWN_BUILD]: writeBuild(fitted) };
    chosen.attack = id;
    host.play({
      level: id,
      options: { ship, ...outfit, ...(restarts && { [RESTART.option]: RESTART.onHit }) },
    });
  };
  return button(title, play, {
    class: isCaptured && "offer",
    "data-first": id === first,
    onfocus: (): void => fill(hint, `${isCaptured ? "Captured" : "Not captured yet"}: ${attack.hint}`),
  });
}
