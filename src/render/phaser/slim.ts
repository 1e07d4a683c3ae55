// What `import Phaser from "phaser"` gives in this project: only the parts that the arcade uses, at under half
// the size. Phaser's types still list the rest, so to use another part, add it here.

import "phaser/src/events/EventEmitter.js";
// For the one image that the texture manager makes for itself.
import "phaser/src/gameobjects/DisplayList.js";
import "phaser/src/scene/ScenePlugin.js";
import CONST from "phaser/src/const.js";
import CoreEvents from "phaser/src/core/events/index.js";
import Game from "phaser/src/core/Game.js";
import RendererEvents from "phaser/src/renderer/events/index.js";
import SceneEvents from "phaser/src/scene/events/index.js";
import Scene from "phaser/src/scene/Scene.js";

const Phaser: object = {
  ...CONST,
  Core: { Events: CoreEvents },
  Game,
  Renderer: { Events: RendererEvents },
  Scene,
  Scenes: { Events: SceneEvents },
};

export default Phaser;
