import { describe, expect, test } from "vitest";
import { STAGE_HEIGHT, STAGE_WIDTH } from "#engine/model/units";
import { drawGame } from "#engine/render/draw-game";
import { Effects } from "#engine/render/effects";
import { Painter } from "#engine/render/painter";
import { MOST_QUADS, QuadVertices } from "#engine/render/webgl/quad-vertices";
import { SteadyParts } from "#engine/render/webgl/steady-parts";
import { presentationOf } from "#games/presentations";
import { GAMES } from "#games/registry";
import { autopilotGame, run } from "../../../play";
import { atlas } from "../scenery/easel";

/** Returns a function that paints a frame, and gives the bytes that WebGL would be sent. */
function stage({ keeps }) {
  let batches = [];
  const vertices = new QuadVertices((words) => batches.push(Buffer.from(words.slice().buffer)));
  const parts = new SteadyParts(vertices);
  const surface = {
    draw: (quad) => vertices.add(quad),
    drawSteady: keeps ? parts.draw.bind(parts) : undefined,
  };
  const painter = new Painter(surface, atlas, STAGE_WIDTH, STAGE_HEIGHT);

  return (paint) => {
    batches = [];
    parts.beginFrame();
    paint(painter);
    vertices.flush();
    return Buffer.concat(batches);
  };
}

function expectAlike(frames) {
  const [keeping, plain] = [stage({ keeps: true }), stage({ keeps: false })];
  for (const paint of frames) expect(keeping(paint).equals(plain(paint))).toBe(true);
}

const drawWord = (painter, word) => painter.text(word, 20, 20);

function drawDots(painter, count) {
  for (let dot = 0; dot < count; dot++) painter.rect(dot % 600, Math.floor(dot / 600), 1, 1, "7");
}

test("a steady part is drawn afresh only when a fact changes", () => {
  const frame = stage({ keeps: true });
  const drawn = [];
  const drawNoted = (_painter, word) => drawn.push(word);

  for (const word of ["one", "one", "three", "three", "one"])
    frame((painter) => painter.steady(drawNoted, word));
  expect(drawn).toEqual(["one", "three", "one"]);
});

test("a slow part is drawn afresh on each beat, and for a new subject", () => {
  const frame = stage({ keeps: true });
  const [first, second] = [{}, {}];
  const drawn = [];

  for (const [at, [subject, beat]] of [
    [first, 0],
    [first, 0],
    [first, 1],
    [second, 1],
  ].entries())
    frame((painter) => painter.slow(subject, beat, () => drawn.push(at)));
  expect(drawn).toEqual([0, 2, 3]);
});

test("parts may grow, shrink, come, go and follow the camera", () => {
  const frames = [
    [0, "a", "long word"],
    [0, "long word", "a"],
    [0, "a"],
    [0, "a", "a", "b"],
    [9, "a", "a", "b"],
  ];
  const paints = frames.map(([x, ...words]) => (painter) => {
    painter.origin = { x, y: 0 };
    for (const word of words) painter.steady(drawWord, word);
  });
  expectAlike(paints.flatMap((paint) => [paint, paint]));
});

test("a part comes out whole wherever the batch overflows", () => {
  const paints = [MOST_QUADS - 3, MOST_QUADS - 3, 0, MOST_QUADS - 3, MOST_QUADS].map((dots) => (painter) => {
    drawDots(painter, dots);
    painter.steady(drawWord, "straddle");
  });
  expectAlike(paints);
});

describe.each(GAMES)("$id", (game) => {
  test("looks the same whether or not its steady parts are kept", () => {
    const model = autopilotGame(game, { difficulty: "inhuman" });
    const look = { shake: true, flashes: true, dimBackdrop: false, highContrast: false };
    const showing = {
      model,
      view: presentationOf(game).view,
      effects: new Effects(atlas),
      display: look,
      hud: true,
    };
    const known = { best: 500, tally: [0, 0], bindingOf: (control) => control };

    function* frames() {
      for (let frame = 0; frame < 500; frame++) {
        // Longer than a sweep of Bullet Hell's minimap.
        run(model, 7);
        yield (painter) => drawGame(painter, { ...showing, ...known });
      }
    }
    expectAlike(frames());
  });
});
