// Levels that no game was tuned on, at any size. Each gives its files by name.

const repeat = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

export const LONG_LEVEL = (tiles) => ({
  "ground.txt": repeat(tiles / 20, (stretch) => `10 1.5 ${stretch * 20} 0`),
  "float.txt": repeat(tiles / 10, (block) => `2 0.5 ${block * 10 + 3} ${8 + (block % 3) * 3}`),
  "sky.txt": `# 5000 500 0 0\n${repeat(tiles / 5, (star) => `* 0.5 0.5 ${star * 5} ${12 + (star % 9)}`)}`,
  "level.txt": `theme mars\n${repeat(tiles / 20 - 1, (stretch) => `robot ${stretch * 20 + 25} 3 6`)}`,
});

export const WIDE_SECTOR = (quids) => ({
  "wide.txt": `name Wide\nbackdrop nebula-ember\nsize ${quids} ${quids}\nasteroids 6 6\nenemies 6 6\nquota 60\nboss orrery\nenemy dart 1\nenemy trident 1`,
});

/** As much as the limits allow: 20,000 lines that each paint the whole of the largest map. */
export const LARGEST_GROUND = repeat(20_000, () => "2048 64 0 0");
