// Where a map's layers differ from earlier ones, as runs of first index, length and value. A 32-bit float
// holds every index exactly.

/** Without a base, the patch is against layers that are all 1. There is none if it needs more runs than this. */
export function patchOf(
  layers: Float32Array,
  base: Float32Array | undefined,
  mostRuns: number,
): Float32Array | undefined {
  const runs: number[] = [];
  for (let index = 0; index < layers.length;) {
    const first = index++;
    const value = layers[first];
    if (value === (base ? base[first] : 1)) continue;
    while (index < layers.length && layers[index] === value) index++;
    if (runs.push(first, index - first, value) > 3 * mostRuns) return undefined;
  }
  return Float32Array.from(runs);
}

export function applyPatch(layers: Float32Array, patch: Float32Array): void {
  for (let at = 0; at < patch.length; at += 3)
    layers.fill(patch[at + 2], patch[at], patch[at] + patch[at + 1]);
}
