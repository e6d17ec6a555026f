import { initOnce, type Source } from "../start.js";

export * from "../index.js";

/** Starts the library in this thread. Without a source it loads the package's own taut-full.wasm. */
export function init(source?: Source): Promise<void> {
  return initOnce(true, source ?? new URL("../../taut-full.wasm", import.meta.url));
}
