// A link ends in "#v1." and then JSON, zlib-compressed, in base64url. Every release must open every older
// link: give a new field a default, and change the version only if an old field changes its meaning.
import * as z from "zod/mini";
import { fromBase64, toBase64Url } from "../base64";
import { ALGORITHMS, CORNERS, HEURISTICS, keysOf, MOVES } from "./catalog";
import { mapOf } from "./maps";
import { costTable, packMap, unpackMap } from "./packing";
import { contains, MAX_CELLS, MAX_PANES, MAX_WEIGHT, type Scene } from "./scene";

const VERSION = 1;
const MAX_JSON_BYTES = 6 * MAX_CELLS;
const DAMAGED = "it is damaged, most likely cut short when it was copied.";

const endpoint = z.object({ x: z.int(), y: z.int(), corner: z.enum(keysOf(CORNERS)) });
const contender = z.object({ algorithm: z.enum(keysOf(ALGORITHMS)), heuristic: z.enum(keysOf(HEURISTICS)) });

// Strict, so that a setting from a later release is refused instead of being silently left out.
const contents = z.strictObject({
  name: z.string(),
  drawing: z.union([z.string(), costTable]),
  start: endpoint,
  goal: endpoint,
  vertices: z.enum(["centers", "corners"]),
  moves: z.enum(keysOf(MOVES)),
  weight: z.number().check(z.gte(1), z.lte(MAX_WEIGHT)),
  panes: z.array(contender).check(z.minLength(1), z.maxLength(MAX_PANES)),
  speed: z.number().check(z.gte(0), z.lte(100)),
  immediate: z.boolean(),
});

export interface Linked {
  scene: Scene;
  speed: number;
  immediate: boolean;
}

export async function encodeLink({ scene: { map, ...settings }, ...pace }: Linked): Promise<string> {
  const record: z.infer<typeof contents> = { ...settings, ...pace, drawing: packMap(map) };
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream("deflate"));
  return `#v${VERSION}.${toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

async function unpack(payload: string): Promise<unknown> {
  let bytes = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MAX_JSON_BYTES) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const packed = new Blob([fromBase64(payload)]).stream();
    return await new Response(
      packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
    ).json();
  } catch {
    throw new Error(bytes > MAX_JSON_BYTES ? "it holds more than the viewer can show." : DAMAGED);
  }
}

export async function decodeLink(hash: string): Promise<Linked> {
  const parts = /^#v(\d+)\.(.*)$/.exec(hash);
  if (!parts) throw new Error(DAMAGED);
  if (Number(parts[1]) !== VERSION) throw new Error("it was made by a newer version of the viewer.");
  const parsed = contents.safeParse(await unpack(parts[2]));
  if (!parsed.success) throw new Error("it holds a setting that this version of the viewer does not know.");
  const { drawing, speed, immediate, ...settings } = parsed.data;
  const map = mapOf(unpackMap(drawing));
  if (!contains(map, settings.start) || !contains(map, settings.goal)) {
    throw new Error("an endpoint lies outside its map.");
  }
  return { scene: { ...settings, map }, speed, immediate };
}
