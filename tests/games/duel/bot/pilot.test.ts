import { expect, test } from "vitest";
import { levelsOf } from "#content/levels";
import { duel } from "#games/duel/game";
import { ENEMY_BLAST, ENEMY_BLAST_SPEED } from "#games/duel/model/blast-kinds";
import { playOut } from "#games/game";
import { newGame, press, run, setupFor } from "../../../play";
import { fight, QUIET } from "../model/match";
import { winnerOf } from "./matches";

test.each([0, 1])("InHuman beats Rogue from seat %i", (seat) => {
  expect(winnerOf(seat === 0 ? ["inhuman", "rogue"] : ["rogue", "inhuman"], "1")).toBe(seat);
});

test.each([...levelsOf(duel).keys()])("a match between equals on %s comes to an end", (level) => {
  expect([0, 1]).toContain(winnerOf(["classic", "classic"], "1", { level }));
});

test("even Rogue beats a player who does nothing, using only the top seat's three keys", () => {
  const model = playOut(newGame(duel, { difficulty: "rogue" }), 60 * 600);
  const used = [...model.recording.values()].flat().map(({ seat, control }) => `${seat} ${control}`);

  expect(model.checkWinner()).toBe(1);
  expect(new Set(used)).toEqual(new Set(["1 left", "1 right", "1 fire"]));
});

test.each([
  [5, 3],
  [40, 2],
])("with a reaction of %i ticks, a blast 35 ticks away leaves it %i lives", (reaction, lives) => {
  const model = fight({ ...QUIET, rows: [[0]] });
  const pilot = duel.autopilot(setupFor(duel, { difficulty: "inhuman" }), 0, reaction);
  model.pilots.push((state) => pilot(state).filter(({ control }) => control !== "fire"));
  run(model, 45);

  const { x, y } = model.getStatus().player;
  model.state.enemyBlasts.fire(ENEMY_BLAST, x, y - 35 * ENEMY_BLAST_SPEED, 0, ENEMY_BLAST_SPEED);
  run(model, 45);
  expect(model.getStatus().lives).toBe(lives);
});

test("asking the pilot changes nothing, not even the game's chance", () => {
  const model = fight();
  const pilot = duel.autopilot(setupFor(duel), 1);

  for (let tick = 0; tick < 120; tick++) {
    const before = model.hash();
    const actions = pilot(model.state);
    expect(model.hash()).toBe(before);
    model.step(actions);
  }
});

test.each(["left", "right"])("hiding against the %s wall does not beat even Rogue", (wall) => {
  for (const seed of ["1", "2", "3"]) {
    const model = newGame(duel, { difficulty: "rogue", seed });
    model.step([press(wall)]);
    expect(playOut(model, 60 * 120).checkWinner()).toBe(1);
  }
});
