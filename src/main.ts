import Phaser from "phaser";
import "./ui/styles/index.css";
import { levelsOf } from "./content/levels";
import { BadLink, readLink } from "./games/link";
import type { Order } from "./games/order";
import { setDevice, watchDevices } from "./input/device";
import { learnLayout } from "./input/key-names";
import { STAGE_HEIGHT, STAGE_WIDTH } from "./model/units";
import { bootPhaser } from "./render/phaser/boot";
import { Arcade } from "./scenes/arcade";
import { SceneController } from "./scenes/controller";
import { Gameplay } from "./scenes/gameplay/gameplay";
import { Help } from "./scenes/help";
import { HighScore } from "./scenes/high-score";
import { lastGame } from "./scenes/last-chosen";
import { Logo } from "./scenes/logo";
import { Menu } from "./scenes/menu/menu";
import { Options } from "./scenes/options/options";
import { rememberFullscreen } from "./scenes/page/fullscreen";
import { followEdits } from "./scenes/page/hot-reload";
import { takeDroppedLevels } from "./scenes/page/own-level";
import { publishProbe } from "./scenes/page/probe";
import { loadSettings } from "./scenes/page/settings-in-force";
import { keepOffline } from "./scenes/page/updates";
import { Pause } from "./scenes/pause";
import { Ending } from "./scenes/result/ending";
import { Winner } from "./scenes/result/winner";
import { layer } from "./ui/element";
import { fitToWindow } from "./ui/fit";
import { notify } from "./ui/notices";

/** Background work waits for this long, so that it never slows the way to the menu. */
const SETTLING_MS = 400;
const PAINTING_SLICE_MS = 12;

fitToWindow(STAGE_WIDTH, STAGE_HEIGHT);
watchDevices();
learnLayout();

const arcade: Arcade = new Arcade();
const settings: Promise<void> = loadSettings(arcade);
const game: Phaser.Game = bootPhaser(layer("stage"), () => void settings.then(start));
const controller: SceneController = new SceneController(game.scene, arcade);
publishProbe(arcade, controller);

function start(): void {
  for (const scene of [Logo, Menu, Options, Gameplay, Pause, Ending, HighScore, Help, Winner].map(
    (Scene) => new Scene(),
  )) {
    scene.connect(arcade, controller);
    game.scene.add(scene.name, scene);
  }
  game.events.on(Phaser.Core.Events.PRE_STEP, pollPads);
  rememberFullscreen(arcade);
  takeDroppedLevels(arcade, play);

  let badLink = followLink();
  if (badLink) {
    controller.show("Menu");
    notify(badLink, "trouble");
  }

  if (import.meta.env.DEV) {
    // A link to a level that is broken, or not written yet, starts as soon as that level is saved whole.
    followEdits(arcade, controller, () => {
      if (badLink && controller.current === "Menu") badLink = followLink();
    });
  }
  setTimeout(() => {
    arcade.speaker.prepare();
    keepOffline();
    setTimeout(paintAhead);
  }, SETTLING_MS);
}

/** Starts what the page's link asks for, or else the logo. Returns what is wrong with a bad link. */
function followLink(): string | undefined {
  try {
    const order = readLink(new URLSearchParams(location.search));
    if (order && levelsOf(order.game).size === 0) return "The link's game has no level that can be read.";
    if (order) play(order);
    else controller.show("Logo");
    return undefined;
  } catch (error) {
    if (error instanceof BadLink) return error.message;
    throw error;
  }
}

function play(order: Order): void {
  controller.guard(() => {
    arcade.begin(order);
    controller.show("Gameplay");
  });
}

function pollPads(): void {
  arcade.gamepads.poll();
  for (const { pressed, move } of arcade.gamepads.pads)
    if (pressed.length > 0 || move.x || move.y) setDevice("pad");
}

/** Paints the sprites in slices between frames, so that no game waits for its own. */
function paintAhead(): void {
  const likeliest = arcade.play?.order.game ?? arcade.browsed ?? lastGame(arcade.profile);
  arcade.atlas.paintAhead([likeliest.id, "common", "scenery"], PAINTING_SLICE_MS);
  if (!arcade.atlas.isPainted) setTimeout(paintAhead);
}
