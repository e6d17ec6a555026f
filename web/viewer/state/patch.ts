// The cells in which a map differs from an earlier one, as runs of first index, length and cost. A 32-bit float
// holds every index exactly.
import type { CostMap } from "./scene";

/** Without a base, the patch is against a map of cost 1. There is none if it needs more runs than this. */
export function patchOf(
  { costs }: CostMap,
  base: Float32Array | undefined,
  mostRuns: number,
): Float32Array | undefined {
  const runs: number[] = [];
  for (let index = 0; index < costs.length;) {
    const first = index++;
    const cost = costs[first];
    if (cost === (base ? base[first] : 1)) continue;
    while (index < costs.length && costs[index] === cost) index++;
    if (runs.push(first, index - first, cost) > 3 * mostRuns) return undefined;
  }
  return Float32Array.from(runs);
}

export function applyPatch(costs: Float32Array, patch: Float32Array): void {
  for (let at = 0; at < patch.length; at += 3)
    costs.fill(patch[at + 2], patch[at], patch[at] + patch[at + 1]);
}
