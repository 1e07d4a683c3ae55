import { currentDevice } from "#engine/input/device";
import { wishUpright } from "#engine/render/scale";
import type { Match } from "#games/match";
import { BaseScene } from "../base-scene";
import { Watching } from "../replay/watching";
import type { Activity, ActivityHost } from "./activity";
import { Playing } from "./playing";

/** Shows the current match, and leaves the rest to an activity. It holds no rule. */
export class Gameplay extends BaseScene {
  private activity: Activity | undefined;

  constructor() {
    super("Gameplay");
  }

  protected open(): void {
    const { services, match, signal } = this;
    const host: ActivityHost = {
      scene: this,
      services,
      match,
      signal,
      view: this.showMatch({ hud: true }),
      isLeaving: (): boolean => this.isLeaving,
      report: this.report.bind(this),
      mount: this.mount.bind(this),
      switchTo: this.switchTo.bind(this),
      showResult: this.showResult.bind(this),
    };

    const { upright } = match.presentation;
    if (upright) wishUpright(this.scale, upright.width, signal);
    host.view.touchedSeats = (): number => (currentDevice() === "touch" ? match.people : 0);

    const stay = (): void => {
      this.isLeaving = false;
    };
    this.events.on("resume", stay);
    signal.addEventListener("abort", () => {
      this.events.off("resume", stay);
      this.activity = undefined;
    });

    if (match.original) this.activity = new Watching(host, match.original);
    else if (match.isOver) this.showResult(match);
    else this.activity = new Playing(host);
  }

  protected override frame(ms: number): void {
    super.frame(ms);
    this.activity?.frame(ms);
  }

  protected override music(): string | null {
    return this.activity?.music() ?? null;
  }

  override stepBack(): void {
    this.activity?.stepBack();
  }

  private switchTo(match: Match): void {
    if (this.isLeaving) return;
    this.isLeaving = true;
    this.handOver(match);
    this.scene.restart();
  }

  private showResult(finished: Match): void {
    if (this.isLeaving) return;
    this.handOver(finished);
    this.report(finished.isWon ? "won" : "lost");
  }

  private handOver(match: Match): void {
    this.signal.addEventListener("abort", () => {
      this.services.match = match;
    });
  }
}
