const TWO_BANKS = (gap, top = 2) => `10 2 0 0\n10 ${top} ${20 + gap} 0`;
/** A corridor three tiles high, from column 10 to 69. */
const CORRIDOR = { ground: "40 2 0 0", float: "30 11 10 7" };
const TOWER = Array.from({ length: 12 }, (_, step) => `ledge ${step % 2 ? 22 : 12} ${7 + 4 * step} 6`).join(
  "|",
);

/** Small levels that each need one thing understood. */
export const PUZZLES = [
  ["fetches a key from behind it", { ...CORRIDOR, level: "start 20 4|key 3 8 a|door 30 4 1 3 a" }],
  [
    "goes to and fro for three switches in their order",
    {
      ...CORRIDOR,
      level:
        "start 35 4|switch 42 4 a|door 28 4 1 3 a|switch 22 4 b|door 48 4 1 3 b|key 52 4 c|door 58 4 1 3 c",
    },
  ],
  ["beats a timed door", { ...CORRIDOR, level: "timed-switch 3 4 a 5|door 36 4 1 3 a|start 20 4" }],
  ["turns on a bridge", { ground: TWO_BANKS(24), level: "switch 1 4 a|bridge 20 3 24 a" }],
  ["starts a platform", { ground: TWO_BANKS(24), level: "switch 1 4 a|platform 20 3 4 20 0 9 0 a" }],
  [
    "opens a hatch and drops through",
    {
      ground: "20 2 0 0",
      float: "10 0.5 0 12\n8.5 0.5 23 12",
      level: "course down|start 5 13|switch 35 13 a|door 20 12 3 1 a|portal 5 4",
    },
  ],
  ["rolls through blocks", { ...CORRIDOR, level: "block 20 4 1 3|block 30 4 3 3" }],
  [
    "rolls through a floor",
    {
      ground: "20 2 0 0",
      float: "10 0.5 0 12\n8.5 0.5 23 12",
      level: "course down|start 5 13|block 20 12 3 1|portal 5 4",
    },
  ],
  ["walks through a false wall", { ground: "30 2 0 0\n3 14 20 0", level: "false-wall 20 4 6 2" }],
  ["springs up a cliff", { ground: TWO_BANKS(0, 8), level: "spring 16 4 13" }],
  [
    "springs from pillar to pillar",
    {
      ground: `${TWO_BANKS(30)}\n0.5 2 26 0\n0.5 2 34 0\n0.5 2 42 0`,
      level: "spring 26 4 7|spring 34 4 7|spring 42 4 7",
    },
  ],
  ["rises on an updraft over a pit", { ground: TWO_BANKS(9, 10), level: "updraft 23 0 3 21" }],
  ["crosses on a tail wind", { ground: TWO_BANKS(17), level: "wind 18 0 22 20 8" }],
  ["waits out a head wind", { ground: TWO_BANKS(6), level: "wind 14 0 16 20 -8 5" }],
  ["runs against a belt", { ground: TWO_BANKS(4), level: "conveyor 8 3 12 -5" }],
  ["floats up a field", { ground: TWO_BANKS(0, 8), level: "field 12 4 8 20 0.3" }],
  ["flies a jetpack up a cliff", { ground: TWO_BANKS(0, 9), level: "jetpack 15 4" }],
  ["flies a jetpack over a gulf", { ground: TWO_BANKS(24), level: "jetpack 16 4 2" }],
  ["refuels in the air", { ground: TWO_BANKS(32), level: "jetpack 17 4 1.5|jetpack 35 8 1.5" }],
  ["takes a ride round corners", { ground: TWO_BANKS(50, 6), level: "ride 20 3 6 4 20 0, 10 12, 14 -4" }],
  ["passes spikes above and beside", { ...CORRIDOR, level: "ceiling-spikes 14 6 8|wall-spikes 9 7 4" }],
  ["gets by each world's enemy", { ...CORRIDOR, level: "sentry 20 4|shard 34 4 3|charger 52 4|seer 74 6" }],
  [
    "climbs ahead of the serpent",
    { ground: "20 2 0 0", level: `size 40 64|course up|serpent 2|${TOWER}|portal 24 52` },
  ],
  [
    "descends ahead of the serpent",
    {
      ground: "20 2 0 0",
      float: "10 1 0 50\n13 1 14 38\n13 1 0 26\n13 1 14 14",
      level: "size 40 64|course down|serpent 2|start 5 52|portal 30 4",
    },
  ],
] as const;
