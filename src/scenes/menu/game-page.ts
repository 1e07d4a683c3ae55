import { levelsOf } from "#content/levels";
import type { Game } from "#games/game";
import { completionOf, goalsOf, openPlacesOf } from "#games/goals";
import type { DifficultyPreset, Start } from "#games/presentation";
import { presentationOf } from "#games/presentations";
import { LAST_PRESET } from "#storage/settings";
import { offerCommand, onCommand, sideways } from "#ui/commands";
import { div, element, fill } from "#ui/element";
import { formatPoints } from "#ui/format";
import { followMouse } from "#ui/mouse";
import { button, facts, stepper } from "#ui/widgets";
import { chosenPreset, LAST_PLAYERS, playersOf, presetsFor } from "../last-chosen";
import type { Services } from "../services";
import { bestScore } from "./best-score";

/** One game's page in the menu: its players and difficulty, its ways to play, and the player's progress. */
export class GamePage {
  readonly node: HTMLElement;
  private readonly choices: HTMLElement = div("list");
  private readonly presetHint: HTMLElement = element("p", { class: "hint", "aria-live": "polite" });
  private readonly progress: HTMLElement = div("panel progress");
  private difficulty: HTMLElement | undefined;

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
      this.waysToPlay(),
      this.progress,
    );
    // The page opens under the mouse as a new screen does, so it too must ignore the rest of a double click.
    followMouse(this.node);

    fill(this.choices, this.playersRow());
    this.showDifficulty();
  }

  private get preset(): DifficultyPreset {
    return chosenPreset(this.game, this.services.profile);
  }

  private playersRow(): HTMLElement | null {
    const counts = [...new Set(presentationOf(this.game).presets.map(playersOf))];
    if (counts.length < 2) return null;

    const choices = counts.map((count) => [count, String(count)] as const);
    return stepper("Players", choices, playersOf(this.preset), (count) => {
      this.services.set(LAST_PLAYERS, count);
      this.showDifficulty();
    });
  }

  /** Players who have only one preset, as two do in Duel, get no row. */
  private showDifficulty(): void {
    const choices = presetsFor(this.game, playersOf(this.preset)).map(
      (preset) => [preset, preset.label] as const,
    );
    const change = ({ id }: DifficultyPreset): void => {
      this.services.set(LAST_PRESET, id);
      this.showPreset();
    };

    this.difficulty?.remove();
    this.difficulty =
      choices.length > 1
        ? this.choices.appendChild(stepper("Difficulty", choices, this.preset, change))
        : undefined;
    this.showPreset();
  }

  private showPreset(): void {
    const { services, game, preset } = this;
    const { presets } = presentationOf(game);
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

  private waysToPlay(): HTMLElement {
    const { game, services } = this;
    const { starts, help } = presentationOf(game);
    const offered = starts?.(openPlacesOf(game, services.profile), levelsOf(game)) ?? [];
    const hint = element("p", { class: "hint", "aria-live": "polite" });

    const ways = (offered.length > 0 ? offered : [{ label: "Play", hint: help.goal }]).map((start, index) =>
      button(start.label, () => this.play(start), {
        "data-first": index === 0,
        onfocus: (): void => fill(hint, start.hint),
      }),
    );
    const panel = div(
      "panel ways",
      ways.length > 1 && element("h3", {}, "Ways to play"),
      div("list scrolls", ...ways),
      hint,
    );

    // Left and Right work the last choice above, without a trip up to it.
    onCommand(
      panel,
      (command) => sideways(command) !== 0 && offerCommand(this.choices.lastElementChild as Element, command),
    );
    return panel;
  }
}
