import { core, isFull, isRunning, outOfMemory, run } from "./core.js";
import type { Address, Exports } from "./exports.js";
import { Resident } from "./resident.js";

/** The WebAssembly: compiled, as bytes, or where to fetch it. A compiled module can be posted to a worker. */
export type Source = WebAssembly.Module | ArrayBuffer | Uint8Array | Response | URL | string;

const WASI_NOT_SUPPORTED = 52;

/** The core stops only for lack of memory, and reads the clock only to pace its reports of progress. */
const SERVICES: Record<string | symbol, unknown> = {
  proc_exit: outOfMemory,
  clock_time_get(...[, , address]: number[]) {
    new DataView(core().call.memory.buffer).setBigUint64(
      address,
      BigInt(Math.round(performance.now() * 1e6)),
      true,
    );
    return 0;
  },
};

function refuse(reason: Address, size: number): never {
  if (size === 0) outOfMemory();
  throw new RangeError(`Refused: ${core().text(reason, size)}.`);
}

/** The C library links more of an operating system than the core ever asks for. */
const system = new Proxy({}, { get: (_, name) => SERVICES[name] ?? (() => WASI_NOT_SUPPORTED) });

/** Node cannot fetch a file. Bundlers for the browser are told to pass over the import. */
async function load(place: URL | string): Promise<Response | Uint8Array> {
  if (!String(place).startsWith("file:") || !("process" in globalThis)) return fetch(place);
  const name = "node:fs/promises";
  const files = (await import(/* @vite-ignore */ /* webpackIgnore: true */ name)) as {
    readFile: (file: URL) => Promise<Uint8Array>;
  };
  return files.readFile(new URL(place));
}

async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source === "string" || source instanceof URL) return compile(await load(source));
  if (!("arrayBuffer" in source)) return WebAssembly.compile(source as BufferSource);
  const { ok, status, url, headers } = source;
  if (!ok || headers.get("content-type")?.startsWith("text/html")) {
    throw new Error(`There is no WebAssembly at ${url} (status ${status}). Tell init() where the file is.`);
  }
  return WebAssembly.compile(await source.arrayBuffer());
}

/** Starts the library in this thread. Calling it again does no harm. */
export async function init(source: Source): Promise<void> {
  const { exports } = await WebAssembly.instantiate(await compile(source), {
    env: {
      emscripten_notify_memory_growth: () => undefined,
      taut_call_back: (first: number, second: number, third: number) => core().callback(first, second, third),
      taut_throw: refuse,
    },
    wasi_snapshot_preview1: system,
  });
  if (isRunning(isFull(exports))) return;
  Resident.evictAll();
  run(exports as unknown as Exports);
}

/** The same, but it loads nothing if a module that offers as much is running. */
export async function initOnce(full: boolean, source: Source): Promise<void> {
  if (!isRunning(full)) await init(source);
}
