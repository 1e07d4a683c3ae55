// A whole game state as text and back, exactly, so that no game needs code of its own for that.
//
// The text is JSON. What JSON cannot hold is written as { $: tag, value }. Objects are numbered as they are
// finished, and one that is met again is written as its number, so that what was shared stays shared.

import { QuidGrid } from "../physics/quid-grid";
import { BulletPool, type SavedPool } from "./bullet-pool";
import { Random } from "./random";

/** How the objects of one class become data that a snapshot can hold, and come back. */
interface Codec<Instance extends object = object, Data = unknown> {
  pack(instance: Instance): Data;
  unpack(data: Data): Instance;
}

function codec<Instance extends object, Data>(
  tag: string,
  type: { readonly prototype: Instance },
  pack: (instance: Instance) => Data,
  unpack: (data: Data) => Instance,
): Codec & { readonly tag: string; readonly prototype: object } {
  return { tag, prototype: type.prototype, pack, unpack };
}

const itemsOf = <Item>(items: Iterable<Item>): Item[] => [...items];

/** A class that a state holds needs a row here. */
const CODECS: readonly ReturnType<typeof codec>[] = [
  codec("Set", Set, itemsOf, (items) => new Set(items)),
  codec("Map", Map, itemsOf, (entries) => new Map(entries)),
  codec("Uint8Array", Uint8Array, itemsOf, (bytes) => Uint8Array.from(bytes)),
  codec("Random", Random, (random) => random.toJSON(), Random.fromJSON),
  codec("BulletPool", BulletPool, (pool): SavedPool => pool.save(), BulletPool.restore),
  codec(
    "QuidGrid",
    QuidGrid,
    (grid) => ({ ...grid }),
    (fields) => Object.assign(new QuidGrid(fields.layout), fields),
  ),
];

type Fields = Record<string, unknown>;

/** Writes and reads the snapshots of one game. */
export class Snapshots {
  /** Each one's number, in the order of the numbers. */
  private readonly constants = new Map<object, number>();

  /** Whatever can be reached from `roots` never changes, and so is only referred to. */
  constructor(roots: unknown) {
    collect(roots, this.constants);
  }

  /** Throws if the state holds a function, a running generator, or an object of an unknown class. */
  write(state: object): string {
    const { constants } = this;
    const numbers = new Map<object, number>();

    function encode(value: unknown): unknown {
      if (value === undefined) return { $: "undefined" };
      if (Object.is(value, -0)) return { $: "number", value: "-0" };
      if (typeof value === "number" && !Number.isFinite(value)) return { $: "number", value: String(value) };
      if (value === null || (typeof value !== "object" && typeof value !== "function")) return value;

      const number = constants.get(value) ?? numbers.get(value);
      if (number !== undefined) return { $: number };

      const encoded = encodeObject(value);
      numbers.set(value, constants.size + numbers.size);
      return encoded;
    }

    function encodeObject(object: object): unknown {
      if (Array.isArray(object)) return object.map(encode);

      const prototype: unknown = Object.getPrototypeOf(object);
      if (prototype === Object.prototype) {
        const fields: Fields = { ...object };
        for (const key in fields) fields[key] = encode(fields[key]);
        return fields;
      }

      const known = CODECS.find((candidate) => candidate.prototype === prototype);
      if (!known) throw new TypeError(`A snapshot cannot hold ${String(object)}`);
      return { $: known.tag, value: encode(known.pack(object)) };
    }

    return JSON.stringify(encode(state));
  }

  read(text: string): unknown {
    const objects: unknown[] = [...this.constants.keys()];

    function decode(node: unknown): unknown {
      if (node === null || typeof node !== "object") return node;

      const fields = node as Fields;
      if (typeof fields.$ === "number") return objects[fields.$];
      if (fields.$ === "undefined") return undefined;
      if (fields.$ === "number") return Number(fields.value);

      for (const key of Object.keys(fields)) fields[key] = decode(fields[key]);
      const object = CODECS.find(({ tag }) => tag === fields.$)?.unpack(fields.value) ?? node;
      objects.push(object);
      return object;
    }

    return decode(JSON.parse(text));
  }
}

function collect(value: unknown, found: Map<object, number>): void {
  if (value === null || typeof value !== "object" || found.has(value)) return;

  found.set(value, found.size);
  if (ArrayBuffer.isView(value)) return;
  for (const part of value instanceof Map ? value.values() : Object.values(value)) collect(part, found);
}
