// Remembers which map each was painted from, and where, so that a copy of a large map catches up without a full
// pass.
import { BLOCKED } from "taut";
import type { CostMap, Scene } from "./scene";
import { holding, type Structure, structureOf } from "./structure";

/** Past this many changes, a full pass is as quick. */
const LONGEST_LOG = 4096;

/** Maps that were painted one from another share a log, and each knows how much of it leads to itself. */
const lineages = new WeakMap<CostMap, { log: number[]; length: number }>();

const identities = new WeakMap<CostMap, symbol>();

/** The same for a map and all that are painted from it, and different for any other, whatever its name and size. */
export function identityOf(map: CostMap): symbol {
  const identity = identities.get(map) ?? Symbol();
  identities.set(map, identity);
  return identity;
}

export function isSameMap(a: Pick<Scene, "map">, b: Pick<Scene, "map">): boolean {
  return identityOf(a.map) === identityOf(b.map);
}

function coveredAfter({ costs, covered }: CostMap, changes: Map<number, number>): CostMap["covered"] {
  const costly = [...changes].filter(([index]) => covered?.has(index) === true || costs[index] !== 1);
  if (costly.length === 0) return covered;
  const next = new Map(covered);
  for (const [index, cost] of costly) {
    if (cost !== BLOCKED) next.delete(index);
    else if (costs[index] !== BLOCKED) next.set(index, costs[index]);
  }
  return next;
}

/** A copy of the map with new costs for the cells at these indices. */
export function repainted(map: CostMap, changes: Map<number, number>): CostMap {
  const next = { ...map, costs: map.costs.slice(), covered: coveredAfter(map, changes) };
  identities.set(next, identityOf(map));
  const lineage = lineages.get(map);
  const goesOn = lineage && lineage.length === lineage.log.length && lineage.length < LONGEST_LOG;
  const log = goesOn ? lineage.log : [];
  lineages.set(map, { log, length: log.length });
  for (const [index, cost] of changes) {
    next.costs[index] = cost;
    log.push(index);
  }
  lineages.set(next, { log, length: log.length });
  return next;
}

/** The same cells with other sides or links. */
export function restructured(map: CostMap, change: Partial<Pick<Structure, "sides" | "links">>): CostMap {
  const next = { ...map, structure: undefined, ...holding({ ...structureOf(map), ...change }) };
  const lineage = lineages.get(map) ?? { log: [], length: 0 };
  identities.set(next, identityOf(map));
  lineages.set(map, lineage).set(next, lineage);
  return next;
}

/** The costs of `to`, by index, wherever it may differ from `from`. There are none if that is not known. */
export function changesBetween(from: CostMap | undefined, to: CostMap): Map<number, number> | undefined {
  if (from === to) return new Map();
  const [a, b] = [from && lineages.get(from), lineages.get(to)];
  if (!a || a.log !== b?.log) return undefined;
  const indices = a.log.slice(Math.min(a.length, b.length), Math.max(a.length, b.length));
  return new Map(indices.map((index) => [index, to.costs[index]]));
}
