// zzfx makes an AudioContext as it loads, for a player that we never use. The synthesiser runs in a worker and
// in Node, where there is no such class, so this stands in. Import it before zzfx.
globalThis.AudioContext ??= class {} as typeof AudioContext;
