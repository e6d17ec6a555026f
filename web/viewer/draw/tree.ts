import { EventField, EventKind } from "taut";
import { stateAfter, VertexState } from "../search/playback";
import type { Run } from "../search/run";
import { isAboutVertex, isScan, originOf } from "../search/trace";
import type { View } from "./camera";
import { clamp, Inputs, type Pen, penOf, resizeFor, stamp } from "./canvas";
import type { Palette } from "./palette";

// A canvas draws later than it is told to, so no clock can pace it. Work is counted in ink instead: a line
// costs its length in pixels plus a fixed amount.
const INK_PER_FRAME = 400_000;
const INK_PER_LINE = 40;
const MOST_INK = 100 * INK_PER_FRAME;
const EVENTS_PER_FRAME = 60_000;
const LINES_PER_STROKE = 16;

/** Below this, a vertex in every cell is no longer lines but a blur, which the cell layer draws faster. */
const DENSE_TREE_FROM_SCALE = 4;

/** What is in view of a search, as runs of x, y, fromX, fromY in pixels. */
class Lines {
  readonly failed: number[] = [];
  readonly found: number[] = [];
  readonly generated: number[] = [];
  readonly expanded: number[] = [];
  ink = 0;

  constructor(
    private readonly run: Run,
    private readonly view: View,
  ) {}

  add(index: number): void {
    const { view } = this;
    const { trace, playback } = this.run;
    const floor = trace.field(index, EventField.floor);
    const x = view.x(trace.field(index, EventField.x), floor);
    const y = view.y(trace.field(index, EventField.y), floor);
    // A link is drawn with the map, and a step over the border is no line across it.
    const leaps = playback.leapOf?.(originOf(trace.event(index)), trace.event(index));
    const fromX = leaps ? x : view.x(trace.field(index, EventField.fromX), floor);
    const fromY = leaps ? y : view.y(trace.field(index, EventField.fromY), floor);
    if (Math.max(x, fromX) < 0 || Math.min(x, fromX) > view.width) return;
    if (Math.max(y, fromY) < 0 || Math.min(y, fromY) > view.height) return;
    this.listFor(trace.kind(index)).push(x, y, fromX, fromY);
    this.ink += inkOf(x - fromX, y - fromY, view);
  }

  private listFor(kind: number): number[] {
    if (isScan(kind)) return kind === EventKind.jumpFound ? this.found : this.failed;
    return stateAfter(kind) === VertexState.open ? this.generated : this.expanded;
  }
}

function inkOf(across: number, down: number, view: View): number {
  return INK_PER_LINE + Math.min(view.width, Math.max(Math.abs(across), Math.abs(down)));
}

function* gatherFromEvents(lines: Lines, { trace, playback }: Run): Generator<void> {
  for (let index = 0; index < playback.cursor && lines.ink <= MOST_INK; index++) {
    const kind = trace.kind(index);
    if (isScan(kind) || (isAboutVertex(kind) && playback.isLatest(index))) lines.add(index);
    if (index % EVENTS_PER_FRAME === EVENTS_PER_FRAME - 1) yield;
  }
}

function gatherFromCells(lines: Lines, { playback }: Run, view: View): void {
  for (const { floor, x0, y0, x1, y1 } of view.visibleCells()) {
    for (let y = y0; y <= y1; y++) {
      const row = floor * view.map.height + y;
      for (let slot = row * playback.stride + x0, last = slot + x1 - x0; slot <= last; slot++) {
        if (playback.states[slot] !== VertexState.unseen) lines.add(playback.latest[slot]);
      }
    }
  }
}

/** The search tree and JPS's scans. A heavy picture is drawn over several frames, once it holds still. */
export class TreeLayer {
  private readonly pen = penOf();
  private readonly inputs = new Inputs();
  private job: Generator<void, boolean> | undefined;
  private inkLeft = 0;
  private inkPerFrame = 0;
  isReady = false;

  /** Does a frame's share of the drawing, and says whether there is more to do. */
  update(run: Run, view: View, palette: Palette): boolean {
    const { playback } = run;
    if (
      this.inputs.changed(run, playback.version, view.camera, view.width, view.height, palette, view.density)
    ) {
      this.isReady = false;
      this.job =
        playback.cover || view.scale >= DENSE_TREE_FROM_SCALE ? this.paint(run, view, palette) : undefined;
    }
    this.inkLeft = this.inkPerFrame = INK_PER_FRAME / Math.sqrt(run.scene.panes.length);
    const progress = this.job?.next();
    if (progress?.done) {
      this.job = undefined;
      this.isReady = progress.value;
    }
    return this.job !== undefined;
  }

  draw(target: Pen, view: View): void {
    stamp(target, this.pen.canvas, 0, 0, view.density);
  }

  private *paint(run: Run, view: View, palette: Palette): Generator<void, boolean> {
    const isSparse = run.playback.cover !== undefined;
    const lines = new Lines(run, view);
    if (isSparse || run.playback.cursor < EVENTS_PER_FRAME) yield* gatherFromEvents(lines, run);
    else gatherFromCells(lines, run, view);
    if (lines.ink > MOST_INK) return false;
    // While the picture keeps changing, every job ends here, having cost next to nothing.
    if (lines.ink > this.inkPerFrame) yield;

    const { pen } = this;
    resizeFor(pen, view);
    pen.clearRect(0, 0, view.width + 1, view.height + 1);
    // A line of one device pixel is several times cheaper than a wider one.
    const hair = 1 / view.density;
    const width = lines.ink > INK_PER_FRAME / 4 ? hair : clamp(view.scale / 16, 1, 2);
    pen.globalAlpha = 0.55;
    pen.setLineDash([4, 3]);
    yield* this.stroke(lines.failed, palette.probe, Math.min(1, width), view);
    pen.setLineDash([]);
    yield* this.stroke(lines.found, palette.probe, width, view);
    pen.globalAlpha = 1;
    yield* this.stroke(lines.expanded, palette.expanded, isSparse ? width * 1.5 : width, view);
    yield* this.stroke(lines.generated, palette.generated, width, view);
    const radius = clamp(view.scale * 0.16, isSparse ? 2.5 : 1.5, 6);
    if (isSparse) yield* this.dot(lines.expanded, palette.expanded, radius);
    yield* this.dot(lines.generated, palette.open, radius);
    return true;
  }

  private *stroke(lines: number[], color: string, width: number, view: View): Generator<void> {
    const { pen } = this;
    pen.strokeStyle = color;
    pen.lineWidth = width;
    for (let at = 0; at < lines.length;) {
      if (this.inkLeft < 0) yield;
      pen.beginPath();
      for (const end = Math.min(lines.length, at + 4 * LINES_PER_STROKE); at < end; at += 4) {
        pen.moveTo(lines[at + 2], lines[at + 3]);
        pen.lineTo(lines[at], lines[at + 1]);
        this.inkLeft -= inkOf(lines[at] - lines[at + 2], lines[at + 1] - lines[at + 3], view);
      }
      pen.stroke();
    }
  }

  private *dot(lines: number[], color: string, radius: number): Generator<void> {
    const { pen } = this;
    pen.fillStyle = color;
    for (let at = 0; at < lines.length; at += 4) {
      pen.beginPath();
      pen.arc(lines[at], lines[at + 1], radius, 0, 2 * Math.PI);
      pen.fill();
      // Dots may overdraw the frame's ink, or a picture that just fits would never be done in one frame.
      if ((this.inkLeft -= INK_PER_LINE) < -this.inkPerFrame) yield;
    }
  }
}
