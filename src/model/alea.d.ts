// seedrandom's main file imports `crypto`, so we take this one generator by its path, which has no types.
declare module "seedrandom/lib/alea.js" {
  export interface Alea {
    (): number;
    state(): object;
  }
  const library: { alea(seed: string, options: { state: true }): Alea };
  export default library;
}
