// What a map has besides the costs of its cells.
import { type ClosedSide, Grid, type HexLayout, type Link, type Wrap } from "taut";
import type { CostMap } from "./scene";

/** Never changed in place. An edit keeps the sides and links that it leaves alone, so identity tells what is new. */
export interface Structure {
  floors: number;
  hex: HexLayout;
  wrap: Wrap;
  sides: readonly ClosedSide[];
  links: readonly Required<Link>[];
  /** One for each cell, unless all are 0. */
  heights?: Float32Array;
}

export type Shape = Pick<Structure, "floors" | "hex" | "wrap">;

export const FLAT: Structure = { floors: 1, hex: "none", wrap: "none", sides: [], links: [] };

export function structureOf({ structure }: CostMap): Structure {
  return structure ?? FLAT;
}

export function isHex(map: CostMap): boolean {
  return structureOf(map).hex !== "none";
}

/** The first thing that keeps a map from being one plain floor of squares, if anything does. */
export function featureOf({ floors, hex, wrap, sides, links }: Structure): string | undefined {
  if (hex !== "none") return "hexes";
  if (floors > 1) return "floors";
  if (wrap !== "none") return "wrap-around";
  if (links.length > 0) return "links";
  if (sides.length === 0) return undefined;
  return sides[0].passage === "wall" ? "thin walls" : "one-way sides";
}

/** The part of a map that holds a structure. A plain map has none. */
export function holding(structure: Structure): Pick<CostMap, "structure"> {
  return featureOf(structure) || structure.heights ? { structure } : {};
}

export function structureIn(grid: Grid): Structure {
  const { floors, hex, wrap } = grid;
  const heights = grid.heights();
  return {
    floors,
    hex,
    wrap,
    sides: grid.closedSides(),
    links: grid.links(),
    ...(heights.length > 0 && { heights }),
  };
}

export function openGrid(width: number, height: number, { floors, hex, wrap }: Shape): Grid {
  const grid = Grid.open(width, height, floors);
  grid.setHex(hex);
  grid.setWrap(wrap);
  return grid;
}

export function openSides(grid: Grid, sides: Structure["sides"]): void {
  grid.setSides(sides.map((closed) => ({ ...closed, passage: "open" })));
}

export function setLinks(grid: Grid, links: Structure["links"]): void {
  const had = grid.links().length;
  for (let number = had - 1; number >= links.length; number--) grid.removeLink(number);
  for (const [number, link] of links.entries()) {
    if (number < had) grid.setLink(number, link);
    else grid.addLink(link);
  }
}

/** Makes a grid of the same size and shape equal to the map. */
export function assignMap(grid: Grid, map: CostMap): Grid {
  const { sides, links, heights } = structureOf(map);
  grid.assign(map.costs);
  openSides(grid, grid.closedSides());
  grid.setSides(sides);
  setLinks(grid, links);
  if (heights ?? grid.heights().length > 0) grid.assignHeights(heights ?? new Float32Array(map.costs.length));
  return grid;
}

export function gridOf(map: CostMap): Grid {
  const { width, height, costs, structure } = map;
  return structure
    ? assignMap(openGrid(width, height, structure), map)
    : Grid.fromCosts(width, height, costs);
}
