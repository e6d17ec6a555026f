export { init } from "./core";
export { EVENT_SIZE, EventField, EventKind } from "./events";
export { BLOCKED, Grid } from "./grid";
export { Planner } from "./planner";
export { Search, type SearchOptions } from "./search";
export type * from "./types";
