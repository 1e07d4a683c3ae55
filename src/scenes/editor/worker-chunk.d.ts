/** See `tools/worker-chunk-plugin.ts`. */
declare module "*?worker-chunk" {
  const url: string;
  export default url;
}
