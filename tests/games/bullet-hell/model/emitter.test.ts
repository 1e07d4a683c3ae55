import { expect, test } from "vitest";
import { breakOff } from "#games/bullet-hell/model/boss-fight";
import { startScript } from "#games/bullet-hell/model/scripts";
import { countOf, run } from "../../../play";
import { fightAt, hitsIn } from "./runs";

/** A fight whose boss runs this once, and nothing else. */
function scripted(act) {
  const model = fightAt("keyhole", { options: { build: "bare" } });
  const { barrage } = model.state.fight;
  barrage.scripts = [];
  startScript(model.state, barrage, function* (boss) {
    act(boss);
    yield 1e6;
  });
  return model;
}

const lookOf = ({ state: { bullets } }) => bullets.kindOf(0).sheet.split("/")[1];

test("a faint bullet is grey, then pink for half a second, and only then hurts or grazes", () => {
  const model = scripted((boss) => boss.shoot({ look: "amber-orb", from: boss.ship, speed: 0, faint: 60 }));
  const events = run(model, 29);
  expect(lookOf(model)).toBe("faint-orb");
  events.push(...run(model, 30));
  expect(lookOf(model)).toBe("waking-orb");
  expect(hitsIn(events) + countOf(events, "graze")).toBe(0);
  expect(hitsIn(run(model, 1))).toBe(1);
});

test("a guide moves its own bullets and no others, and can remove them", () => {
  const model = scripted((boss) => {
    const guide = (bullet) =>
      bullet.age < 10 ? bullet.moveTo({ x: 100 + bullet.age, y: 50 }) : bullet.remove();
    boss.shoot({ look: "rose-orb", from: { x: 100, y: 50 }, speed: 0, guide });
    boss.shoot({ look: "green-orb", from: { x: 30, y: 30 }, angle: 0, speed: 60 });
  });
  const { bullets } = model.state;
  run(model, 10);
  expect([...bullets.x.subarray(0, bullets.count)].map(Math.round)).toEqual([109, 40]);
  run(model, 1);
  expect([bullets.count, lookOf(model)]).toEqual([1, "green-orb"]);
});

test("a guide cannot make a bullet jump over the ship", () => {
  const model = scripted((boss) => {
    const { y } = boss.ship;
    boss.shoot({
      look: "rose-mote",
      from: { x: 5, y },
      speed: 0,
      guide: (bullet) => bullet.moveTo({ x: 635, y }),
    });
  });
  expect(hitsIn(run(model, 60))).toBe(1);
});

test("a guide that names no bullet stops the attack, and says why", () => {
  const model = scripted((boss) =>
    boss.shoot({ look: "rose-orb", speed: 9, guide: (bullet) => bullet.restyle("plaid") }),
  );
  run(model, 2);
  expect(model.state.fight.barrage.error).toContain('No bullet has the look "plaid"');
});

test("a current cannot carry the ship out of the arena", () => {
  const model = scripted((boss) => boss.drag(0, 60_000));
  run(model, 2);
  expect(model.state.ship.x).toBe(631);
});

test("an attack's props and shield go with it", () => {
  const model = scripted((boss) => {
    boss.prop("well", { x: 50, y: 50 });
    boss.shield(0, 5);
  });
  const { fight, space } = model.state;
  run(model, 2);
  expect([fight.props.length, space.solids.count]).toEqual([1, 5]);
  breakOff(model.state, fight, 0);
  expect([fight.props.length, space.solids.count]).toEqual([0, 0]);
});
