// A link ends in "#v1." and then JSON, zlib-compressed, in base64url: the settings, and the map as `drawing`.
// Change the version only if an old field changes its meaning.
import * as z from "zod/mini";
import { fromBase64, toBase64Url } from "../base64";
import { inflateWithin } from "../inflate";
import { mapOf } from "./maps";
import { packedMap, packMap, unpackMap } from "./packing";
import { MAX_CELLS } from "./scene";
import { joinWork, splitWork, unknownSetting, type Work } from "./work";

const VERSION = 1;
const MAX_JSON_BYTES = 6 * MAX_CELLS;
const DAMAGED = "it is damaged, most likely cut short when it was copied.";

const contents = z.looseObject({ drawing: packedMap });

export async function encodeLink(work: Work): Promise<string> {
  const { map, settings } = splitWork(work);
  const record = { ...settings, drawing: packMap(map) };
  const packed = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream("deflate"));
  return `#v${VERSION}.${toBase64Url(new Uint8Array(await new Response(packed).arrayBuffer()))}`;
}

async function unpack(payload: string): Promise<unknown> {
  try {
    const json = await inflateWithin(new Blob([fromBase64(payload)]), MAX_JSON_BYTES);
    if (json) return JSON.parse(await json.text()) as unknown;
  } catch {
    throw new Error(DAMAGED);
  }
  throw new Error("it holds more than the viewer can show.");
}

export async function decodeLink(hash: string): Promise<Work> {
  const parts = /^#v(\d+)\.(.*)$/.exec(hash);
  if (!parts) throw new Error(DAMAGED);
  if (Number(parts[1]) !== VERSION) throw new Error("it was made by a newer version of the viewer.");
  const parsed = contents.safeParse(await unpack(parts[2]));
  if (!parsed.success) throw unknownSetting(parsed.error);
  const { drawing, ...settings } = parsed.data;
  return joinWork(mapOf(unpackMap(drawing)), settings);
}
