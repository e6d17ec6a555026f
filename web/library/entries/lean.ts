import { initOnce, type Source } from "../start.js";

export * from "../lean.js";

/** Starts the library in this thread. Without a source it loads the package's own taut.wasm. */
export function init(source?: Source): Promise<void> {
  return initOnce(false, source ?? new URL("../../taut.wasm", import.meta.url));
}
