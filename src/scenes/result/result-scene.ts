import { TICKS_PER_SECOND } from "#engine/model/units";
import type { Match } from "#games/match";
import type { Result } from "#games/presentation";
import { type Child, div, element } from "#ui/element";
import { formatDuration, formatPoints } from "#ui/format";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button, facts } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { challengeButton, challengeVerdict } from "../challenge/challenge-result";
import { seedLink } from "../components/seed-link";
import { playersOf } from "../last-chosen";
import { levelResult } from "../levels/level-result";
import { featsEarned } from "../logbook/feats-earned";
import { bestTimesSet } from "../scores/personal-bests";
import { signing } from "./signing";

/** What Ending and Winner share: the figures, the nickname, and the ways on. */
export abstract class ResultScene extends BaseScene {
  /** What stands on each side of the headline. */
  protected abstract emblem(): Child;

  protected open(): void {
    const { services, match } = this;
    const { model, presentation, request, series } = match;
    const result = presentation.result(model.state);
    const { score, livesLost } = model.getStatus();
    const players = playersOf(request.preset);
    const retryLabel = result.seatNames ? "Rematch" : "Retry";
    const tallyRows = result.seatNames?.map((name, seat) => `${name} ${series.tally[seat]}`).join(" : ");

    const bestTimes = bestTimesSet(match, services.profile);

    const retry = (): void => this.begin(match.again);
    const quit = (): void => this.report("quit", "common.back");
    const waysOn = [
      ...(match.canGoOn ? [button("Go on", () => this.goOn(), { class: "offer" })] : []),
      ...(result.sequel ? [this.sequelButton(result.sequel)] : []),
      button(retryLabel, retry),
      ...(presentation.showsSeed && !request.level
        ? [button("New seed", () => this.begin({ ...request, seed: undefined }))]
        : []),
    ];
    const { takenFrom, canReplay } = match;
    const tryAgain = (): void => this.switchTo(() => match.takeOver(match.tickBeforeDefeat));
    const ways = div(
      "row",
      ...waysOn,
      canReplay &&
        !match.isWon &&
        button("Try that again", tryAgain, { title: "Play on from 10 seconds earlier, unranked" }),
      canReplay && button("Watch replay", () => this.switchTo(() => match.replay())),
      takenFrom
        ? button("First result", () => this.switchTo(() => takenFrom))
        : challengeButton(match, services),
      button("Menu", quit),
    );

    this.showMatch({ hud: false });
    this.dim(250);
    this.mount({
      label: result.headline,
      className: `centred result ${this.name.toLowerCase()}`,
      content: [
        div(
          "panel",
          div("headline", this.emblem(), element("h1", {}, result.headline), this.emblem()),
          div(
            "final-score",
            element("span", {}, result.scoreLabel ?? "Final score"),
            element("strong", {}, formatPoints(Math.max(0, result.score ?? score))),
          ),
          facts([
            ...new Map([
              players > 1 ? ["Players", String(players)] : ["Difficulty", request.preset.label],
              ["Time", formatDuration(match.playingTime / TICKS_PER_SECOND)],
              ["Lives lost", String(livesLost)],
              ...(result.facts ?? []),
              ...(tallyRows ? [["Tally", tallyRows] as const] : []),
            ]),
          ]),
          bestTimes && element("p", { class: "standing" }, bestTimes),
          challengeVerdict(match, services),
          featsEarned(match, services),
          levelResult(match, services, (edited) => this.edit(edited)),
          services.entry?.match === match
            ? signing({
                services,
                match,
                entry: services.entry,
                wayOn: waysOn[0] as HTMLElement,
                signal: this.signal,
                done: (): void => this.report("scores", "common.saved"),
              })
            : element("p", { class: "hint" }, `Not ranked. ${match.unranked}.`),
          ways,
          seedLink(match),
        ),
        footer(MOVE, SELECT, [["F2"], retryLabel], [["Esc"], "Menu"]),
      ],
      back: quit,
      shortcuts: { F2: retry, PadY: retry },
    });
  }

  private sequelButton({ label, level }: NonNullable<Result["sequel"]>): HTMLElement {
    const { game, preset } = this.match.request;
    return button(label, () => this.begin({ game, preset, level }), { class: "offer" });
  }

  /** Unlike a new game, this keeps the score's entry, for when the player comes back to this result. */
  private switchTo(next: () => Match): void {
    if (this.isLeaving) return;

    const match = next();
    this.signal.addEventListener("abort", () => {
      this.services.match = match;
    });
    this.report("play", "common.select");
  }
}
