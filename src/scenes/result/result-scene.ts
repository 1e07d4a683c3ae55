import { padBinding } from "#engine/input/control-scheme";
import { RESTART } from "#engine/input/restart";
import { TICKS_PER_SECOND } from "#engine/model/units";
import { Figures } from "#games/logbook-figures";
import type { Match } from "#games/match";
import { playersOf, type Result, tableNameOf } from "#games/presentation";
import { type Child, div, element } from "#ui/element";
import { formatDuration, formatPoints } from "#ui/format";
import { footer, MOVE, SELECT } from "#ui/key-caps";
import { button, facts } from "#ui/widgets";
import { BaseScene } from "../base-scene";
import { challengeButton, challengeVerdict } from "../challenge/challenge-result";
import { loadout } from "../components/loadout";
import { seedLink } from "../components/seed-link";
import { levelResult } from "../levels/level-result";
import { featsEarned } from "../logbook/feats-earned";
import { bestTimesSet } from "../scores/personal-bests";
import { signing } from "./signing";
import { speechOf } from "./speech";

/** What Ending and Winner share: the figures, the nickname, and the ways on. */
export abstract class ResultScene extends BaseScene {
  /** What stands on each side of the headline. */
  protected abstract emblem(): Child;

  protected open(): void {
    const { match } = this;
    const result = match.presentation.result(match.model.state, match.series.nicknames);
    const retryLabel = result.seatNames ? "Rematch" : "Retry";
    const retry = (): void => this.begin(match.again);
    const quit = (): void => this.report("quit", "common.back");
    const quitLabel = match.presentation.returnsTo?.(match.model.state)?.label ?? "Menu";
    const waysOn = this.waysOn(result, button(retryLabel, retry));

    this.showMatch({ hud: false });
    this.dim(250);
    this.mount({
      label: result.headline,
      className: `centred result ${this.name.toLowerCase()}`,
      content: [
        div(
          "panel",
          div("headline", this.emblem(), element("h1", {}, result.headline), this.emblem()),
          this.figures(result),
          div(
            "what-next",
            this.standing(result, waysOn.firstElementChild as HTMLElement),
            div("list", waysOn, this.otherWays(button(quitLabel, quit)), seedLink(match)),
          ),
        ),
        footer(MOVE, SELECT, [["F2"], retryLabel], [["Esc"], quitLabel]),
      ],
      back: quit,
      shortcuts: {
        F2: retry,
        PadY: retry,
        ...Object.fromEntries(this.restartBindings().map((name) => [name, retry])),
      },
    });
  }

  /** What restarts a time trial does so here too. */
  private restartBindings(): string[] {
    const { services, match } = this;
    const restart = services.schemeOf(match).controls.find(({ id }) => id === RESTART.id);
    return match.isTrial && restart ? [...restart.keys, ...restart.pad.map(padBinding)] : [];
  }

  private figures(result: Result): HTMLElement {
    const { services, match } = this;
    const { model, request, series } = match;
    const { score, livesLost } = model.getStatus();
    const players = playersOf(request.preset);
    const tally = result.seatNames?.map((name, seat) => `${name} ${series.tally[seat]}`).join(" : ");
    const time = formatDuration((result.ticks ?? match.playingTime) / TICKS_PER_SECOND);
    const bestTimes = bestTimesSet(match, services.profile);

    return div(
      "result-figures",
      result.rival && speechOf(result.rival, this.spritePicture(result.rival.sheet)),
      div(
        "final-score",
        element("span", {}, result.scoreLabel ?? "Final score"),
        element("strong", {}, result.figure ?? formatPoints(Math.max(0, result.score ?? score))),
      ),
      facts([
        ...new Map([
          players > 1 && !request.preset.variant
            ? ["Players", String(players)]
            : [request.preset.variant ? "Mode" : "Difficulty", tableNameOf(request.preset)],
          ...(result.figure ? [] : [["Time", time] as const]),
          [result.lossLabel ?? "Lives lost", String(livesLost)],
          ...(result.facts ?? []),
          ...(tally ? [["Tally", tally] as const] : []),
        ]),
      ]),
      loadout(match, services.atlas, this.picture.bind(this)),
      bestTimes && element("p", { class: "standing" }, bestTimes),
      challengeVerdict(match),
      featsEarned(match, services),
      levelResult(match, services, (edited) => this.edit(edited)),
    );
  }

  /** The score's place and its nickname, or else what is next within reach, or why it has none. */
  private standing({ outlook }: Result, wayOn: HTMLElement): HTMLElement {
    const { services, match, signal } = this;
    const { entry } = services;
    if (entry?.match !== match) {
      // Else Enter would open the editor, whose button comes first for one's own level.
      wayOn.dataset.first = "true";
      const isKept = !match.unstored && !match.wasSlowed;
      const next = isKept && outlook?.(new Figures(match.request.game.id, services.profile));
      return element("p", { class: "hint" }, next || `Not ranked. ${match.unranked}.`);
    }

    const done = (): void => this.report("scores", "common.saved");
    return signing({ services, match, entry, wayOn, signal, done });
  }

  /** The buttons that start play. */
  private waysOn({ sequel, goOnLabel = "Go on" }: Result, retry: HTMLElement): HTMLElement {
    const { match } = this;
    const { presentation, request } = match;
    const tryAgain = (): void => this.switchTo(() => match.takeOver(match.tickBeforeDefeat));

    return div(
      "row",
      match.canGoOn && button(goOnLabel, () => this.goOn(), { class: "offer" }),
      sequel && !sequel.isAside && this.sequelButton(sequel),
      retry,
      sequel?.isAside && this.sequelButton(sequel),
      presentation.showsSeed &&
        !request.level &&
        button("New seed", () => this.begin({ ...request, seed: undefined })),
      match.canReplay &&
        !match.isWon &&
        button("Try that again", tryAgain, { title: "Play on from 10 seconds earlier, unranked" }),
    );
  }

  private otherWays(menu: HTMLElement): HTMLElement {
    const { services, match } = this;
    const { takenFrom } = match;

    return div(
      "row other-ways",
      match.canReplay && button("Watch replay", () => this.switchTo(() => match.replay())),
      takenFrom
        ? button("First result", () => this.switchTo(() => takenFrom))
        : challengeButton(match, services),
      menu,
    );
  }

  private sequelButton({ label, level, options }: NonNullable<Result["sequel"]>): HTMLElement {
    const { game, preset, page } = this.match.request;
    // A level that a link, the autopilot or a cheat led to is not one that the player has reached.
    const unstored = level && this.match.unstored && "It follows a game that was not stored";
    const knowsControls = this.match.people > 0;
    return button(label, () => this.begin({ game, preset, level, options, page, unstored, knowsControls }), {
      class: "offer",
    });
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
