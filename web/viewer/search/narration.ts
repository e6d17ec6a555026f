import { EventKind, type Path } from "taut";
import { count, decimal, pointName } from "../format";
import { remembersSteps } from "../state/movement";
import { isSamePoint } from "../state/plane";
import { describeEnds, describeShape, hasPath, whyNoPath } from "./outcome";
import type { Run } from "./run";
import { isScan, isSightTest, MAX_EVENTS, originOf, type TraceEvent } from "./trace";

/** The parts of an algorithm that its pseudocode can light. */
export type Phase =
  | "start"
  | "expand"
  | "relax"
  | "shortcut"
  | "sight"
  | "verify"
  | "repair"
  | "postpone"
  | "scan"
  | "rough"
  | "smooth"
  | "found"
  | "exhausted";

function namesIn({ scene: { map } }: Run, event: TraceEvent): Record<"here" | "there", string> {
  return { here: pointName(map, event), there: pointName(map, originOf(event)) };
}

/** Whether Lazy Theta* tests the parent that a vertex already has, rather than a new one for it. */
function isLateLook({ contender, playback }: Run, test: TraceEvent): boolean {
  const vertex = playback.vertexAt(test);
  return (
    contender.algorithm === "lazy-theta" &&
    vertex !== undefined &&
    isSamePoint(originOf(vertex), originOf(test))
  );
}

/** Whether a repaired vertex is left in the open list, instead of being expanded at once. */
function isPostponed({ trace }: Run, repair: TraceEvent): boolean {
  if (repair.index + 1 >= trace.length) return false;
  const next = trace.event(repair.index + 1);
  return next.kind !== EventKind.expand || !isSamePoint(next, repair);
}

export function phaseOf(run: Run): Phase | undefined {
  const { result, lastEvent: event, trace } = run;
  if (hasPath(result)) return "found";
  if (result) return result.status === "unreachable" ? "exhausted" : undefined;
  if (!event) return undefined;
  if (event.index === 0) return "start";
  if (event.kind === EventKind.expand) return "expand";
  if (event.kind === EventKind.repair) return isPostponed(run, event) ? "postpone" : "repair";
  if (event.kind === EventKind.roughSegment) return "rough";
  if (isScan(event.kind)) return "scan";
  if (isSightTest(event.kind)) {
    if (event.index > trace.smoothingStart) return "smooth";
    return isLateLook(run, event) ? "verify" : "sight";
  }
  const expanded = trace.expansionFrom(event.index, -1);
  return !expanded || isSamePoint(expanded, originOf(event)) ? "relax" : "shortcut";
}

function describeResult({ scene, isCut }: Run, result: Path): string {
  const sentences = hasPath(result)
    ? [
        result.status === "found" ? "Found a path." : "Found a partial path.",
        describeShape(scene, result),
        describeEnds(scene, result),
        result.optimal && result.status === "found" && "No better one exists under these moves.",
      ]
    : [whyNoPath(scene, result)];
  return [...sentences, isCut && `Only the first ${count(MAX_EVENTS)} steps are drawn.`]
    .filter(Boolean)
    .join(" ");
}

function describeRelaxation(run: Run, event: TraceEvent, isShortcut: boolean): string {
  const { here, there } = namesIn(run, event);
  const leap = run.playback.leapOf?.(originOf(event), event);
  const way = leap && (leap === "link" ? ", through a link" : ", over the border");
  const parent = there + (isShortcut ? ", cutting out the vertex being expanded" : (way ?? ""));
  const earlier = run.trace.earlier(event.index);
  if (earlier < 0) return `Generated ${here} with f = ${decimal(event.f)}. Its parent is ${parent}.`;
  if (remembersSteps(run.scene))
    return `Reached ${here} again, from ${parent}, with f = ${decimal(event.f)}. What comes next depends on the way there.`;
  const before = run.trace.event(earlier);
  if (before.g === event.g && isSamePoint(originOf(before), originOf(event))) {
    return `${here} is open again, to be expanded with a wider view.`;
  }
  const change = `from ${decimal(before.g)} to ${decimal(event.g)}`;
  return `Found a better way to ${here}: g goes ${change}. Its parent is now ${parent}.`;
}

function describeRepair(run: Run, event: TraceEvent): string {
  const { here, there } = namesIn(run, event);
  return run.trace.kind(event.index - 1) === EventKind.sightClear
    ? `The line to ${here} is priced by the cells that it crosses: g is ${decimal(event.g)}, from ${there}.`
    : `The shortcut to ${here} did not hold, so it takes its neighbor ${there} as parent.`;
}

function describeEvent(run: Run, event: TraceEvent, phase: Phase | undefined): string {
  const { here, there } = namesIn(run, event);
  const sees = event.kind === EventKind.sightClear;
  switch (phase) {
    case "start":
      return `The start ${here} enters the open list, with f = ${decimal(event.f)}.`;
    case "expand":
      return `Expanded ${here}, whose f = ${decimal(event.f)} was the least in the open list.`;
    case "repair":
      return describeRepair(run, event);
    case "postpone":
      return `${describeRepair(run, event)} With f = ${decimal(event.f)}, it stays in the open list.`;
    case "verify":
    case "sight":
      return `Sight test: ${there} ${sees ? "sees" : "cannot see"} ${here}${sees ? "" : ", so that shortcut is out"}.`;
    case "scan":
      return event.kind === EventKind.jumpFound
        ? `A scan from ${there} stopped at ${here}, where the path may have to turn or end.`
        : `A scan from ${there} ran into a wall after ${here}, and found nothing.`;
    case "rough":
      return `A* is done. Before smoothing, its path runs from ${there} to ${here}.`;
    case "smooth":
      return sees
        ? `Smoothing: ${there} sees ${here}, so the path can go straight there.`
        : `Smoothing: ${there} cannot see ${here}, so the vertex before it stays.`;
    default:
      return describeRelaxation(run, event, phase === "shortcut");
  }
}

/** A sentence on what just happened. */
export function narrate(run: Run): string {
  if (run.result) return describeResult(run, run.result);
  return run.lastEvent ? describeEvent(run, run.lastEvent, phaseOf(run)) : "The search is about to begin.";
}
