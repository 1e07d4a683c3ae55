import Phaser from "phaser";
import type { Seat } from "../model/actions";
import type { GameplayModel } from "../model/gameplay-model";
import { drawnAt } from "../model/motion";
import { LAYERS, type Layer, type Sprite } from "../model/sprites";
import { STAGE_HEIGHT, STAGE_WIDTH, TICKS_PER_SECOND } from "../model/units";
import type { GameEvent } from "../model/world";
import type { Box, Vector } from "../physics/vector";
import { BulletLayer } from "./bullet-layer";
import { CloseUp } from "./close-up";
import type { Cue } from "./cue";
import { Effects } from "./effects";
import type { LightLevel } from "./light-budget";
import { LightLayer } from "./light-layer";
import { cornerOf, PaintLayer } from "./paint-layer";
import type { Painter } from "./painter";
import { PlacedLayer } from "./placed-layer";
import type { Camera } from "./renderer-target";
import { isStageUpright } from "./scale";
import type { DisplaySettings, RenderContext, UprightView, View } from "./view";

const PLAYER_SHOT_ALPHA = 0.8;
const BACKDROP_DIMMING = 0.65;

/** What a `MatchView` needs of a match. It changes nothing but `camera`. */
interface ViewedMatch {
  readonly model: GameplayModel;
  readonly presentation: {
    readonly view: View;
    readonly upright?: UprightView;
    readonly cues: Readonly<Record<string, Cue>>;
    lowestBannerTop?(state: GameplayModel["state"]): number | undefined;
  };
  camera: Vector;
}

/** Read afresh for each frame. */
export interface ViewSettings
  extends DisplaySettings,
    Pick<RenderContext, "best" | "tally" | "names" | "bindingOf"> {
  readonly hud: boolean;
  readonly light: LightLevel;
}

/**
 * A match as one game object. It draws the model as it stands whenever Phaser renders, even in a paused scene.
 * The world has a camera that scrolls, shakes and flashes; the backdrop and the HUD have one that stays still.
 */
export class MatchView extends PaintLayer {
  /** Drawn with the game's own view, each layer over that layer's sprites: the debug view, or a ghost. */
  readonly overlays: View[] = [];
  /** How many seats are played by touch. On an upright stage, the second one's end is drawn upside down. */
  touchedSeats: () => number = () => 0;
  /** Not one of the scene's cameras, so it sees only what it is given, and the scene's clock does not move it. */
  private readonly worldCamera: Camera = new Phaser.Cameras.Scene2D.Camera(0, 0, STAGE_WIDTH, STAGE_HEIGHT)
    .setScene(this.scene, false)
    .setRoundPixels(true);
  private readonly closeUp = new CloseUp(this.scene);
  private readonly light = new LightLayer(this.scene);
  private readonly effects = new Effects(this.scene, this.worldCamera, this.closeUp);
  private readonly shots = new BulletLayer(this.scene).setAlpha(PLAYER_SHOT_ALPHA);
  private readonly crowds = new BulletLayer(this.scene);
  private readonly bullets = new BulletLayer(this.scene);

  /** From the bottom up, without the HUD. The first is the backdrop. */
  private readonly layers = LAYERS.slice(0, -1).flatMap((name) => {
    const over = {
      playerShots: [this.shots],
      enemies: [this.crowds],
      effects: [this.effects],
      enemyBullets: [this.light, this.bullets],
    }[name as string];
    return [new PaintLayer(this.scene, (painter) => this.drawLayer(painter, name)), ...(over ?? [])];
  });
  private readonly hud = new PlacedLayer(this.scene, (painter) => this.drawLayer(painter, "hud"));
  private readonly ends = ([0, 1] as const).map(
    (seat) => new PlacedLayer(this.scene, (painter) => this.drawEnd(painter, seat)),
  );
  private readonly halves = ([0, 1] as const).map(
    (seat) =>
      new PlacedLayer(this.scene, (painter) =>
        this.upright?.half(painter, this.match.model.state, this.current.context, seat),
      ),
  );
  private current!: { context: RenderContext; sprites: readonly Sprite[]; settings: ViewSettings };

  /** `match` may be replaced, as when a replay seeks. */
  constructor(
    scene: Phaser.Scene,
    public match: ViewedMatch,
    private readonly settings: () => ViewSettings,
  ) {
    super(scene);
    for (const layer of this.layers.slice(1))
      layer.inWorld(this.closeUp.lens, layer instanceof BulletLayer ? undefined : this.light.lights);
    // The backdrop is too far away to give any light.
    this.layers[0]?.inWorld(this.closeUp.lens);
  }

  /** Moves the effects on by `ms` of game time, which took `realMs` to watch, and starts those of the events. */
  advance(ms: number, events: readonly GameEvent[] = [], realMs: number = ms): void {
    this.effects.advance(ms, realMs);
    for (const event of events) this.match.presentation.cues[event.type]?.effect?.(this.effects, event);
  }

  clearEffects(): void {
    this.effects.clear();
  }

  /** Draws a frame on the game's canvas at once, outside Phaser's loop. Copy it before this task ends. */
  renderNow(): void {
    const { renderer, sys } = this.scene;
    renderer.preRender();
    sys.render(renderer);
    renderer.postRender();
  }

  protected override draw(): void {
    const { scene, renderer, worldCamera, match } = this;
    const { lag, state } = match.model;
    const { camera, sprites, bullets } = match.model.getSprites();
    const settings = this.settings();
    const { shake, flashes, hud, best, tally, names, bindingOf } = settings;

    if (!shake) worldCamera.shakeEffect.reset();
    if (!shake || this.upright) this.closeUp.stop();
    if (!flashes || !hud) worldCamera.flashEffect.reset();
    const { x, y } = drawnAt(camera, lag);
    const stage = this.fitCanvas();
    worldCamera.setScroll(Math.round(x) - stage.x, Math.round(y) - stage.y).preRender();
    const corner = cornerOf(worldCamera);
    match.camera = { x: corner.x + stage.x, y: corner.y + stage.y };
    this.closeUp.aim(match.camera, () => match.model.getStatus().player);

    const time = Math.max(0, state.tick - lag) / TICKS_PER_SECOND;
    this.current = {
      context: { time, lag, camera: match.camera, flashes, hud, best, tally, names, bindingOf },
      sprites,
      settings,
    };
    this.shots.pools = bullets.filter(({ layer }) => layer === "playerShots");
    this.crowds.pools = bullets.filter(({ layer }) => layer === "enemies");
    this.bullets.pools = bullets.filter(({ layer }) => layer !== "playerShots" && layer !== "enemies");
    this.bullets.isHighContrast = settings.highContrast;
    this.light.pools = bullets.filter(({ isUnlit }) => !isUnlit);
    this.light.level = settings.light;
    this.effects.hasFlashes = flashes;
    this.effects.cast = sprites;
    this.effects.labels.farHalf = this.isFacingBoth ? match.camera.y + STAGE_HEIGHT / 2 : -Infinity;
    this.shots.lag = this.crowds.lag = this.bullets.lag = this.light.lag = lag;

    this.target.drawObject(this.layers[0] as PaintLayer);
    renderer.render(scene, this.layers.slice(1), worldCamera);
    if (!hud) return;

    if (this.upright) this.drawEnds(stage.y);
    if (this.isFacingBoth)
      for (const [seat, half] of this.halves.entries()) this.target.drawObject(half.place(stage, seat === 1));
    this.target.drawObject(this.hud.place(stage));
  }

  private get upright(): UprightView | undefined {
    return isStageUpright() ? this.match.presentation.upright : undefined;
  }

  /** The screen lies between two players. */
  private get isFacingBoth(): boolean {
    return this.upright !== undefined && this.touchedSeats() === 2;
  }

  /** Makes the world as large as the canvas. Returns where the usual stage lies on that. */
  private fitCanvas(): Box {
    const usual = { width: STAGE_WIDTH, height: STAGE_HEIGHT };
    const { width, height } = this.upright ? this.scene.scale.gameSize : usual;

    if (width !== this.worldCamera.width || height !== this.worldCamera.height) {
      this.worldCamera.setSize(width, height);
      for (const layer of this.layers) layer.resize(width, height);
    }
    return { x: (width - STAGE_WIDTH) / 2, y: (height - STAGE_HEIGHT) / 2, ...usual };
  }

  private drawEnds(height: number): void {
    const { width } = this.worldCamera;
    for (const [seat, end] of this.ends.entries()) {
      const box = { x: 0, y: seat === 0 ? height + STAGE_HEIGHT : 0, width, height };
      this.target.drawObject(end.place(box, seat === 1 && this.isFacingBoth));
    }
  }

  private drawEnd(painter: Painter, seat: Seat): void {
    this.upright?.end(
      painter,
      this.match.model.state,
      this.current.context,
      seat,
      seat < this.touchedSeats(),
    );
  }

  private drawLayer(painter: Painter, layer: Layer): void {
    const { context, sprites, settings } = this.current;
    const { model, presentation } = this.match;

    const overCards = layer === "hud" ? presentation.lowestBannerTop?.(model.state) : undefined;
    if (layer === "hud") this.closeUp.drawBars(painter);
    // A banner lies under the gauges, so that it dims none, but over the shade that cards bring.
    if (layer === "hud" && overCards === undefined) this.effects.drawBanner(painter, context.camera);
    const view: View = (layer === "hud" && this.upright) || presentation.view;
    if (layer !== "hud" || !this.isFacingBoth) view[layer]?.(painter, model.state, context);
    for (const sprite of sprites) {
      if (sprite.layer !== layer) continue;
      const { x, y } = drawnAt(sprite, context.lag);
      painter.sprite(sprite.sheet, x, y, sprite.flash ? { ...sprite, colour: "white" } : sprite);
    }
    if (layer === "backdrop" && settings.dimBackdrop) painter.fill("black", BACKDROP_DIMMING);
    if (overCards !== undefined) this.effects.drawBanner(painter, context.camera, overCards);
    for (const overlay of this.overlays) overlay[layer]?.(painter, model.state, context);
  }
}
