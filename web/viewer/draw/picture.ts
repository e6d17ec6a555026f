import { count, decimal } from "../format";
import { hasPath } from "../search/outcome";
import { runs } from "../search/player";
import type { Run } from "../search/run";
import { palette } from "../state/appearance";
import { CROWD, FIELD, titleOf, VEHICLE, WALK } from "../state/catalog";
import { download } from "../state/files";
import { attempt } from "../state/notice";
import { scene } from "../state/store";
import { fill, penOf, resizeFor, stamp } from "./canvas";
import { painters } from "./painter";
import { FONT } from "./palette";

const CAPTION_PIXELS = 36;
/** The largest canvas that every browser allows. */
const MOST_PIXELS = 4096 * 4096;
/** Below this many pixels a cell, cells of uneven width would show as seams. */
const FEW_PIXELS_A_CELL = 4;

function captionOf(run: Run | undefined): string {
  const { mode } = scene.value;
  if (!run)
    return mode === "search" ? "" : { field: FIELD, walk: WALK, crowd: CROWD, vehicle: VEHICLE }[mode].title;
  const length = hasPath(run.result) ? ` · length ${decimal(run.result.length)}` : "";
  return `${titleOf(run.contender)} · ${count(run.expansions)} expansions${length}`;
}

/** At least the screen's, and enough for every cell to have a pixel. */
function densityFor(scale: number): number {
  const pixelsPerCell = scale * devicePixelRatio;
  return pixelsPerCell < FEW_PIXELS_A_CELL ? Math.ceil(pixelsPerCell) / scale : devicePixelRatio;
}

/** The panes as they look now, each under a caption. */
function drawPanes(): HTMLCanvasElement {
  const panes = [...painters]
    .sort(([a], [b]) => a - b)
    .map(([index, painter]) => ({ run: runs.value.at(index), painter }));
  const width = Math.max(...panes.map(({ painter }) => painter.width));
  const height = Math.max(...panes.map(({ painter }) => painter.height)) + CAPTION_PIXELS;
  const columns = panes.length === 4 ? 2 : panes.length;
  const rows = panes.length / columns;

  const scale = Math.min(...panes.map(({ painter }) => painter.view.scale));
  const density = Math.min(densityFor(scale), Math.sqrt(MOST_PIXELS / (width * height * panes.length)));

  const pen = penOf();
  resizeFor(pen, { width: width * columns, height: height * rows, density });
  fill(pen, palette.value.stage);
  pen.fillStyle = palette.value.text;
  pen.font = `600 13px ${FONT}`;
  pen.textAlign = "center";
  for (const [index, { run, painter }] of panes.entries()) {
    const middle = ((index % columns) + 0.5) * width;
    const top = Math.floor(index / columns) * height + CAPTION_PIXELS;
    stamp(pen, painter.copy(density), middle - painter.width / 2, top, density);
    pen.fillText(captionOf(run), middle, top - 8, width - 16);
  }
  return pen.canvas;
}

export function savePicture(): Promise<void> {
  return attempt("The picture cannot be saved", async () => {
    const picture = await new Promise<Blob | null>((resolve) => drawPanes().toBlob(resolve));
    if (!picture) throw new Error("the browser has no memory for it.");
    download(picture, "png");
  });
}
