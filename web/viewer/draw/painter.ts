import { detourOf } from "../search/detour";
import { findings, previews } from "../search/findings";
import { immediate, runs, time } from "../search/player";
import type { Run } from "../search/run";
import { palette } from "../state/appearance";
import { contains } from "../state/scene";
import { scene } from "../state/store";
import { camera, pointedAt } from "../state/view";
import { View } from "./camera";
import { Inputs, type Pen, penOf, resizeForScreen } from "./canvas";
import { CellLayer } from "./cells";
import { Marks } from "./marks";
import { TreeLayer } from "./tree";

/** Draws one pane. */
export class Painter {
  width = 0;
  height = 0;

  private readonly pen: Pen;
  private readonly cells = new CellLayer();
  private readonly tree = new TreeLayer();
  private readonly inputs = new Inputs();

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly pane: number,
  ) {
    this.pen = penOf(canvas, { alpha: false });
  }

  get view(): View {
    return new View(scene.value.map, camera.value, this.width, this.height);
  }

  /** The signals that the picture depends on, besides its run. */
  static dependencies(): unknown[] {
    return [camera.value, palette.value, pointedAt.value, findings.value, previews.value];
  }

  /** Brings the picture up to date, and says whether it needs another frame. */
  paint(): boolean {
    const run = runs.value.at(this.pane);
    if (!run || this.width < 1 || this.height < 1) return false;
    const { pen, tree, view, width, height } = this;
    const hasMore = tree.update(run, view, palette.value);
    const state = [run.playback.version, run.result, tree.isReady, width, height, devicePixelRatio];
    if (!this.inputs.changed(...state, ...Painter.dependencies())) return hasMore;

    resizeForScreen(pen, width, height);
    pen.fillStyle = palette.value.stage;
    pen.fillRect(0, 0, width, height);
    this.cells.draw(pen, view, palette.value, tree.isReady ? undefined : run.playback);
    if (tree.isReady) tree.draw(pen, view);
    this.mark(run, new Marks(pen, view, palette.value));
    return hasMore;
  }

  private mark(run: Run, marks: Marks): void {
    const isFollowingTheEnd = time.value === Infinity;
    const path =
      run.result ?? (isFollowingTheEnd && immediate.value ? previews.value.at(this.pane) : undefined);
    const detour = detourOf(run, findings.value.panes.at(this.pane));
    marks.roughPath(run);
    if (path) marks.path(path.points);
    else if (!isFollowingTheEnd) marks.step(run);
    if (detour) marks.betterPath(detour.better.points);
    if (detour?.neglected) marks.ring(detour.neglected);

    const pointer = pointedAt.value;
    if (pointer && contains(run.scene.map, pointer)) marks.cell(pointer, pointer.byKeyboard);
    const vertex = pointer && run.playback.vertexNear(pointer);
    if (vertex) marks.vertex(vertex);
    marks.endpoints(run.scene);
  }
}

/** The painter of each pane on the page. */
export const painters = new Map<number, Painter>();
