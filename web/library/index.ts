// What taut-full.wasm can do.

export { Frame, type Pose, posesAlong } from "./frame.js";
export * from "./lean.js";
export * from "./maps.js";
export { init } from "./start.js";
