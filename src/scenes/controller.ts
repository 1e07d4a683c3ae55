import type Phaser from "phaser";
import { showCrash } from "./page/crash";
import type { Services } from "./services";
import { type Report, type SceneName, TRANSITIONS } from "./transitions";

/** These share one tune, which plays on between them. Any other scene's sound is cut off with it. */
const LOBBY: readonly SceneName[] = ["Menu", "Options", "HighScore", "Help"];

/** Keeps one scene running, and picks the next from the table. */
export class SceneController {
  current: SceneName = "Logo";
  private previous: SceneName = "Menu";
  /** The life of the error screen, while that is up. */
  private crash: AbortController | undefined;

  constructor(
    private readonly scenes: Phaser.Scenes.SceneManager,
    private readonly services: Services,
  ) {}

  take(report: Report): void {
    const next = TRANSITIONS[this.current][report];
    if (!next) throw new Error(`${this.current} has no scene to follow "${report}"`);
    this.show(next === "back" ? this.previous : next);
  }

  /** For what no scene reports: the page's link, a dropped level, a crash. */
  show(name: SceneName): void {
    this.stop();
    this.previous = this.current;
    this.current = name;
    this.crash?.abort();
    this.crash = undefined;
    this.scenes.start(name);
  }

  /** Runs a scene's work. An exception would stop Phaser's loop for good, so it leads to a screen with a way back. */
  guard(work: () => void): void {
    if (this.crash) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      this.crash = new AbortController();
      const { signal } = this.crash;
      queueMicrotask(() => {
        this.stop();
        showCrash(error, this.scenes.game, this.services.gamepads, () => this.show("Menu"), signal);
      });
    }
  }

  private stop(): void {
    if (this.scenes.isActive(this.current)) this.scenes.stop(this.current);
    if (!LOBBY.includes(this.current)) this.services.audio.silence();
  }
}
