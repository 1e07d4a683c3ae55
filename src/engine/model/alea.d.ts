// seedrandom's main file imports `crypto`, so we take this one generator by its path, which has no types.
declare module "seedrandom/lib/alea.js" {
  export interface Alea {
    (): number;
    state(): object;
  }
  export default function alea(seed: string, options: { state: true | object }): Alea;
}
