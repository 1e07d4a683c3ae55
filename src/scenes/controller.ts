import type Phaser from "phaser";
import { playBindings } from "#engine/input/control-scheme";
import type { BaseScene } from "./base-scene";
import { loadRest, waitFor } from "./loading";
import type { Menu } from "./menu/menu";
import { showCrash } from "./page/crash";
import type { Services } from "./services";
import { type Report, type SceneName, TRANSITIONS } from "./transitions";

/** These share one tune, which plays on between them. Any other scene's sound is cut off with it. */
const LOBBY: readonly SceneName[] = ["Menu", "Options", "HighScore", "Help", "Logbook"];

/** What these lead to opens while the player's hands may still be playing. */
const UNASKED: readonly Report[] = ["interrupted", "won", "lost"];

/** Keeps one scene running, and picks the next from the table. Pause and its Options lie over a paused Gameplay. */
export class SceneController {
  current: SceneName = "Logo";
  private previous: SceneName = "Menu";
  /** The life of the error screen, while that is up. */
  private crash: AbortController | undefined;
  /** The scene that is to open as soon as its code has come. */
  private awaited: SceneName | undefined;

  constructor(
    private readonly scenes: Phaser.Scenes.SceneManager,
    private readonly services: Services,
  ) {}

  add(scenes: readonly (new () => BaseScene)[]): void {
    for (const scene of scenes.map((Scene) => new Scene())) {
      if (this.scenes.getScene(scene.name)) continue;
      scene.connect(this.services, this);
      this.scenes.add(scene.name, scene);
    }
  }

  /** Fetches a scene's code, with that of the scenes that come with it. Most players never need the editor's. */
  async load(name: SceneName): Promise<void> {
    this.add((await loadRest()).LATER_SCENES);
    if (name === "Editor") this.add([(await import("./editor/editor")).Editor]);
  }

  take(report: Report): void {
    const next = TRANSITIONS[this.current][report];
    if (!next) throw new Error(`${this.current} has no scene to follow "${report}"`);
    const name = next === "back" ? this.previous : next;
    const keepsGameplay = name === "Pause" || name === "Options" || report === "resume";

    this.switchTo(name, keepsGameplay, UNASKED.includes(report));
  }

  /** For what no scene reports: the page's link, a dropped level, a crash. */
  show(name: SceneName): void {
    this.switchTo(name, false, false);
  }

  /** How many presses of the browser's Back lead from here to the menu's first page. */
  get depth(): number {
    if (this.crash) return 1;
    const isOverPause = this.current === "Options" && this.scenes.isPaused("Gameplay");
    if (this.current === "Gameplay" || isOverPause) return 2;
    if (this.current === "Menu") return (this.scene as Menu).depth;
    return this.current === "Logo" ? 0 : 1;
  }

  stepBack(): void {
    if (this.crash) this.show("Menu");
    else this.scene?.stepBack();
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
        this.stop(false);
        this.guardAgainstPlay();
        showCrash(error, this.scenes.game, this.services.gamepads, () => this.show("Menu"), signal);
      });
    }
  }

  private get scene(): BaseScene | null {
    return this.scenes.getScene<BaseScene>(this.current);
  }

  private switchTo(name: SceneName, keepsGameplay: boolean, isUnasked: boolean): void {
    this.awaited = this.scenes.getScene(name) ? undefined : name;
    if (this.awaited) {
      void this.showOnceLoaded(name);
      return;
    }

    this.stop(keepsGameplay);
    this.previous = this.current;
    this.current = name;
    this.crash?.abort();
    this.crash = undefined;

    if (isUnasked) this.guardAgainstPlay();
    else this.services.devices.strays.dropGuard();

    if (this.scenes.isPaused(name)) this.scenes.resume(name);
    else this.scenes.start(name);
  }

  private async showOnceLoaded(name: SceneName): Promise<void> {
    await waitFor(this.load(name));
    if (this.awaited === name) this.show(this.scenes.getScene(name) ? name : "Menu");
  }

  private stop(keepsGameplay: boolean): void {
    const { scenes, current } = this;
    if (keepsGameplay && current === "Gameplay") scenes.pause(current);
    else if (scenes.isActive(current)) scenes.stop(current);

    if (!keepsGameplay && scenes.isPaused("Gameplay")) scenes.stop("Gameplay");
    if (!LOBBY.includes(current)) this.services.audio.silence();
  }

  private guardAgainstPlay(): void {
    const { match, devices } = this.services;
    if (match?.people)
      devices.guard({ bindings: playBindings(this.services.schemeOf(match)), isShared: match.people === 2 });
  }
}
