import { expect, test } from "vitest";
import { ActionQueue } from "#engine/input/action-queue";
import { PAUSE } from "#engine/input/control-scheme";
import { Gamepads } from "#engine/input/gamepads";
import { isBrowserShortcut } from "#engine/input/keys-and-mouse";
import { readPads } from "#engine/input/pad-actions";
import { rebind } from "#engine/input/rebind";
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
