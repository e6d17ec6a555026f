import { formatWorld, Grid, parseWorld } from "taut";
import * as z from "zod/mini";
import { fromBase64, toBase64Url } from "../base64";
import { checkMapSize, withGrid } from "./maps";
import type { CostMap } from "./scene";

/** A map with any costs: row by row as little-endian 32-bit floats, in base64. A wall is infinite. */
const costTable = z.object({ width: z.int(), height: z.int(), costs: z.string() });

/** A map in JSON: a drawing, a table where no drawing can hold its costs, or a world file if it has a structure. */
export const packedMap = z.union([z.string(), costTable, z.strictObject({ world: z.string() })]);
type PackedMap = z.infer<typeof packedMap>;

export function packMap(map: CostMap): PackedMap {
  if (map.structure) return { world: withGrid(map, (grid) => formatWorld({ grid })) };
  try {
    return withGrid(map, (grid) => grid.format("drawing"));
  } catch {
    return { width: map.width, height: map.height, costs: toBase64Url(new Uint8Array(map.costs.buffer)) };
  }
}

function costsIn(base64: string): Float32Array {
  try {
    return new Float32Array(fromBase64(base64).buffer);
  } catch {
    throw new SyntaxError("its costs are damaged.");
  }
}

function worldIn(text: string): Grid {
  try {
    return parseWorld(text).grid;
  } catch (error) {
    throw new SyntaxError(`its map is damaged: ${(error as Error).message}`);
  }
}

export function unpackMap(packed: PackedMap): Grid {
  if (typeof packed === "string") return Grid.parse(packed);
  if ("world" in packed) return worldIn(packed.world);
  checkMapSize(packed.width, packed.height);
  return Grid.fromCosts(packed.width, packed.height, costsIn(packed.costs));
}
