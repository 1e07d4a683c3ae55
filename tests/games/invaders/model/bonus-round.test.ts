import { expect, test } from "vitest";
import { BONUS_ROUTES } from "#games/invaders/model/fleet/flights";
import { hitAlien } from "#games/invaders/model/fleet/kills";
import { countOf, ofType, run, runUntil, typesOf } from "../../../play";
import { parade, shootFrom } from "./battle";

/** Shoots the golden UFO, and takes the formation away. */
function bonusRound(route = "ribbons") {
  const { model, game } = parade(`bonus ${route}\nrow S..............\nmovement orbit`);
  expect(runUntil(model, "ufo-hum").sheet).toBe("invaders/ufo-golden");
  Object.assign(game.ufo, { x: 320, vx: 0 });
  expect(countOf(shootFrom(model, 320), "bonus-opened")).toBe(1);

  game.aliens = [];
  runUntil(model, "bonus-began", 5);
  game.rules.fireChance = 1;
  return { model, game };
}

test("a golden UFO that gets away opens nothing", () => {
  const { model, game } = parade("bonus loops\nrow S");
  runUntil(model, "ufo-hum");
  game.aliens = [];
  expect(countOf(run(model, 180), "bonus-began")).toBe(0);
});

test.each(BONUS_ROUTES)("a round of %s is harmless, ends by itself, and costs no medal", (route) => {
  const { model, game } = bonusRound(route);
  const types = typesOf(run(model, 1000));
  expect(types.filter((type) => type !== "medal-won")).toEqual(["bonus-ended", "wave-cleared"]);
  expect(game.medals.map(({ isWon }) => isWon)).toEqual([true, true, true]);
});

test("shots pass through the bunkers, and a lance gives way to rapid fire", () => {
  const { model, game } = bonusRound();
  game.cannons[0].weapon = { kind: "lance", ticks: 60 };
  const events = shootFrom(model, 249);
  expect([ofType(events, "shot")[0].text, countOf(events, "bunker-hit")]).toEqual(["rapid", 0]);
});

test.each([
  [19, 2, { lives: 2, hasShield: false, points: 0 }],
  [20, 2, { lives: 3, hasShield: false, points: 0 }],
  [32, 3, { lives: 3, hasShield: true, points: 2000 }],
])("%i hits with %i lives give %j", (hits, lives, prizes) => {
  const { model, game } = bonusRound();
  const [cannon] = game.cannons;
  game.lives = lives;
  for (const firefly of game.aliens.slice(0, hits)) hitAlien(game, firefly, 1, cannon);

  const { points } = runUntil(model, "bonus-ended");
  expect({ lives: game.lives, hasShield: cannon.hasShield, points }).toEqual(prizes);
});
