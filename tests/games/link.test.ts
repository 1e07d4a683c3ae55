import { expect, test } from "vitest";
import { BadLink } from "#engine/formats/bad-link";
import { readEditLink, readLink, writeLink } from "#games/link";
import { loadGames } from "#games/load";

await loadGames();

const read = (query) => readLink(new URLSearchParams(query));

test("a page with no mode, or only others' parameters, starts no game", () => {
  expect(read("")).toBeNull();
  expect(read("utm_source=friend")).toBeNull();
});

test("a link plays Classic on a fresh seed unless it says otherwise", () => {
  expect(read("mode=invaders")).toMatchObject({
    preset: { id: "classic" },
    seed: undefined,
    autopilot: false,
    unstored: undefined,
  });
  expect(read("mode=Invaders&difficulty=InHuman&seed=a b&autopilot&debug=0")).toMatchObject({
    game: { id: "invaders" },
    preset: { id: "inhuman" },
    seed: "a b",
    autopilot: true,
    debug: false,
  });
});

test("a link to a level stores nothing", () => {
  expect(read("mode=side-scroll&level=mars")).toMatchObject({
    level: "mars",
    unstored: "Started from a link to a level",
  });
});

test("two players have their own rank, whatever the difficulty", () => {
  expect(read("mode=duel&players=2&difficulty=master").preset.id).toBe("two-players");
  expect(read("mode=duel&players=1&difficulty=master").preset.id).toBe("master");
});

test.each([
  ["mode=invadrs", 'mode "invadrs" is unknown: did you mean "invaders"?'],
  ["mode=", 'mode "" is unknown'],
  ["mode=duel&difficulty=easy", 'difficulty "easy" is unknown'],
  ["mode=side-scroll&level=marz", 'level "marz" is unknown: did you mean "mars"?'],
  ["mode=duel&players=3", 'players "3" must be a whole number from 1 to 2'],
  ["mode=bullet-hell&players=2", 'players "2" is not for Bullet Hell'],
  ["mode=bullet-hell&stress=100001", 'stress "100001" must be a whole number from 1 to 100000'],
  ["mode=bullet-hell&stress=1e3", 'stress "1e3" must be a whole number'],
  ["mode=duel&seed=", 'seed "" must have 1 to 100 characters'],
  ["mode=duel&autopilot=maybe", 'autopilot "maybe" takes no value'],
])("?%s is refused by name", (query, message) => {
  expect(() => read(query)).toThrow(BadLink);
  expect(() => read(query)).toThrow(message);
});

test("any seed survives being written into a link", () => {
  const setup = { mode: "bullet-hell", difficulty: "master", seed: "a&b=<c> é#", level: null, options: {} };
  expect(read(String(writeLink(setup)))).toMatchObject({ seed: setup.seed, preset: { id: "master" } });
});

test("a link opens the editor on a game or one of its levels, and names a value that is wrong", () => {
  const read = (query) => readEditLink(new URLSearchParams(query));
  expect(read("mode=duel")).toBeNull();
  expect(read("edit=Side-Scroll&level=mars")).toMatchObject({ game: { id: "side-scroll" }, level: "mars" });
  expect(() => read("edit=dual")).toThrow('edit "dual" is unknown: did you mean "duel"?');
  expect(() => read("edit=side-scroll&level=marz")).toThrow('did you mean "mars"?');
});
