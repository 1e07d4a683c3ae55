import { expect, test } from "vitest";
import { ActionQueue } from "#engine/input/action-queue";
import { controlsOf, PAUSE } from "#engine/input/control-scheme";
import { Gamepads } from "#engine/input/gamepads";
import { isBrowserShortcut } from "#engine/input/keys-and-mouse";
import { readPads } from "#engine/input/pad-actions";
import { promptsFor } from "#engine/input/prompts";
import { keyRefusal, leavesPadNoPause, rebind, withoutClashes } from "#engine/input/rebind";
import { applyAction, createController, steer } from "#engine/model/controller";
import { press, release } from "../../play";

const fire = { id: "fire", label: "Fire", keys: ["Space", "Mouse0"], pad: ["A", "RT"] };
const left = { id: "left", label: "Left", keys: ["KeyA"], pad: ["Left"] };
const topFire = { id: "fire", label: "Fire", seat: 1, keys: ["KeyS"], pad: ["A"] };
const scheme = { controls: [fire, left, topFire, PAUSE] };

const queueFor = (people) => new ActionQueue(people, () => false);

function pad(index, { pushed = {}, axes = [0, 0, 0, 0], mapping = "standard" } = {}) {
  const buttons = Array.from({ length: 16 }, (_, at) => ({ pressed: false, value: pushed[at] ?? 0 }));
  return { index, connected: true, mapping, axes, buttons };
}

/** Polls each frame's pads in turn, and returns the actions that they gave. */
function play(people, ...frames) {
  const queue = queueFor(people);
  const gamepads = new Gamepads(() => frames.shift());
  while (frames.length > 0) {
    gamepads.poll();
    readPads(gamepads.pads, scheme, queue);
  }
  return { actions: queue.take(), gamepads };
}

test("a control stays held until the last key that holds it is let go", () => {
  const queue = queueFor(1);
  queue.press("Space", [fire]);
  queue.press("Mouse0", [fire]);
  queue.release("Space");
  expect(queue.take()).toEqual([press("fire"), press("fire")]);
  queue.release("Mouse0");
  expect(queue.take()).toEqual([release("fire")]);
});

test("one person works seat 0 with either seat's keys", () => {
  const [alone, pair] = [queueFor(1), queueFor(2)];
  for (const queue of [alone, pair]) queue.press("KeyS", [topFire]);
  expect([alone.take(), pair.take()]).toEqual([[press("fire", 0)], [press("fire", 1)]]);
});

test("a pad in the second slot works, and so does a trigger that never reaches 1", () => {
  expect(play(1, [null, pad(1, { pushed: { 7: 0.6 } })], [null, pad(1)]).actions).toEqual([
    press("fire"),
    release("fire"),
  ]);
});

test("two people have a pad each", () => {
  expect(play(2, [pad(0), pad(1, { pushed: { 0: 1 } })]).actions).toEqual([press("fire", 1)]);
});

test("a pad with no standard mapping and axes resting at -1 does not drift", () => {
  const odd = pad(0, { mapping: "", axes: [-1, -1, -1, -1, -1] });
  expect(play(1, [odd], [odd]).actions).toEqual([]);
});

test("a stick is still within its dead zone, and at full tilt is a whole number of steps", () => {
  const { actions } = play(1, [pad(0, { axes: [0.2, 0, 0, 0] })], [pad(0, { axes: [-1, 0, 0, 0] })]);
  expect(actions).toEqual([{ type: "move", seat: 0, x: -32, y: 0 }]);
});

test("unplugging is noticed", () => {
  expect(play(1, [pad(0)], [null]).gamepads.wasUnplugged).toBe(true);
  expect(play(1, [pad(0)], [pad(0)]).gamepads.wasUnplugged).toBe(false);
});

test("a key that is taken changes places with the one it replaces", () => {
  expect(rebind(scheme, fire, "keys", 0, "KeyA")).toEqual([
    { control: fire, bindings: ["KeyA", "Mouse0"] },
    { control: left, bindings: ["Space"] },
  ]);
});

test("two seats share the keyboard but not a pad", () => {
  expect(rebind(scheme, left, "keys", 1, "KeyS").map(({ control }) => control)).toEqual([left, topFire]);
  expect(rebind(scheme, topFire, "pad", 0, "Left").map(({ control }) => control)).toEqual([topFire]);
  expect(rebind(scheme, topFire, "pad", 0, "Start").map(({ control }) => control)).toEqual([topFire, PAUSE]);
});

test("a chord with Ctrl is the browser's, unless Ctrl is bound", () => {
  const firedBy = (key) => ({ controls: [{ id: "fire", keys: [key] }] });
  const chord = { code: "ArrowLeft", ctrlKey: true, altKey: false, metaKey: false };
  expect(isBrowserShortcut(chord, firedBy("Space"))).toBe(true);
  expect(isBrowserShortcut(chord, firedBy("ControlLeft"))).toBe(false);
});

test("what happens to one seat rumbles only its pad, and anything else rumbles both", () => {
  const rumbled = [];
  const withMotor = (index) => ({
    ...pad(index),
    vibrationActuator: { playEffect: async () => rumbled.push(index) },
  });
  const gamepads = new Gamepads(() => [null, withMotor(1), withMotor(2)]);

  gamepads.rumble(1, 1);
  expect(rumbled.splice(0)).toEqual([2]);
  gamepads.rumble(1);
  expect(rumbled).toEqual([1, 2]);
});

test("a raw pad has its triggers and D-pad on axes, and Start as its eighth button", () => {
  const raw = (axes, pushed) => pad(0, { mapping: "", axes, pushed });
  const { gamepads } = play(1, [raw([0, 0, -1, 0, 0, 0, 0, 0])]);
  expect([...gamepads.pads[0].down.keys()]).toEqual([]);

  const used = play(1, [raw([0, 0, -1, 0, 0, -1, 0, 0])], [raw([0, 0, -1, 0, 1, 0.8, -1, 0], { 7: 1 })]);
  expect(used.gamepads.pads[0]).toMatchObject({ pressed: ["Start", "RT", "Left"], aim: { x: 0, y: 1 } });
});

test("a wider dead zone stills a drifting stick", () => {
  const gamepads = new Gamepads(() => [pad(0, { axes: [0.35, 0, 0, 0] })]);
  const tilts = [0.25, 0.45].map((deadZone) => {
    gamepads.deadZone = deadZone;
    gamepads.poll();
    return gamepads.pads[0].move.x;
  });
  expect(tilts).toEqual([expect.closeTo(0.15), 0]);
});

test("a resume keeps what is still held, and lets go of the rest and of the pointer", () => {
  const controller = { ...createController(), held: ["left", "fire"], pointerSteers: true };
  const queue = queueFor(1);
  queue.resume([controller], [{ name: "KeyA", controls: [left], since: 0 }]);
  expect(queue.take()).toEqual([release("fire"), release("pointer")]);
  queue.release("KeyA");
  expect(queue.take()).toEqual([release("left")]);
});

test("a direction that went down during the pause is taken up, but not a bomb, nor the tap that resumed", () => {
  const queue = queueFor(1);
  const holders = [
    { name: "KeyA", controls: [left], since: 0 },
    { name: "KeyQ", controls: [{ id: "bomb" }], since: 0 },
    { name: "Space", controls: [fire], since: 950 },
  ];
  queue.takeUp(holders, 1000);
  expect(queue.take()).toEqual([press("left")]);
});

test("a held key keeps steering through a nudge of the mouse", () => {
  const controller = createController();
  const ship = { x: 300, vx: 0 };
  for (const action of [press("left"), { type: "point", seat: 0, x: 600, y: 0 }])
    applyAction(controller, action);
  steer(controller, ship, 2, (x) => x);
  expect(ship.x).toBe(298);
});

test("a cheat gives up its key and takes none in exchange", () => {
  const cheat = { id: "win", keys: ["KeyJ"], pad: [], isCheat: true };
  expect(rebind({ controls: [left, cheat] }, left, "keys", 0, "KeyJ")[1]).toEqual({
    control: cheat,
    bindings: [],
  });
});

test("a pad is never left with no way to pause", () => {
  const refuses = (...change) => leavesPadNoPause(rebind(scheme, ...change), "pad");
  expect([
    refuses(PAUSE, "pad", 0, null),
    refuses(left, "pad", 1, "Start"),
    refuses(left, "pad", 0, "Start"),
  ]).toEqual([true, true, false]);
});

test("keys that make the browser's chords cannot be bound", () => {
  expect(["ControlLeft", "AltRight", "MetaLeft", "KeyW", "ShiftLeft"].filter(keyRefusal)).toEqual([
    "ControlLeft",
    "AltRight",
    "MetaLeft",
  ]);
});

test("of two controls that claim a key, only the first in priority keeps it", () => {
  const pause = { ...PAUSE, keys: ["Space"] };
  expect(withoutClashes([fire, topFire, pause], [pause, fire, topFire])).toEqual([
    { ...fire, keys: ["Mouse0"] },
    topFire,
    pause,
  ]);
});

test("the mouse is listed for the bottom seat alone", () => {
  const duel = { ...scheme, mouse: "Move", sticks: {}, touch: {} };
  const hasMouse = (seat) =>
    promptsFor(duel, controlsOf(duel, seat), "keys").some(([[cap]]) => cap === "Mouse");
  expect([hasMouse(0), hasMouse(1)]).toEqual([true, false]);
});
