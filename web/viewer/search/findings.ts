// What the workers find out about the scene while the main thread records and draws the textbook searches.
import { effect, signal } from "@preact/signals";
import type { Path } from "taut";
import { attempt } from "../state/notice";
import { type Query, queryOf, type Scene } from "../state/scene";
import { scene } from "../state/store";
import { immediate, runs } from "./player";
import { oneAtATime, Solver } from "./solver";

const QUIET_MILLISECONDS = 150;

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

async function investigate(solver: Solver): Promise<void> {
  const subject = scene.value;
  const solve = (query: Query, timed = false) => solver.solve(subject.map, query, timed);
  const isStale = () => subject !== scene.value;
  for (const pane of subject.panes) {
    const query = queryOf(subject, pane);
    const isBiased = pane.heuristic !== "auto" || subject.weight !== 1;
    const plain = queryOf({ ...subject, weight: 1 }, { ...pane, heuristic: "auto" });
    const unbiased = isBiased ? (await solve(plain)).path : undefined;
    const tuned = await solve(query, true);
    if (isStale()) return;
    const textbook = await solve({ ...query, options: { ...query.options, textbook: true } }, true);
    if (isStale()) return;
    const found = {
      unbiased,
      tunedMilliseconds: tuned.milliseconds,
      textbookMilliseconds: textbook.milliseconds,
    };
    findings.value = { panes: [...findings.value.panes, found] };
  }
  const { path } = await solve(queryOf({ ...subject, weight: 1 }, { algorithm: "exact", heuristic: "auto" }));
  if (!isStale() && path.status === "found") findings.value = { ...findings.value, shortest: path };
}

async function preview(solver: Solver): Promise<void> {
  const subject = scene.value;
  for (const [index, pane] of subject.panes.entries()) {
    const { path } = await solver.solve(subject.map, queryOf(subject, pane));
    if (subject.panes !== scene.value.panes || subject.name !== scene.value.name) return;
    previews.value = subject.panes.map((_, other) => (other === index ? path : previews.value.at(other)));
  }
}

export function startFindings(module: WebAssembly.Module): void {
  const [investigator, previewer] = [new Solver(module), new Solver(module)];
  let investigated: Scene | undefined;
  let previewed: Scene | undefined;

  const requestFindings = oneAtATime(async () => {
    if (investigated === scene.value) return;
    investigated = scene.value;
    await attempt("The searches cannot be timed", () => investigate(investigator));
  });
  effect(() => {
    if (investigated !== scene.value) investigated = undefined;
    findings.value = { panes: [] };
    const timer = setTimeout(requestFindings, QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });

  const requestPreview = oneAtATime(() => attempt("The path cannot be found", () => preview(previewer)));
  runs.subscribe((current) => {
    const waiting = current.find((run) => !run.result);
    if (!immediate.value || !waiting) {
      previewed = undefined;
      if (previews.value.length > 0) previews.value = [];
    } else if (previewed !== waiting.scene && !waiting.answer) {
      previewed = waiting.scene;
      requestPreview();
    }
  });
}
