import { canOverestimate, type Path } from "taut";
import { decimal, percentAbove, point } from "../format";
import { HEURISTICS } from "../state/catalog";
import { queryOf } from "../state/query";
import type { PaneFindings } from "./findings";
import { hasPath } from "./outcome";
import { stateAfter, VertexState } from "./playback";
import type { Run } from "./run";
import type { TraceEvent } from "./trace";

/** A better path that an overestimating heuristic hid from the search. */
export interface Detour {
  better: Path;
  /** A vertex of the better path that looked too expensive to expand. */
  neglected?: TraceEvent;
  explanation: string;
}

function firstNeglected({ playback }: Run, { points }: Path, cost: number): TraceEvent | undefined {
  for (let at = 2; at < points.length; at += 2) {
    const [x, y, toX, toY] = points.subarray(at - 2);
    const steps = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    for (let step = 1; step <= steps; step++) {
      const vertex = playback.vertexAt(x + ((toX - x) * step) / steps, y + ((toY - y) * step) / steps);
      if (vertex && stateAfter(vertex.kind) === VertexState.open && vertex.f >= cost) return vertex;
    }
  }
  return undefined;
}

function culpritOf({ scene, contender }: Run): string | undefined {
  if (!canOverestimate(queryOf(scene, contender).options)) return undefined;
  return scene.weight > 1
    ? `With a weight of ${scene.weight}, the heuristic`
    : `The ${HEURISTICS[contender.heuristic]} heuristic`;
}

export function detourOf(run: Run, findings: PaneFindings | undefined): Detour | undefined {
  const { result } = run;
  const better = findings?.unbiased;
  if (!hasPath(result) || !hasPath(better) || result.cost < better.cost + 0.005) return undefined;
  const culprit = culpritOf(run);
  if (!culprit) return undefined;
  const neglected = firstNeglected(run, better, result.cost);
  const loss =
    `${culprit} overestimates the distance left, and here that costs the shortest path: this one comes to ` +
    `${decimal(result.cost)}, ${percentAbove(result.cost, better.cost)} more than the dotted one at ${decimal(better.cost)}.`;
  const cause = neglected
    ? ` The ringed vertex ${point(neglected.x, neglected.y)} lies on the dotted path, but its f of ` +
      `${decimal(neglected.f)} looked too high, so it was never expanded.`
    : " Vertices nearer the goal were expanded before the best way to them was known.";
  return { better, neglected, explanation: loss + cause };
}
