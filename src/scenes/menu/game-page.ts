import { levelsOf } from "#content/levels";
import type { Game } from "#games/game";
import { completionOf, goalsOf, openPlacesOf } from "#games/goals";
import { Figures } from "#games/logbook-figures";
import { optionSetting } from "#games/preferences";
import { type ChoiceRow, type DifficultyPreset, groupOf, playersOf, type Start } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { LAST_PRESET } from "#storage/settings";
import { offerCommand, onCommand, sideways } from "#ui/commands";
import { div, element, fill } from "#ui/element";
import { formatPoints } from "#ui/format";
import { followMouse } from "#ui/mouse";
import { button, type Choice, facts, stepper } from "#ui/widgets";
import {
  chosenPreset,
  LAST_PLAYERS,
  offeredPresets,
  stepOf,
  variantPresets,
  variantSetting,
} from "../last-chosen";
import type { Services } from "../services";
import { bestScore } from "./best-score";
import { namesRow } from "./names-row";

/** One game's page in the menu: its mode, players and difficulty, its ways to play, and the player's progress. */
export class GamePage {
  readonly node: HTMLElement;
  private readonly choices: HTMLElement = div("list");
  private readonly presetHint: HTMLElement = element("p", { class: "hint", "aria-live": "polite" });
  private readonly progress: HTMLElement = div("panel progress");
  private readonly ways: HTMLElement = div("panel ways");

  constructor(
    private readonly services: Services,
    private readonly game: Game,
    private readonly play: (start: Start) => void,
    back: () => void,
  ) {
    const { title } = presentationOf(game);
    const head = div("head", element("h2", {}, title), button("Back", back));
    this.node = element(
      "div",
      { class: "game-page", role: "group", "aria-label": title },
      div("panel setup", head, this.choices, this.presetHint),
      this.ways,
      this.progress,
    );
    // The page opens under the mouse as a new screen does, so it too must ignore the rest of a double click.
    followMouse(this.node);

    // Left and Right work the difficulty, or else the first choice, without a trip up to it.
    onCommand(this.ways, (command) => {
      const row = this.choices.querySelector("[aria-label=Difficulty]") ?? this.choices.firstElementChild;
      return sideways(command) !== 0 && offerCommand(row as Element, command);
    });
    this.showChoices();
  }

  private get preset(): DifficultyPreset {
    return chosenPreset(this.game, this.services.profile);
  }

  /** Makes the rows after the one that was changed anew, since what they offer may depend on it. */
  private showChoices(changed?: HTMLElement): void {
    const rows = [
      this.variantRow(),
      this.playersRow(),
      this.difficultyRow(),
      ...this.ownRows(),
      playersOf(this.preset) > 1 ? namesRow(this.services, presentationOf(this.game)) : null,
    ].filter((row) => row !== null);
    const kept = changed ? [...this.choices.children].indexOf(changed) + 1 : 0;

    while (this.choices.children.length > kept) this.choices.lastElementChild?.remove();
    this.choices.append(...rows.slice(kept));
    this.showWays();
    this.showProgress();
  }

  /** A row with only one value is left out. */
  private row<T>(
    label: string,
    choices: readonly Choice<T>[],
    value: T,
    save: (value: T) => void,
  ): HTMLElement | null {
    if (choices.length < 2) return null;

    const row = stepper(label, choices, value, (chosen) => {
      save(chosen);
      this.showChoices(row);
    });
    return row;
  }

  private variantRow(): HTMLElement | null {
    const { game, services, preset } = this;
    const variants = new Set(presentationOf(game).presets.map(({ variant = "" }) => variant));
    const choices = [...variants].map((variant) => [variant, variant] as const);
    return this.row("Mode", choices, preset.variant ?? "", (variant) =>
      services.set(variantSetting(game), variant),
    );
  }

  private playersRow(): HTMLElement | null {
    const { game, services, preset } = this;
    const counts = new Set(variantPresets(game, services.profile).map(playersOf));
    const choices = [...counts].map((count) => [count, String(count)] as const);
    return this.row("Players", choices, playersOf(preset), (count) => services.set(LAST_PLAYERS, count));
  }

  private difficultyRow(): HTMLElement | null {
    const { game, services } = this;
    const choices = offeredPresets(game, services.profile).map((preset) => [preset, preset.label] as const);
    return this.row("Difficulty", choices, this.preset, (preset) =>
      services.set(LAST_PRESET, stepOf(preset)),
    );
  }

  private ownRows(): HTMLElement[] {
    const { game, services, preset } = this;
    const rows = presentationOf(game).choices?.(preset, new Figures(game.id, services.profile)) ?? [];
    return rows.map((row) => this.ownRow(row));
  }

  /** It shows even with one value, so that its hint can tell what is still to be opened. */
  private ownRow(row: ChoiceRow): HTMLElement {
    const { services, presetHint } = this;
    const setting = optionSetting(this.game, row);
    const showHint = (): void => fill(presetHint, row.hintOf(services.profile.get(setting)));

    const node = stepper(row.label, row.choices, services.profile.get(setting), (value) => {
      services.set(setting, value);
      showHint();
    });
    node.addEventListener("focus", showHint);
    node.addEventListener("blur", () => fill(presetHint, this.preset.hint));
    return node;
  }

  private showProgress(): void {
    const { services, game, preset } = this;
    const presets = presentationOf(game).presets.filter((other) => groupOf(other) === groupOf(preset));
    const goals = goalsOf(game, services.profile);
    const bests = facts(
      presets.map((table) => [
        table.label,
        bestScore(services, game, table, (points) => (points === undefined ? "-" : formatPoints(points))),
      ]),
    );
    bests.children[presets.indexOf(preset)]?.classList.add("chosen");

    this.presetHint.textContent = preset.hint;
    fill(
      this.progress,
      element("h3", {}, "Best scores"),
      bests,
      element("h3", {}, `Logbook: ${completionOf(goals)}%`),
      facts(goals.map(({ label, done, total }) => [label, `${done} of ${total}`])),
    );
  }

  /** The focus keeps its place, since Left and Right change the difficulty from here. */
  private showWays(): void {
    const { game, services, preset } = this;
    const { starts, help } = presentationOf(game);
    const offered = starts?.(openPlacesOf(game, services.profile), levelsOf(game), preset) ?? [];
    const focused = [...this.ways.querySelectorAll("button")].findIndex((way) => way.matches(":focus"));
    const hint = element("p", { class: "hint", "aria-live": "polite" });

    const ways = (offered.length > 0 ? offered : [{ label: "Play", hint: help.goal }]).map((start, index) =>
      button(start.label, () => this.play(start), {
        "data-first": index === 0,
        "data-hint": start.hint,
        "aria-label": start.label,
        onfocus: (): void => fill(hint, start.hint),
      }),
    );
    fill(this.ways, ways.length > 1 && element("h3", {}, "Ways to play"), div("list scrolls", ...ways), hint);
    if (focused >= 0) (ways[focused] ?? ways[0])?.focus();
  }
}
