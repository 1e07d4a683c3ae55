import { SHADES } from "#engine/art/palette";
import type { GameEvent } from "#engine/model/world";
import { QUARTER_TURN } from "#engine/physics/trig";
import { all, animate, type Cue, debris, shake, shockwave, sparks } from "#engine/render/cue";
import type { Effects } from "#engine/render/effects";
import { floatText, points } from "#engine/render/text-effects";
import { WEAR_FRACTIONS } from "../../model/defence/bunkers";
import type { GunName } from "../../model/defence/weapons";
import type { DefenceEvent } from "../../model/events";
import { cue, explode, FIRE, FRIENDLY, UPWARDS } from "./parts";

const GUN_SOUNDS: Readonly<Record<GunName, string>> = {
  plain: "invaders.shot",
  rapid: "invaders.dart",
  spread: "invaders.spread",
  lance: "invaders.lance",
  seeker: "invaders.seeker",
  overdrive: "invaders.flare",
};

/** A slice plays the frames that follow its stages of wear; a brick just shatters. */
function losePiece(effects: Effects, { sheet = "", text, x, y }: GameEvent): void {
  effects.sparks(
    { x, y },
    { count: text === "slices" ? 14 : 3, colours: SHADES.green, size: 2, life: 0.6, ...UPWARDS },
  );
  if (text !== "slices") return;

  const first = WEAR_FRACTIONS.length + 1;
  effects.custom(0.5, (painter, progress) => {
    painter.sprite(sheet, x, y, { frame: first + progress * (painter.sizeOf(sheet).frames - first) });
  });
}

export const defenceCues: Readonly<Record<DefenceEvent, Cue>> = {
  shot: cue(
    ({ text = "plain" }) => GUN_SOUNDS[text as GunName],
    (effects, event) => effects.animate("common/glint-cyan", { x: event.x, y: event.y - 2 }, 0.12),
  ),
  "shot-burst": cue(
    "invaders.burst",
    all(
      animate("common/glint-cyan", 0.2),
      sparks({ count: 4, colours: SHADES.cyan, angle: QUARTER_TURN, spread: 2.4 }),
      floatText((event) => (event.points ? `+${event.points}` : "Miss"), "steel", -30),
    ),
  ),
  clash: cue(
    "invaders.clash",
    all(
      animate("common/glint-cyan", 0.2),
      sparks({ count: 10, colours: [...FRIENDLY, ...SHADES.hostile], size: 2 }),
    ),
  ),
  "bunker-hit": cue("invaders.chip", (effects, event) => {
    effects.animate("common/glint-amber", event, 0.12);
    effects.sparks(event, { count: 6, colours: SHADES.green, size: 2, gravity: 300 });
    effects.shake(Math.floor((event.amount ?? 0) / 600));
  }),
  "piece-lost": cue("invaders.crumble", losePiece),

  "capsule-caught": cue("invaders.power-up", (effects, event) => {
    effects.shockwave(event, 34, "amber");
    effects.sparks(event, { count: 16, colours: FIRE, size: 2, speed: 200, ...UPWARDS });
  }),
  "capsule-lost": cue("invaders.burst", debris({ count: 8, ...UPWARDS })),
  "weapon-spent": cue("invaders.power-down", shockwave("steel", 20)),
  "shield-lost": cue(
    "invaders.shield-lost",
    all(shockwave("green", 44), sparks({ count: 24, colours: SHADES.green, size: 3, speed: 240 }), shake(3)),
    0.5,
  ),
  "cannon-hit": cue(
    "invaders.cannon-hit",
    (effects, event) => {
      explode(effects, event, 3);
      effects.flash("red", 0.3);
    },
    1,
  ),
  "cannon-ready": cue("invaders.ready", all(animate("common/plasma-burst"), shockwave("cyan", 36))),

  "life-restored": cue(
    "invaders.power-up",
    all(shockwave("green", 60, 0.6), floatText("+1 life", "greenLight", 30)),
  ),
  "supply-dropped": cue("invaders.supply", shockwave("amber", 30)),

  "partner-fell": cue("invaders.mayday", (effects, event) => explode(effects, event, 2), 1),
  "rescue-advanced": {
    ...cue("invaders.mend", sparks({ count: 8, colours: SHADES.green, size: 2, speed: 160, ...UPWARDS })),
    pitch: ({ amount = 0 }: GameEvent): number => 1 + amount,
  },
  "partner-rescued": cue(
    "invaders.power-up",
    all(shockwave("green", 70, 0.6), floatText("Rescued!", "greenLight", 30)),
    0.4,
  ),
  "life-spent": cue("invaders.power-down", all(floatText("A life is spent", "pink", 44), points(30))),
  "shots-fused": cue(
    "invaders.fuse",
    all(shockwave("white", 36), sparks({ count: 20, colours: [...FIRE, ...FRIENDLY], size: 2, speed: 200 })),
    0.3,
  ),
};
