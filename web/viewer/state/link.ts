// A link ends in "#v1." and then JSON, zlib-compressed, in base64url. Every release must open every older
// link: give a new field a default in NO_EXTRAS, and change the version only if an old field changes
// its meaning.
import * as z from "zod/mini";
import { fromBase64, toBase64Url } from "../base64";
import { inflateWithin } from "../inflate";
import { ALGORITHMS, CORNERS, HEURISTICS, keysOf, MODES, MOVES } from "./catalog";
import { mapOf } from "./maps";
import { costTable, packMap, unpackMap } from "./packing";
import {
  contains,
  MAX_AVOIDED,
  MAX_CELLS,
  MAX_OTHER_GOALS,
  MAX_PANES,
  NO_EXTRAS,
  POSITION_STEPS,
  RANGES,
  type Scene,
} from "./scene";

const VERSION = 1;
const MAX_JSON_BYTES = 6 * MAX_CELLS;
const DAMAGED = "it is damaged, most likely cut short when it was copied.";

const ranged = ({ min, max }: { min: number; max: number }) => z.number().check(z.gte(min), z.lte(max));
/** The length is checked first, so that a long list is refused without a look at its items. */
const list = <Item extends z.ZodMiniType>(item: Item, most: number) =>
  z.pipe(
    z.custom<z.input<Item>[]>((items) => Array.isArray(items) && items.length <= most),
    z.array(item),
  );

const fraction = z.number().check(
  z.gte(0),
  z.lt(1),
  z.refine((value) => Number.isInteger(value * POSITION_STEPS)),
);
const cell = z.strictObject({ x: z.int(), y: z.int() });
const place = z.extend(cell, {
  corner: z.enum(keysOf(CORNERS)),
  inside: z.optional(z.strictObject({ x: fraction, y: fraction })),
});
const contender = z.strictObject({
  algorithm: z.enum(keysOf(ALGORITHMS)),
  heuristic: z.enum(keysOf(HEURISTICS)),
});

// Strict, so that a setting from a later release is refused instead of being silently left out.
const contents = z.strictObject({
  name: z.string(),
  drawing: z.union([z.string(), costTable]),
  mode: z.enum(keysOf(MODES)),
  start: place,
  goal: place,
  otherGoals: list(place, MAX_OTHER_GOALS),
  vertices: z.enum(["centers", "corners"]),
  moves: z.enum(keysOf(MOVES)),
  weight: ranged(RANGES.weight),
  panes: list(contender, MAX_PANES).check(z.minLength(1)),
  radius: ranged(RANGES.radius),
  size: ranged(RANGES.size).check(z.refine(Number.isInteger)),
  wallCost: ranged(RANGES.wallCost),
  wallRange: ranged(RANGES.wallRange),
  avoid: list(cell, MAX_AVOIDED),
  realPositions: z.boolean(),
  within: ranged(RANGES.within),
  nearest: z.boolean(),
  snap: z.boolean(),
  limit: z.nullable(ranged(RANGES.limit)),
  smoothed: z.boolean(),
  speed: ranged({ min: 0, max: 100 }),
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

async function unpack(payload: string): Promise<object | null> {
  try {
    const json = await inflateWithin(new Blob([fromBase64(payload)]), MAX_JSON_BYTES);
    if (json) return JSON.parse(await json.text()) as object | null;
  } catch {
    throw new Error(DAMAGED);
  }
  throw new Error("it holds more than the viewer can show.");
}

export async function decodeLink(hash: string): Promise<Linked> {
  const parts = /^#v(\d+)\.(.*)$/.exec(hash);
  if (!parts) throw new Error(DAMAGED);
  if (Number(parts[1]) !== VERSION) throw new Error("it was made by a newer version of the viewer.");
  const parsed = contents.safeParse({ ...NO_EXTRAS, ...(await unpack(parts[2])) });
  if (!parsed.success) throw new Error("it holds a setting that this version of the viewer does not know.");
  const { drawing, speed, immediate, ...settings } = parsed.data;
  const map = mapOf(unpackMap(drawing));
  const { start, goal, otherGoals, avoid } = settings;
  if (![start, goal, ...otherGoals, ...avoid].every((at) => contains(map, at))) {
    throw new Error("an endpoint or an avoided cell lies outside its map.");
  }
  return { scene: { ...settings, map }, speed, immediate };
}
