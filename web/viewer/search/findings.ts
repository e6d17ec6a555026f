// What the workers find out about the scene while the main thread records and draws the textbook searches.
import { signal } from "@preact/signals";
import type { Path } from "taut";
import { reportFailure } from "../state/notice";
import { queryOf } from "../state/query";
import { type Contender, MAX_PANES, type Scene } from "../state/scene";
import { scene } from "../state/store";
import { isSameMap } from "../state/strokes";
import { immediate, runs } from "./player";
import { oneAtATime, Solver } from "./solver";

const QUIET_MILLISECONDS = 150;
const OPTIMIZER_MILLISECONDS = 400;
const LONGEST_REPEATED_MILLISECONDS = 50;

export interface PaneFindings {
  textbookMilliseconds: number;
  tunedMilliseconds: number;
  /** What the pane's algorithm finds with its default heuristic and no weight, if it has another. */
  unbiased?: Path;
}

interface Findings {
  /** The shortest path in the plane, where the map has equal costs. */
  shortest?: Path;
  panes: PaneFindings[];
}

export const findings = signal<Findings>({ panes: [] });

/** Each pane's path from the tuned search, which stands in while Immediate mode still records a long one. */
export const previews = signal<(Path | undefined)[]>([]);

async function examine(solver: Solver, subject: Scene, pane: Contender): Promise<PaneFindings> {
  const query = queryOf(subject, pane);
  const isBiased = pane.heuristic !== "auto" || subject.weight !== 1;
  const plain = queryOf({ ...subject, weight: 1 }, { ...pane, heuristic: "auto" });
  const textbook = { ...query, options: { ...query.options, textbook: true } };
  return {
    unbiased: isBiased ? (await solver.solve(subject.map, plain)).path : undefined,
    tunedMilliseconds: (await solver.solve(subject.map, query, true)).milliseconds,
    textbookMilliseconds: (await solver.solve(subject.map, textbook, true)).milliseconds,
  };
}

async function investigate(solver: Solver): Promise<void> {
  const subject = scene.value;
  if (subject.mode !== "search") return;
  const publish = (change: Partial<Findings>) => {
    if (subject === scene.value) findings.value = { ...findings.value, ...change };
  };
  const exact = queryOf({ ...subject, weight: 1 }, { algorithm: "exact", heuristic: "auto" });
  const panes: PaneFindings[] = [];
  const examineAll = async () => {
    for (const [index, pane] of subject.panes.entries()) {
      const isSettled = (panes.at(index)?.textbookMilliseconds ?? 0) > LONGEST_REPEATED_MILLISECONDS;
      if (subject !== scene.value || isSettled) continue;
      panes[index] = await examine(solver, subject, pane);
      publish({ panes: [...panes] });
    }
  };

  await examineAll();
  if (subject !== scene.value) return;
  const { path } = await solver.solve(subject.map, exact);
  if (path.status === "found") publish({ shortest: path });
  // The browser optimizes a search only after it has run for a while, so the first times may be far too long.
  await new Promise((resume) => setTimeout(resume, OPTIMIZER_MILLISECONDS));
  await examineAll();
}

/** A path to where an endpoint was a moment ago is worth showing. One from another map or algorithm is not. */
function fits(earlier: Scene, now: Scene): boolean {
  return earlier.panes === now.panes && isSameMap(earlier, now);
}

async function preview(solver: Solver, pane: number): Promise<void> {
  const subject = scene.value;
  if (pane >= subject.panes.length) return;
  const { path } = await solver.solve(subject.map, queryOf(subject, subject.panes[pane]));
  if (!fits(subject, scene.value)) return;
  previews.value = subject.panes.map((_, other) => (other === pane ? path : previews.value.at(other)));
}

/** Each pane has its own worker, so that a slow algorithm holds up no other. */
function startPreviews(module: WebAssembly.Module, pane: number): void {
  const solver = new Solver(module);
  const request = oneAtATime(() => reportFailure("The path cannot be found", () => preview(solver, pane)));
  let requested: Scene | undefined;
  runs.subscribe((current) => {
    const run = current.at(pane);
    const isOutdated = !run || !requested || !fits(requested, run.scene);
    if ((isOutdated || run.result) && previews.value.at(pane))
      previews.value = previews.value.with(pane, undefined);
    if (immediate.value && run && !run.answer && run.scene !== requested) {
      requested = run.scene;
      request();
    }
  });
}

function startInvestigations(module: WebAssembly.Module): void {
  const solver = new Solver(module);
  const request = oneAtATime(() => reportFailure("The searches cannot be timed", () => investigate(solver)));
  let timer: ReturnType<typeof setTimeout> | undefined;
  scene.subscribe(() => {
    findings.value = { panes: [] };
    clearTimeout(timer);
    timer = setTimeout(request, QUIET_MILLISECONDS);
  });
}

export function startFindings(module: WebAssembly.Module): void {
  startInvestigations(module);
  for (let pane = 0; pane < MAX_PANES; pane++) startPreviews(module, pane);
}
