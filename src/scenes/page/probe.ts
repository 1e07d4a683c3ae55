import type { Vector } from "#engine/physics/vector";
import type { SceneController } from "../controller";
import type { Services } from "../services";
import type { SceneName } from "../transitions";

export interface ProbeState {
  readonly scene: SceneName;
  /** Null, and the figures zero, while no game is under way. */
  readonly mode: string | null;
  readonly tick: number;
  readonly score: number;
  readonly lives: number;
  readonly player: Vector;
  readonly bullets: number;
  readonly enemies: number;
}

/** Publishes `window.farside.state()`, which gives a copy: nothing can be changed through it. */
export function publishProbe(services: Services, controller: SceneController): void {
  const state = (): ProbeState => {
    const model = services.match?.model;
    const { score = 0, lives = 0, bullets = 0, player = { x: 0, y: 0 } } = model?.getStatus() ?? {};
    const { tick = 0, setup } = model?.state ?? {};
    return {
      scene: controller.current,
      mode: setup?.mode ?? null,
      tick,
      score,
      lives,
      player: { x: player.x, y: player.y },
      bullets,
      enemies: model?.mode.getCounts(model.state).enemies ?? 0,
    };
  };
  Object.defineProperty(window, "farside", { value: Object.freeze({ state }) });
}
