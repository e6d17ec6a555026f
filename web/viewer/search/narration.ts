import { EventKind, type Path } from "taut";
import { count, decimal, point } from "../format";
import { describeEnds, describeShape, hasPath, whyNoPath } from "./outcome";
import type { Run } from "./run";
import { isScan, isSightTest, MAX_EVENTS, type TraceEvent } from "./trace";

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

const here = (event: TraceEvent) => point(event.x, event.y);
const there = (event: TraceEvent) => point(event.fromX, event.fromY);

/** Whether Lazy Theta* tests the parent that a vertex already has, rather than a new one for it. */
function isLateLook({ contender, playback }: Run, test: TraceEvent): boolean {
  const vertex = playback.vertexAt(test.x, test.y);
  return contender.algorithm === "lazy-theta" && vertex !== undefined && there(vertex) === there(test);
}

/** Whether a repaired vertex is left in the open list, instead of being expanded at once. */
function isPostponed({ trace }: Run, repair: TraceEvent): boolean {
  if (repair.index + 1 >= trace.length) return false;
  const next = trace.event(repair.index + 1);
  return next.kind !== EventKind.expand || here(next) !== here(repair);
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
  return !expanded || here(expanded) === there(event) ? "relax" : "shortcut";
}

function describeResult({ scene, isCut }: Run, result: Path): string {
  const sentences = hasPath(result)
    ? [
        result.status === "found" ? "Found a path." : "Found a partial path.",
        describeShape(result),
        describeEnds(scene, result),
        result.optimal && result.status === "found" && "No better one exists under these moves.",
      ]
    : [whyNoPath(scene, result)];
  return [...sentences, isCut && `Only the first ${count(MAX_EVENTS)} steps are drawn.`]
    .filter(Boolean)
    .join(" ");
}

function describeRelaxation(run: Run, event: TraceEvent, isShortcut: boolean): string {
  const parent = isShortcut ? `${there(event)}, cutting out the vertex being expanded` : there(event);
  const earlier = run.trace.earlier(event.index);
  if (earlier < 0) return `Generated ${here(event)} with f = ${decimal(event.f)}. Its parent is ${parent}.`;
  const before = run.trace.event(earlier);
  if (before.g === event.g && there(before) === there(event)) {
    return `${here(event)} is open again, to be expanded with a wider view.`;
  }
  const change = `from ${decimal(before.g)} to ${decimal(event.g)}`;
  return `Found a better way to ${here(event)}: g goes ${change}. Its parent is now ${parent}.`;
}

function describeRepair({ trace }: Run, event: TraceEvent): string {
  return trace.kind(event.index - 1) === EventKind.sightClear
    ? `The line to ${here(event)} is priced by the cells that it crosses: g is ${decimal(event.g)}, from ${there(event)}.`
    : `The shortcut to ${here(event)} did not hold, so it takes its neighbor ${there(event)} as parent.`;
}

function describeEvent(run: Run, event: TraceEvent, phase: Phase | undefined): string {
  const sees = event.kind === EventKind.sightClear;
  switch (phase) {
    case "start":
      return `The start ${here(event)} enters the open list, with f = ${decimal(event.f)}.`;
    case "expand":
      return `Expanded ${here(event)}, whose f = ${decimal(event.f)} was the least in the open list.`;
    case "repair":
      return describeRepair(run, event);
    case "postpone":
      return `${describeRepair(run, event)} With f = ${decimal(event.f)}, it stays in the open list.`;
    case "verify":
    case "sight":
      return `Sight test: ${there(event)} ${sees ? "sees" : "cannot see"} ${here(event)}${sees ? "" : ", so that shortcut is out"}.`;
    case "scan":
      return event.kind === EventKind.jumpFound
        ? `A scan from ${there(event)} stopped at ${here(event)}, where the path may have to turn or end.`
        : `A scan from ${there(event)} ran into a wall after ${here(event)}, and found nothing.`;
    case "rough":
      return `A* is done. Before smoothing, its path runs from ${there(event)} to ${here(event)}.`;
    case "smooth":
      return sees
        ? `Smoothing: ${there(event)} sees ${here(event)}, so the path can go straight there.`
        : `Smoothing: ${there(event)} cannot see ${here(event)}, so the vertex before it stays.`;
    default:
      return describeRelaxation(run, event, phase === "shortcut");
  }
}

/** A sentence on what just happened. */
export function narrate(run: Run): string {
  if (run.result) return describeResult(run, run.result);
  return run.lastEvent ? describeEvent(run, run.lastEvent, phaseOf(run)) : "The search is about to begin.";
}
