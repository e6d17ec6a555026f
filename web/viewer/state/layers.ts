// A map as one array of numbers and a short header, so that a patch can follow its sides and heights as it does its
// costs. The layers are the costs, then the closed sides and the heights if there are any.
import type { ClosedSide } from "taut";
import * as z from "zod/mini";
import { CELL_SHAPES, keysOf, WRAPS } from "./catalog";
import { cellWithIndex, indexOf, outlineOf } from "./plane";
import type { CostMap } from "./scene";
import { FLAT, holding, structureOf } from "./structure";

/** A cell's number in the layer of sides has two bits for each of its sides. */
const PASSAGES = ["open", "in", "out", "wall"] as const;

const cell = z.object({ x: z.int(), y: z.int(), floor: z.optional(z.int()) });
const link = z.object({ from: cell, to: cell, cost: z.number(), oneWay: z.boolean(), enabled: z.boolean() });

export const layersHeader = z.object({
  width: z.int(),
  height: z.int(),
  structure: z.optional(
    z.object({
      floors: z.int(),
      hex: z.enum(keysOf(CELL_SHAPES)),
      wrap: z.enum(keysOf(WRAPS)),
      links: z.readonly(z.array(link)),
      hasSides: z.boolean(),
      hasHeights: z.boolean(),
    }),
  ),
});
type Header = z.infer<typeof layersHeader>;

export function headerOf({ width, height, structure }: CostMap): Header {
  if (!structure) return { width, height };
  const { sides, heights, ...rest } = structure;
  return {
    width,
    height,
    structure: { ...rest, hasSides: sides.length > 0, hasHeights: heights !== undefined },
  };
}

export function lengthOf({ width, height, structure }: Header): number {
  if (!structure) return width * height;
  return width * height * structure.floors * (1 + Number(structure.hasSides) + Number(structure.hasHeights));
}

export function layersOf(map: CostMap): Float32Array {
  const { costs } = map;
  const { sides, heights } = structureOf(map);
  if (sides.length === 0 && !heights) return costs;
  const layers = new Float32Array(lengthOf(headerOf(map)));
  const names = outlineOf(map).map(({ side }) => side);
  layers.set(costs);
  for (const { at, side, passage } of sides)
    layers[costs.length + indexOf(map, at)] += PASSAGES.indexOf(passage) << (2 * names.indexOf(side));
  if (heights) layers.set(heights, layers.length - heights.length);
  return layers;
}

function sidesIn(map: CostMap, layer: Float32Array): ClosedSide[] {
  const sides: ClosedSide[] = [];
  for (let index = 0; index < layer.length; index++) {
    if (layer[index] === 0) continue;
    for (const [number, { side }] of outlineOf(map).entries()) {
      const passage = PASSAGES[(layer[index] >> (2 * number)) & 3];
      if (passage !== "open") sides.push({ at: cellWithIndex(map, index), side, passage });
    }
  }
  return sides;
}

export function mapFromLayers({ width, height, structure }: Header, layers: Float32Array): CostMap {
  if (!structure) return { width, height, costs: layers };
  const { hasSides, hasHeights, ...rest } = structure;
  const cells = width * height * rest.floors;
  const bare = { width, height, costs: layers.slice(0, cells), structure: { ...FLAT, ...rest } };
  const sides = hasSides ? sidesIn(bare, layers.subarray(cells, 2 * cells)) : [];
  return { ...bare, ...holding({ ...rest, sides, ...(hasHeights && { heights: layers.slice(-cells) }) }) };
}
