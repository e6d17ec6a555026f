import type { Path } from "taut";
import { crowd } from "../search/crowd";
import { detourOf } from "../search/detour";
import { drive } from "../search/drive";
import { flood, pointedPath } from "../search/field";
import { findings, previews } from "../search/findings";
import { legsOf } from "../search/legs";
import { firstPoint, hasPath } from "../search/outcome";
import { immediate, runs, time } from "../search/player";
import type { Run } from "../search/run";
import { walk } from "../search/walk";
import { palette } from "../state/appearance";
import { chosenLink, linkStart } from "../state/links";
import { cellOf, centerOf, contains } from "../state/plane";
import { endPoint, type Scene } from "../state/scene";
import { isSideTool, sideNear } from "../state/sides";
import { scene } from "../state/store";
import { camera, pointedAt, tool } from "../state/view";
import { AgentMarks } from "./agent";
import { View } from "./camera";
import { fill, Inputs, Overlay, type Pen, penOf, resizeFor } from "./canvas";
import { CellLayer } from "./cells";
import { drawCrowd } from "./crowd";
import { drawArrows } from "./heat";
import { drawLink } from "./links";
import { Marks } from "./marks";
import { drawStructure, outlineSide, thinWallWidth } from "./structure";
import { TreeLayer } from "./tree";
import { VehicleMarks } from "./vehicle";

/** Draws one pane. */
export class Painter {
  width = 0;
  height = 0;

  private readonly pen: Pen;
  private readonly cells = new CellLayer();
  private readonly tree = new TreeLayer();
  private readonly structure = new Overlay();
  private readonly inputs = new Inputs();

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly pane: number,
    /** The screen's by default. */
    private readonly density?: number,
  ) {
    this.pen = penOf(canvas, { alpha: false });
  }

  get view(): View {
    return new View(scene.value.map, camera.value, this.width, this.height, this.density ?? devicePixelRatio);
  }

  /** The signals that the picture depends on, besides its run. */
  static dependencies(): unknown[] {
    const contents = [scene.value, findings.value, previews.value, flood.value, walk.value, crowd.value];
    const editing = [pointedAt.value, pointedPath.value, tool.value, linkStart.value, chosenLink.value];
    return [camera.value, palette.value, ...editing, ...contents, drive.value];
  }

  /** Brings the picture up to date, and says whether it needs another frame. */
  paint(): boolean {
    const run = runs.value.at(this.pane);
    const shown = run?.scene ?? walk.value?.walker.scene ?? scene.value;
    if (this.width < 1 || this.height < 1) return false;
    const { pen, tree, view, width, height } = this;
    const hasMore = run !== undefined && tree.update(run, view, palette.value);
    const state = [run, run?.playback.version, run?.result, tree.isReady, width, height, view.density];
    if (!this.inputs.changed(...state, ...Painter.dependencies())) return hasMore;

    resizeFor(pen, view);
    fill(pen, palette.value.stage);
    this.cells.draw(pen, view, palette.value, {
      search: tree.isReady ? undefined : run?.playback,
      flood: flood.value,
    });
    if (run && tree.isReady) tree.draw(pen, view);
    if (flood.value)
      for (const range of view.visibleCells()) drawArrows(pen, view, range, flood.value, palette.value);
    const { structure } = view.map;
    if (structure)
      this.structure.draw(pen, view, [structure, palette.value], (own) =>
        drawStructure(own, view, structure, palette.value),
      );
    if (chosenLink.value) drawLink(pen, view, chosenLink.value, palette.value, true);
    this.mark(
      shown,
      run,
      new Marks(pen, view, palette.value),
      new AgentMarks(pen, view, palette.value, shown),
    );
    return hasMore;
  }

  /** The whole picture on a canvas of its own. */
  copy(density: number): HTMLCanvasElement {
    const copy = new Painter(document.createElement("canvas"), this.pane, density);
    [copy.width, copy.height] = [this.width, this.height];
    while (copy.paint());
    return copy.canvas;
  }

  private mark(shown: Scene, run: Run | undefined, marks: Marks, agent: AgentMarks): void {
    const walker = walk.value?.walker;
    const path = run ? this.pathOf(run) : (flood.value?.path ?? walker?.plan);
    agent.queryCells();
    if (crowd.value) drawCrowd(this.pen, this.view, palette.value, crowd.value.groups, crowd.value.share);
    else agent.goalReach();
    if (drive.value) new VehicleMarks(this.pen, this.view, palette.value, drive.value.driver).draw();
    if (run) marks.roughPath(run);
    if (walker) marks.trail(walker.behind);
    if (hasPath(path)) {
      const legs = walker?.ahead ?? legsOf(path);
      for (const leg of legs) agent.sweep(leg);
      marks.path(legs);
      marks.gaps(flood.value?.scene ?? shown, walker ? { ...path, snapped: false } : path);
    }
    if (run && !path && time.value !== Infinity) marks.step(run);
    this.markPointer(marks);
    if (run) this.explain(run, marks);
    if (pointedPath.value) marks.dottedPath(pointedPath.value);
    if (!crowd.value && !drive.value)
      agent.body(walker?.position ?? (hasPath(path) ? firstPoint(path) : endPoint(shown, "start")));
    marks.endpoints(shown);
    if (walker) marks.walker(walker.position);
  }

  /** Shows what the chosen tool would act on. */
  private markPointer(marks: Marks): void {
    const { pen, view } = this;
    const { map } = view;
    const pointer = pointedAt.value;
    const start = linkStart.value && centerOf(map, linkStart.value);
    if (start) marks.draftLink(start, pointer ?? start);
    if (!pointer || !contains(map, cellOf(map, pointer))) return;
    marks.cell(cellOf(map, pointer), pointer.byKeyboard);
    const side = isSideTool(tool.value) && sideNear(map, pointer);
    if (!side) return;
    pen.beginPath();
    outlineSide(pen, view, side);
    pen.strokeStyle = `${palette.value.open}90`;
    pen.lineWidth = thinWallWidth(view) + 4;
    pen.stroke();
  }

  private pathOf(run: Run): Path | undefined {
    const preview = time.value === Infinity && immediate.value ? previews.value.at(this.pane) : undefined;
    // A preview may be a moment old, and lead to a goal that has since been removed.
    return run.result ?? (preview && preview.goal <= run.scene.otherGoals.length ? preview : undefined);
  }

  private explain(run: Run, marks: Marks): void {
    const detour = detourOf(run, findings.value.panes.at(this.pane));
    if (detour) marks.dottedPath(detour.better);
    if (detour?.neglected) marks.ring(detour.neglected);
    const vertex = pointedAt.value && run.playback.vertexNear(pointedAt.value);
    if (vertex) marks.vertex(run, vertex);
  }
}

/** The painter of each pane on the page. */
export const painters = new Map<number, Painter>();
