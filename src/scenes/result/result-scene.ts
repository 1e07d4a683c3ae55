import { TICKS_PER_SECOND } from "../../model/units";
import type { Painter } from "../../render/painter";
import { cleanNickname } from "../../storage/nickname";
import { ROWS_SHOWN } from "../../storage/scores";
import { NICKNAME } from "../../storage/settings";
import { type Child, div, element } from "../../ui/element";
import { formatDuration, formatPoints } from "../../ui/format";
import { footer } from "../../ui/key-caps";
import { button, facts } from "../../ui/widgets";
import type { Entry } from "../arcade";
import { ArcadeScene } from "../arcade-scene";
import { enter } from "../gameplay/keep";
import { seedLink } from "../seed-link";
import { nicknameForm } from "./nickname-form";

/** What Ending and Winner share: the figures, the nickname, and the ways on. */
export abstract class ResultScene extends ArcadeScene {
  /** What stands on each side of the headline. */
  protected abstract emblem(): Child;

  protected open(): void {
    const { arcade, play } = this;
    const { model, cabinet, order, tally } = play;
    const result = cabinet.result(model.state);
    const { score, livesLost } = model.getStatus();
    const retryLabel = result.seatNames ? "Rematch" : "Retry";
    const tallyRows = result.seatNames?.map((name, seat) => `${name} ${tally[seat]}`).join(" : ");

    const retry = (): void => {
      arcade.begin(order);
      this.report("play", "common.start");
    };
    const quit = (): void => this.report("quit", "common.back");
    const retryButton = button(retryLabel, retry);
    const ways = div(
      "row",
      model.mode.canGoOn?.(model.state) && button("Go on", () => this.goOn(), { class: "offer" }),
      retryButton,
      play.canReplay && button("Watch replay", () => this.watchReplay()),
      button("Menu", quit),
    );

    this.mount({
      label: result.headline,
      className: `centred result ${this.name.toLowerCase()}`,
      content: [
        div(
          "panel",
          div("headline", this.emblem(), element("h1", {}, result.headline), this.emblem()),
          div(
            "final-score",
            element("span", {}, "Final score"),
            element("strong", {}, formatPoints(Math.max(0, result.score ?? score))),
          ),
          facts([
            ["Difficulty", order.rank.label],
            ["Time", formatDuration(model.state.tick / TICKS_PER_SECOND)],
            ["Lives lost", String(livesLost)],
            ...(result.facts ?? []),
            ...(tallyRows ? [["Tally", tallyRows] as const] : []),
          ]),
          arcade.entry
            ? this.nickname(arcade.entry, retryButton)
            : element("p", { class: "hint" }, `Not ranked. ${play.unranked}.`),
          ways,
          seedLink(play),
        ),
        footer(
          [
            [["↑", "↓"], "Move"],
            [["Enter"], "Select"],
            [["F2"], retryLabel],
            [["Esc"], "Menu"],
          ],
          [
            [["↑", "↓"], "Move"],
            [["A"], "Select"],
            [["Y"], retryLabel],
            [["B"], "Menu"],
          ],
        ),
      ],
      back: quit,
      shortcuts: { F2: retry, KeyR: retry, PadY: retry },
    });
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    this.play.effects.advance(ms / 1000);
  }

  protected override paint(painter: Painter): void {
    this.arcade.paintPlay(painter, this.play, false);
    painter.fill("0", Math.min(0.5, this.seconds * 2));
  }

  private nickname(entry: Entry, retryButton: HTMLElement): HTMLElement {
    const { arcade } = this;
    const standing = element("p", { class: "standing", role: "status" }, "Saving your score…");
    const form = nicknameForm(arcade.profile.get(NICKNAME), (typed) => {
      const name = cleanNickname(typed);
      if (typed.trim()) arcade.set(NICKNAME, name);
      enter(arcade, { ...entry.score, name });
      this.report("scores", "common.saved");
    });

    void this.placeOf(entry).then((place) => {
      standing.classList.toggle("trouble", typeof place === "string");
      standing.textContent =
        typeof place === "string"
          ? `Your score was not saved: ${place}.`
          : describePlace(place, entry.score.score);

      // Off the table's first page the name hardly matters, so a known player's Enter is a retry.
      const isUntouched = document.activeElement?.matches("input") && !form.classList.contains("typed-in");
      if (Number(place) > ROWS_SHOWN && isUntouched && arcade.profile.get(NICKNAME)) retryButton.focus();
    });
    return div("signing", standing, form);
  }

  /** The score's place in its table, or why it is not there. */
  private async placeOf({ score, saving }: Entry): Promise<number | string> {
    return (
      (await saving) ??
      this.arcade.scores.standings().then(
        (standings) => standings.placeOf(score),
        () => 0,
      )
    );
  }

  private goOn(): void {
    this.play.model.step([{ type: "go-on" }]);
    this.report("play", "common.start");
  }

  private watchReplay(): void {
    const replay = this.play.replay();
    this.signal.addEventListener("abort", () => {
      this.arcade.play = replay;
    });
    this.report("play", "common.select");
  }
}

function describePlace(place: number, points: number): string {
  if (place === 0 || points === 0) return "Your score is saved.";
  return place === 1 ? "A new high score!" : `Number ${formatPoints(place)} in the table.`;
}
