import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { init } from "../library";

export const BUILD = process.env.TAUT_BUILD ?? fileURLToPath(new URL("../../build", import.meta.url));

export const VIEWER_URL = pathToFileURL(join(BUILD, "viewer.html")).href;

export function startLibrary(): Promise<void> {
  return startModule("taut-full.wasm");
}

export function startModule(module: string): Promise<void> {
  return init(new WebAssembly.Module(readFileSync(join(BUILD, "web", module))));
}

/** Runs the command line, and returns what it printed. */
export function taut(...words: string[]): string {
  return execFileSync(process.env.TAUT_COMMAND ?? join(BUILD, "taut"), words, {
    encoding: "utf8",
    stdio: "pipe",
  });
}

export interface PrintedPath {
  expansions: number;
  length: number;
  cost: number;
  path: number[][];
}

export function tautPath(map: string, ...options: string[]): PrintedPath {
  return JSON.parse(taut("path", map, "--json", ...options)) as PrintedPath;
}
