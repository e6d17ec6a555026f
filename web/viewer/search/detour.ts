import { canOverestimate, type Path } from "taut";
import { decimal, percentAbove, pointName } from "../format";
import { HEURISTICS } from "../state/catalog";
import { queryOf } from "../state/query";
import { isHex } from "../state/structure";
import type { PaneFindings } from "./findings";
import { type Leg, legsOf } from "./legs";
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

function firstNeglected(
  { playback, scene }: Run,
  { points, floor }: Leg,
  cost: number,
): TraceEvent | undefined {
  for (let at = 2; at < points.length; at += 2) {
    const [x, y, toX, toY] = points.slice(at - 2, at + 2);
    const [across, down] = [Math.abs(toX - x), Math.abs(toY - y)];
    const steps = isHex(scene.map) ? Math.round(Math.hypot(across, down)) : Math.max(across, down);
    for (let step = 1; step <= steps; step++) {
      const vertex = playback.vertexAt({
        x: x + ((toX - x) * step) / steps,
        y: y + ((toY - y) * step) / steps,
        floor,
      });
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
  const neglected = legsOf(better)
    .map((leg) => firstNeglected(run, leg, result.cost))
    .find(Boolean);
  const loss =
    `${culprit} overestimates the distance left, and here that costs the shortest path: this one comes to ` +
    `${decimal(result.cost)}, ${percentAbove(result.cost, better.cost)} more than the dotted one at ${decimal(better.cost)}.`;
  const cause = neglected
    ? ` The ringed vertex ${pointName(run.scene.map, neglected)} lies on the dotted path, but its f of ` +
      `${decimal(neglected.f)} looked too high, so it was never expanded.`
    : " Vertices nearer the goal were expanded before the best way to them was known.";
  return { better, neglected, explanation: loss + cause };
}
