import {
  type AttackScript,
  type BulletStyle,
  type ByDifficulty,
  distance,
  type Emitter,
  HIGH,
  type Pattern,
  SHORE,
  seconds,
} from "../../attack-api";

const NOTES: readonly BulletStyle[] = ["violet-pellet", "chalk-pellet", "rose-pellet", "chalk-pellet"];

/** He sings as he swims, so the rings crowd together ahead of him and draw apart behind. */
export const attack: AttackScript = {
  title: "Whalesong",
  hint: "The rings crowd ahead of him. Stay behind",
  order: 1,
  health: 600,
  timeLimit: 45,
  post: { x: HIGH.x - SHORE, y: 130 },

  *pattern(boss: Emitter, pick: ByDifficulty): Pattern {
    const speed = pick(62, 72, 78, 82);

    yield* boss.charge(seconds(0.6));
    for (let way = 1, note = 0; ; way = -way) {
      const end = { x: HIGH.x + way * SHORE, y: boss.between(110, 190) };
      boss.cue("roar");
      boss.glideTo(end, speed * 0.7);

      while (distance(boss, end) > 20) {
        const look = NOTES[note++ % NOTES.length] as BulletStyle;
        boss.ring({ look, count: pick(26, 48, 62, 80), angle: boss.aim(), speed, offset: 30 });
        yield seconds(pick(0.95, 0.62, 0.52, 0.42));
      }
    }
  },
};
