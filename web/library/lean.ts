// What taut.wasm can do.

export type { Answers, BatchOptions } from "./batch.js";
export { Field, type FieldArrays, type FieldOptions, type ScaledFieldOptions } from "./field.js";
export { agentCosts, at, cells, isClear, lineOfSight, smooth } from "./geometry.js";
export * as graph from "./graph.js";
export { BLOCKED, Grid } from "./grid.js";
export type { GridData } from "./grid-data.js";
export { ALGORITHMS, HEURISTICS, HEX_LAYOUTS, MAP_KINDS, MOVES, STATUSES, WRAPS } from "./generated/names.js";
export { findPath, Planner, type Cells } from "./planner.js";
export { Replanner } from "./replanner.js";
export type { Source } from "./start.js";
export { type Legend, type Tile, TileFrame, type TileLayout } from "./tiles.js";
export type * from "./types.js";
