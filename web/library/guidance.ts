import { fullCore } from "./core.js";
import { HEURISTICS } from "./generated/names.js";
import { writeOptions } from "./generated/records.js";
import { send } from "./message.js";
import type { Heuristic, Options } from "./types.js";

/** What the heuristic "auto" stands for under this algorithm and these moves. */
export function defaultHeuristic(options: Pick<Options, "algorithm" | "moves">): Heuristic {
  send(writeOptions, options);
  return HEURISTICS[fullCore().call.taut_default_heuristic()];
}

/** Whether the options' heuristic, with their weight, can exceed the cost that their algorithm has yet to pay. */
export function canOverestimate(options: Options): boolean {
  send(writeOptions, options);
  return fullCore().call.taut_can_overestimate() !== 0;
}
