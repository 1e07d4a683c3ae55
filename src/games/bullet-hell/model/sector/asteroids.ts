import { compound, type Shape } from "#engine/physics/collider";

/** Each asteroid's picture is painted over these same circles, so what is seen is what blocks. */
export const ASTEROID_SHAPES: Readonly<Record<string, Shape>> = {
  "bullet-hell/asteroid-pebble": compound([-3, 0, 11], [5, 2, 9]),
  "bullet-hell/asteroid-peanut": compound([-15, 0, 17], [1, 1, 12], [17, -1, 14]),
  "bullet-hell/asteroid-clover": compound([0, -13, 17], [-13, 9, 16], [14, 9, 15]),
  "bullet-hell/asteroid-spindle": compound([-33, 3, 9], [-19, 0, 14], [0, -1, 17], [19, 1, 13], [33, -2, 8]),
  "bullet-hell/asteroid-elbow": compound(
    [-27, 14, 13],
    [-14, -2, 16],
    [4, -13, 18],
    [22, 0, 14],
    [29, 16, 10],
  ),
  "bullet-hell/asteroid-boulder": compound([0, 0, 33], [-19, -15, 21], [22, 8, 23], [-9, 23, 19]),
};
