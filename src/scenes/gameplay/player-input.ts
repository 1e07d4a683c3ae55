import { ActionQueue, type Holder } from "#engine/input/action-queue";
import {
  type Control,
  type ControlScheme,
  controlsOn,
  PAUSE,
  playBindings,
} from "#engine/input/control-scheme";
import { currentDevice } from "#engine/input/device";
import { listenToKeys, listenToMouse, type Pointing, stagePoint } from "#engine/input/keys-and-mouse";
import { SELECT_BINDINGS } from "#engine/input/menu-input";
import { padHolders, readPads } from "#engine/input/pad-actions";
import { RESTART } from "#engine/input/restart";
import { TouchControls } from "#engine/input/touch-controls";
import type { UserAction } from "#engine/model/actions";
import type { Controller } from "#engine/model/controller";
import type { OptionValue } from "#engine/model/setup";
import type { Vector } from "#engine/physics/vector";
import type { Match } from "#games/match";
import { optionRows, optionSetting } from "#games/preferences";
import { AUTO_FIRE } from "#storage/settings";
import { notify } from "#ui/notices";
import type { Services } from "../services";

/** Turns every device into the actions of one match, from its start or a resume until the next pause. */
export class PlayerInput {
  readonly scheme: ControlScheme;
  readonly queue: ActionQueue;
  private readonly touch: TouchControls;
  private wasWaiting: boolean;

  constructor(
    private readonly match: Match,
    private readonly services: Services,
    private readonly pause: () => void,
    signal: AbortSignal,
    private readonly restart?: () => void,
  ) {
    const { devices } = services;
    const bound = services.schemeOf(match);
    this.scheme = match.people === 0 ? onlyPause(bound) : match.isTrial ? bound : withoutRestart(bound);
    this.queue = new ActionQueue(match.people || 1, (control) => this.intercept(control));

    const pointing: Pointing = {
      restingAt: devices.mouse && stagePoint({ clientX: devices.mouse.x, clientY: devices.mouse.y }),
      mouseLeads: (): boolean => this.mouseLeads(),
      clickCard: (at: Vector): boolean => this.clickCard(at),
    };
    this.touch = new TouchControls(this.scheme, this.queue, pointing, signal);
    listenToKeys(this.scheme, this.queue, signal);
    listenToMouse(this.scheme, this.queue, pointing, signal);

    this.wasWaiting = match.isWaiting;
    if (match.people === 0) return;

    if (match.model.state.tick > 0) this.resume(pointing.restingAt);
    this.sendLiveOptions();
    services.profile.onChange(() => this.sendLiveOptions(), signal);
  }

  /** The actions since the last frame. */
  take(): UserAction[] {
    const { match, queue, services } = this;
    const { isWaiting } = match;

    readPads(services.gamepads.pads, this.scheme, queue);
    this.touch.update(match.model.state, isWaiting, () => this.playerOnStage());
    if (match.people === 0) return queue.take().filter((action) => !("seat" in action));

    const isAnyDown = services.devices.down.size > 0 || services.gamepads.pads.length > 0;
    if (isAnyDown && !isWaiting) queue.takeUp(this.holders(), performance.now());
    this.holdAutoFire(!isWaiting);
    return queue.take();
  }

  /** Call after the match has advanced, so that no press comes between a card and its guard. */
  guardCards(): void {
    const { devices } = this.services;
    const { isWaiting, people } = this.match;
    if (isWaiting === this.wasWaiting || people === 0) return;

    this.wasWaiting = isWaiting;
    if (isWaiting) devices.guard({ bindings: playBindings(this.scheme), isSudden: true });
    else devices.strays.dropGuard();
  }

  private get controller(): Controller {
    return this.match.model.state.seats[0];
  }

  private playerOnStage(): Vector {
    const { model, camera } = this.match;
    const { x, y } = model.getStatus().player;
    return { x: x - camera.x, y: y - camera.y };
  }

  private mouseLeads(): boolean {
    const { aimsBy, pointerSteers } = this.controller;
    return this.scheme.sticks.aim ? aimsBy === "pointer" : pointerSteers;
  }

  /** The devices have moved on since the model last heard of them. */
  private resume(mouse: Vector | undefined): void {
    const { match, queue, scheme } = this;
    queue.resume(match.model.state.seats, this.holders());
    if (mouse && scheme.mouse && this.mouseLeads() && currentDevice() === "keys") queue.point(0, mouse);

    // The second half of a double press on Resume must not take a card.
    if (match.isWaiting)
      this.services.devices.guard({ bindings: [...playBindings(scheme), ...SELECT_BINDINGS] });
  }

  private holders(): Holder[] {
    const { scheme, queue, services } = this;
    return [
      ...[...services.devices.down].map(([name, since]) => ({
        name,
        controls: controlsOn(scheme, name),
        since,
      })),
      ...padHolders(services.gamepads.pads, scheme, queue),
    ];
  }

  private clickCard(at: Vector): boolean {
    const { model, isWaiting } = this.match;
    const control =
      isWaiting && !this.services.devices.isClickStray && model.mode.controlAt?.(model.state, at);
    if (control) this.queue.tap(control);
    return isWaiting;
  }

  private holdAutoFire(isWanted: boolean): void {
    const fire = this.scheme.controls.filter(({ id }) => id === "fire");
    if (isWanted && this.services.profile.get(AUTO_FIRE)) this.queue.press("AutoFire", fire);
    else this.queue.release("AutoFire");
  }

  /** The controls that are the scene's business, not the model's. */
  private intercept({ id, cyclesOption }: Control): boolean {
    const { services } = this;
    const { game } = this.match.request;
    const row = optionRows(game).find((candidate) => candidate.id === cyclesOption);

    if (id === PAUSE.id) this.pause();
    if (id === RESTART.id) this.restart?.();
    if (row) {
      const setting = optionSetting(game, row);
      const at = row.choices.findIndex(([value]) => value === services.profile.get(setting));
      const [value, label] = row.choices[(at + 1) % row.choices.length] as readonly [OptionValue, string];
      services.set(setting, value);
      services.audio.play("common.change");
      notify(`${row.label}: ${label}`);
    }
    return id === PAUSE.id || id === RESTART.id || row !== undefined;
  }

  private sendLiveOptions(): void {
    const { request, model } = this.match;
    for (const row of optionRows(request.game).filter(({ live }) => live)) {
      const value = this.services.profile.get(optionSetting(request.game, row));
      if (value !== model.state.options[row.id]) this.queue.push({ type: "option", id: row.id, value });
    }
  }
}

function withoutRestart(scheme: ControlScheme): ControlScheme {
  return { ...scheme, controls: scheme.controls.filter(({ id }) => id !== RESTART.id) };
}

function onlyPause(scheme: ControlScheme): ControlScheme {
  return { controls: scheme.controls.filter(({ id }) => id === PAUSE.id), sticks: scheme.sticks, touch: {} };
}
