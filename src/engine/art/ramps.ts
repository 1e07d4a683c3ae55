/** The ramps that painted sheets share: rows of the palette's letters, from dark to light. */
export const RAMP = {
  steel: "4567",
  iron: "3456",
  darkIron: "2345",
  stone: "3C4D5",
  cyan: "abcd",
  amber: "efgh",
  green: "ijkl",
  pink: "mnop",
  timber: "LMNO",
  brass: "LMNOP",
  teal: "GHIJ",
  ice: "FGHIJ",
  dusk: "STUVW",
} as const;
