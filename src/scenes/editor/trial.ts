import type Phaser from "phaser";
import { distance, type Vector } from "#engine/physics/vector";
import type { MatchView } from "#engine/render/match-view";
import type { Game } from "#games/game";
import type { Match } from "#games/match";
import { PlayerInput } from "../gameplay/player-input";
import { soundEvents } from "../gameplay/sound-events";
import { chosenPreset } from "../last-chosen";
import type { Services } from "../services";

/** Time for the last explosion to be seen before the editor is back. */
const AFTERMATH_MS = 900;
/** In the world's pixels. */
const TRAIL_SPACING = 4;

/** One try of the level, played within the editor. Nothing of it is stored. */
export class Trial {
  readonly match: Match;
  readonly trail: Vector[] = [];
  private readonly life = new AbortController();
  private readonly view: MatchView;
  private readonly player: PlayerInput;
  private msOver = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly services: Services,
    game: Game,
    level: unknown,
    private readonly leave: () => void,
    // The solver's, so that its route fits what is seen.
    seed = "1",
  ) {
    this.match = services.newMatch({
      game,
      preset: chosenPreset(game, services.profile),
      levels: new Map([["own", level]]),
      seed,
      level: "own",
      options: { singleLevel: true },
      unstored: "A try in the editor",
    });
    services.match = this.match;
    this.view = services.showMatch(scene, this.match, true);
    this.player = new PlayerInput(this.match, services, leave, this.life.signal);
  }

  get music(): string | null {
    const { match } = this;
    return match.isOver ? null : match.presentation.music(match.model.state);
  }

  frame(ms: number): void {
    const { match, trail } = this;
    const actions = this.player.take();
    if (this.life.signal.aborted) return;

    const events = match.advance(ms, actions);
    this.view.advance(ms, events);
    this.player.guardCards();
    soundEvents(events, match, this.services);

    const { x, y } = match.model.getStatus().player;
    const last = trail.at(-1);
    if (!last || distance(last, { x, y }) >= TRAIL_SPACING) trail.push({ x, y });

    if (match.isOver) this.msOver += ms;
    if (this.msOver >= AFTERMATH_MS) this.leave();
  }

  end(): void {
    this.life.abort();
    this.view.destroy();
    this.services.audio.silence();
    if (this.services.match === this.match) this.services.match = null;
  }
}
