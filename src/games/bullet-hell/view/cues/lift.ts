/** In pixels: words float up from above the hull. */
export const LIFT = 14;
