import { HALF_TURN, QUARTER_TURN, TURN } from "#engine/physics/trig";
import { ORIGIN, type Vector } from "#engine/physics/vector";
import type { Painter, SpriteStyle } from "#engine/render/painter";
import type { UpgradeName } from "../../model/player/upgrades";
import { drawCorona, drawMirror } from "../weapons";
import { DemoStage } from "./demo-stage";

const NOSE_RIGHT: SpriteStyle = { rotation: QUARTER_TURN };

const DEMOS: Readonly<Record<UpgradeName, (demo: DemoStage) => void>> = {
  spread(demo: DemoStage): void {
    for (const angle of [-0.3, 0.3]) demo.stream(-44, angle, 96, { sheet: "bullet-hell/shot-spark" });
    demo.stream(-44, 0, 98);
    demo.ship(-44);
  },
  "tail-gun"(demo: DemoStage): void {
    for (const angle of [0, HALF_TURN]) demo.stream(0, angle, 54, { count: 2 });
    demo.ship(0);
  },
  wingman(demo: DemoStage): void {
    demo.stream(-14, -0.35, 56, { count: 1 });
    demo.put("bullet-hell/wingman", -14, 0, NOSE_RIGHT);
    demo.enemy(44, -22);
    demo.ship(-44);
  },
  missiles(demo: DemoStage): void {
    demo.stream(-44, -0.75, 90, { sheet: "bullet-hell/shot-missile", count: 1, bend: 0.9 });
    demo.enemy(46, 14, demo.beat > 0.9);
    demo.ship(-44);
  },
  limpets(demo: DemoStage): void {
    demo.stream(-30, 0.2, 66, { sheet: "bullet-hell/shot-limpet", count: 2 });
    demo.enemy(46, 14, demo.beat % 0.5 > 0.42);
    demo.ship(-44);
  },
  arc(demo: DemoStage): void {
    demo.enemy(6, -18);
    demo.enemy(46, 16);
    if (demo.beat < 0.7) demo.bolt(-44, 0, 6, -18);
    if (demo.beat > 0.15 && demo.beat < 0.7) demo.bolt(6, -18, 46, 16);
    demo.ship(-44);
  },
  glaive(demo: DemoStage): void {
    for (const x of [0, 30]) demo.enemy(x);
    demo.put("bullet-hell/shot-glaive", -44 + 94 * Math.sin(demo.beat * HALF_TURN), 0, {
      rotation: demo.time * 14,
    });
    demo.ship(-44);
  },
  pulsar(demo: DemoStage): void {
    demo.circle("bullet-hell/shot-star", ORIGIN, 10 + 21 * demo.beat, 10);
    demo.ship(0);
  },
  corona(demo: DemoStage): void {
    drawCorona(demo.painter, demo.at(0), 33, demo.time);
    demo.enemy(52 - 24 * demo.beat, 0, demo.beat > 0.5 && demo.beat % 0.2 < 0.1);
    demo.ship(0);
  },
  rail(demo: DemoStage): void {
    demo.put("bullet-hell/asteroid-pebble", 4, 0);
    demo.enemy(44, 0, demo.beat < 0.15);
    if (demo.beat < 0.6) demo.beam("cyanLight", 6 - 9 * demo.beat);
    demo.ship(-44);
  },
  wake(demo: DemoStage): void {
    demo.stream(26, HALF_TURN, 64, { sheet: "bullet-hell/shot-ember", count: 4 });
    demo.put("bullet-hell/dart", -48, 0, NOSE_RIGHT);
    demo.ship(40);
  },
  pierce(demo: DemoStage): void {
    for (const x of [2, 32]) demo.enemy(x);
    demo.stream(-44, 0, 98);
    demo.ship(-44);
  },
  homing(demo: DemoStage): void {
    demo.stream(-44, 0.2, 88, { bend: -0.45 });
    demo.enemy(44, -22);
    demo.ship(-44);
  },
  overclock(demo: DemoStage): void {
    demo.stream(-44, 0, 98, { count: 6 });
    demo.ship(-44);
  },
  lance(demo: DemoStage): void {
    demo.stream(-42, 0, 94, { sheet: "bullet-hell/shot-lance" });
    demo.ring(-42, 15, 0.8);
    demo.ship(-42);
  },
  flak(demo: DemoStage): void {
    demo.circle("bullet-hell/shot-star", { x: 22, y: 0 }, 30 * demo.beat, 6);
    demo.put("common/explosion", 22, 0, { frame: demo.beat * 8 });
    demo.ship(-44);
  },
  ricochet(demo: DemoStage): void {
    demo.stream(-44, 0, 62, { count: 2 });
    demo.stream(18, -1.9, 22, { sheet: "bullet-hell/shot-lance", count: 1 });
    demo.put("bullet-hell/asteroid-pebble", 34, 9);
    demo.ship(-44);
  },
  "long-barrel"(demo: DemoStage): void {
    demo.stream(-44, 0, 44, { count: 1 });
    demo.stream(0, 0, 44, { sheet: "bullet-hell/shot-lance", count: 1 });
    demo.enemy(50, 0, demo.beat > 0.85);
    demo.ship(-44);
  },
  "point-blank"(demo: DemoStage): void {
    demo.stream(-20, 0, 34, { sheet: "bullet-hell/shot-lance", count: 2 });
    demo.enemy(20);
    demo.put("common/explosion", 16, 0, { frame: demo.beat * 16 });
    demo.ship(-20);
  },
  ambush(demo: DemoStage): void {
    demo.ring(-44, 22 * demo.beat, 1 - demo.beat);
    demo.ship(-44, 0.5 * (1 - demo.beat));
    demo.stream(-8, 0, 62, { count: 5 });
    demo.ship(-8);
  },
  ballast(demo: DemoStage): void {
    demo.stream(-44, 0, 96, { sheet: "bullet-hell/shot-shell", count: 2 });
    for (const y of [-19, 19]) demo.put("bullet-hell/icon-ballast", -46, y);
    demo.ship(-44);
  },
  glass(demo: DemoStage): void {
    demo.stream(-40, 0, 92, { sheet: "bullet-hell/shot-lance", count: 4 });
    demo.ring(-40, 19, 1, "pink", 1 - demo.beat);
    demo.ship(-40);
  },
  dynamo(demo: DemoStage): void {
    demo.ring(0, 19, 1, "cyan", Math.min(1, demo.beat * 1.6));
    if (demo.beat > 0.62) demo.put("bullet-hell/shield", 0, 0);
    demo.ship(0);
  },
  armoury(demo: DemoStage): void {
    demo.ring(22, 9, 1, "amber", demo.beat);
    demo.put("bullet-hell/pip-bomb", 22, 0, { frame: Number(demo.beat < 0.75) });
    demo.ship(-20);
  },
  shockwave(demo: DemoStage): void {
    demo.ring(0, 14 + 20 * demo.beat, 1.4 * (1 - demo.beat));
    demo.ring(0, 8 + 20 * demo.beat, 1 - demo.beat);
    demo.ship(0);
  },
  capacitor(demo: DemoStage): void {
    const x = demo.beat < 0.5 ? -34 : 34;
    demo.ring(-x, 20 * (1 - ((demo.beat * 2) % 1)), 0.8);
    demo.ship(x);
  },
  satellite(demo: DemoStage): void {
    demo.circle("bullet-hell/satellite", ORIGIN, 27, 1, demo.beat * TURN);
    demo.put("bullet-hell/rose-pellet", 58 - 26 * demo.beat, 0);
    demo.ship(0);
  },
  scoop(demo: DemoStage): void {
    demo.ring(0, 24, 0.7);
    demo.put("bullet-hell/rose-pellet", 56 - 112 * demo.beat, -21);
    demo.put("bullet-hell/pip-bomb", 46, 22, { frame: Number(demo.beat < 0.5) });
    demo.ship(0);
  },
  riposte(demo: DemoStage): void {
    demo.put("bullet-hell/rose-pellet", -22 - 36 * demo.beat, -17);
    demo.stream(-30, 0.7, 76, { sheet: "bullet-hell/shot-dart", count: 1, bend: -0.7 });
    demo.enemy(48);
    demo.ship(-30);
  },
  thrusters(demo: DemoStage): void {
    const x = -36 + 80 * demo.beat;
    demo.ship(x - 14, 0.25);
    demo.put("bullet-hell/flame", x - 16, 0, { ...NOSE_RIGHT, frame: 2 });
    demo.ship(x);
  },
  hailstorm(demo: DemoStage): void {
    for (let stone = -2; stone <= 2; stone++)
      demo.stream(-44, 0.1 * stone + 0.1 * Math.sin(demo.time * 5 + stone), 100, {
        sheet: "bullet-hell/shot-hail",
        count: 5 + stone,
      });
    demo.ship(-44);
  },
  sunbeam(demo: DemoStage): void {
    for (const x of [4, 40]) demo.enemy(x);
    demo.beam("amberLight", 6 + Math.sin(demo.time * 30));
    demo.ship(-44);
  },
  swarm(demo: DemoStage): void {
    for (const side of [-0.9, -0.4, 0.4, 0.9])
      demo.stream(-44, side, 88, { sheet: "bullet-hell/shot-hornet", count: 4, bend: -side });
    demo.enemy(48);
    demo.ship(-44);
  },
  tempest(demo: DemoStage): void {
    for (const [x, y] of [
      [-48, -18],
      [46, -20],
      [38, 20],
    ] as const) {
      demo.enemy(x, y);
      if (demo.beat < 0.7) demo.bolt(0, 0, x, y);
    }
    demo.ring(0, 30 * demo.beat, 1 - demo.beat);
    demo.ship(0);
  },
  ringworld(demo: DemoStage): void {
    demo.ring(0, 29, 0.4, "amberLight");
    demo.circle("bullet-hell/satellite", ORIGIN, 29, 5, demo.time * 3);
    demo.enemy(42, 0, demo.beat % 0.4 < 0.1);
    demo.ship(0);
  },
  pinball(demo: DemoStage): void {
    demo.stream(-44, -0.6, 52, { count: 2 });
    demo.stream(0, 0.35, 46, { sheet: "bullet-hell/shot-pinball", count: 2, y: -30 });
    demo.stream(44, 2.2, 36, { sheet: "bullet-hell/shot-pinball", count: 2, y: -14 });
    demo.enemy(46, -14);
    demo.enemy(18, 20);
    demo.ship(-44);
  },
  squadron(demo: DemoStage): void {
    for (const y of [-29, -18, 18, 29]) {
      demo.stream(-40, 0, 94, { count: 2, y: y });
      demo.put("bullet-hell/wingman-gold", -46, y, NOSE_RIGHT);
    }
    demo.ship(-44);
  },
  singularity(demo: DemoStage): void {
    demo.put("bullet-hell/black-hole", 18, 0, { frame: demo.time * 12 });
    demo.circle("bullet-hell/rose-pellet", { x: 18, y: 0 }, 32 - 22 * demo.beat, 3, demo.beat * 2);
    demo.ship(-44);
  },
  comet(demo: DemoStage): void {
    demo.stream(-4, HALF_TURN, 50, { sheet: "bullet-hell/shot-tail" });
    demo.put("bullet-hell/bow-shock", 6, 0, { frame: demo.time * 16 });
    demo.put("common/explosion", 42, 0, { frame: demo.beat * 8 });
    demo.ship(0);
  },
  mirror(demo: DemoStage): void {
    drawMirror(demo.painter, demo.at(-34), 24, demo.time);
    for (const y of [-14, 0, 14])
      demo.put(
        demo.beat < 0.5 ? "bullet-hell/rose-pellet" : "bullet-hell/shot-dart",
        -6 + 120 * Math.abs(demo.beat - 0.5),
        y,
      );
    demo.ship(-34);
  },
  fireworks(demo: DemoStage): void {
    for (const x of [-40, 40]) {
      if (demo.beat < 0.4)
        demo.put("bullet-hell/shot-rocket", x * 2.5 * demo.beat, 0, { scaleX: Math.sign(x) });
      else demo.circle("bullet-hell/shot-glitter", { x, y: 0 }, 32 * (demo.beat - 0.35), 8);
    }
    demo.ship(0);
  },
  repair(demo: DemoStage): void {
    demo.hull(2, 1 + Math.floor(demo.beat * 3));
    demo.ship(-24);
  },
  ordnance(demo: DemoStage): void {
    for (const bomb of [1, 2])
      demo.put("bullet-hell/pip-bomb", 14 * bomb, 0, { frame: Number(demo.beat * 3 < bomb) });
    demo.ship(-20);
  },
  spares(demo: DemoStage): void {
    demo.put("bullet-hell/shield", -20, 0, { alpha: demo.beat });
    demo.put("bullet-hell/icon-spares", 24, 0);
    demo.ship(-20);
  },
  bounty(demo: DemoStage): void {
    demo.put("bullet-hell/icon-bounty", 22, -8 * Math.sin(demo.beat * HALF_TURN));
    demo.ship(-20);
  },
};

/** Shows what an upgrade does, in a loop of one second. */
export function drawDemo(
  painter: Painter,
  name: UpgradeName,
  middle: Vector,
  time: number,
  shipSheet = "bullet-hell/ship",
): void {
  DEMOS[name](new DemoStage(painter, middle, time, shipSheet));
}
