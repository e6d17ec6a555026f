// What taut-full.wasm can do.

export * from "./costmaps.js";
export { frameOfTable, type LoadedMap, plainRosYaml, readMap, type ReadMapOptions } from "./files.js";
export { Frame, type Pose, posesAlong } from "./frame.js";
export { canOverestimate, defaultHeuristic } from "./guidance.js";
export { firstBlocked } from "./geometry.js";
export * from "./hex.js";
export type { LdtkOptions } from "./ldtk.js";
export * from "./lean.js";
export * from "./maps.js";
export type { ReadBeside } from "./requests.js";
export {
  TiledChoiceError,
  type TiledChoices,
  type TiledFiles,
  type TiledOptions,
  type TiledPlacement,
} from "./tiled.js";
export type { XmlNode } from "./xml.js";
export { formatWorld, parseWorld, type SavedQuery, type World } from "./world.js";
export { init } from "./start.js";
export { EVENT_SIZE, EventField, EventKind } from "./events.js";
export { Search, type SearchOptions } from "./search.js";
export { Index, type IndexForm, type PrepareOptions } from "./prepared.js";
export { Batch, type ProgressOptions } from "./shared-batch.js";
export * from "./vehicle.js";
export { type FieldCell, LiveField } from "./live-field.js";
export type { Places } from "./cell-arrays.js";
export * from "./crowd.js";
export * from "./fleet.js";
export { AGENT_STATES } from "./generated/names.js";
