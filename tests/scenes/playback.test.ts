import { expect, test } from "vitest";
import { seconds } from "#engine/model/units";
import { playOut } from "#games/game";
import { invaders } from "#games/invaders/game";
import { presentation } from "#games/invaders/presentation";
import { loadGames } from "#games/load";
import { Match } from "#games/match";
import { Playback } from "#scenes/replay/playback";

await loadGames();

const request = { game: invaders, preset: presentation.presets[0], seed: "1" };
const waves = Match.start({ ...request, autopilot: true }, {});
playOut(waves.model, seconds(120));

function watch(original = waves) {
  const replay = original.replay();
  const playback = new Playback(replay, original, () => {});
  const tickAfter = (ms, hurry = 1) => {
    playback.advance(ms, hurry);
    return replay.model.state.tick;
  };
  return { playback, tickAfter };
}

test.each([0.25, 0.5, 1, 2, 4, 8])(
  "a second at %s times the speed is that many seconds of the game",
  (speed) => {
    const { playback, tickAfter } = watch();
    playback.speed = speed;
    expect(tickAfter(1000)).toBe(seconds(speed));
  },
);

test("speed and hurry together stop at eight times", () => {
  const { playback, tickAfter } = watch();
  for (let press = 0; press < 9; press++) playback.changeSpeed(1);
  expect(tickAfter(1000, 4)).toBe(seconds(8));
});

test("a step pauses, and moves one tick either way", () => {
  const { playback, tickAfter } = watch();
  tickAfter(1000);
  const ticks = [1, 1, -1].map((direction) => {
    playback.step(direction);
    return tickAfter(100);
  });
  expect([...ticks, tickAfter(100)]).toEqual([61, 62, 61, 61]);
});

test("a seek stays within the run, and playing from its end starts over", () => {
  const { playback, tickAfter } = watch();
  playback.seek(-50);
  expect(tickAfter(16)).toBe(0);
  playback.step(1e9);
  expect(tickAfter(16)).toBe(waves.model.state.tick);
  playback.playOrPause();
  expect(tickAfter(16)).toBe(0);
});

test("chapters cover the run, and jumps go from one to the next", () => {
  const { playback } = watch();
  const [first, second] = playback.chapters;
  expect([first.title, first.from, first.to]).toEqual(["Wave 1", 0, second.from]);
  expect(playback.chapters.at(-1).to).toBe(waves.model.state.tick);

  playback.seek(second.from - 1);
  playback.jump(1);
  expect(playback.chapter).toBe(second);
  playback.jump(-1);
  expect(playback.chapter).toBe(first);
});

test("a jump to a death lands three seconds before it", () => {
  const lost = Match.start(request, {});
  playOut(lost.model, seconds(600));
  const { playback } = watch(lost);
  playback.jump(1);
  expect(playback.tick).toBe(lost.model.history.lifeLosses[0] - seconds(3));
});
