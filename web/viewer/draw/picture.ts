import { count, decimal } from "../format";
import { hasPath } from "../search/outcome";
import { runs } from "../search/player";
import type { Run } from "../search/run";
import { palette } from "../state/appearance";
import { FIELD, titleOf, WALK } from "../state/catalog";
import { download } from "../state/files";
import { scene } from "../state/store";
import { penOf, resizeForScreen } from "./canvas";
import { painters } from "./painter";
import { FONT } from "./palette";

const CAPTION_PIXELS = 36;

function captionOf(run: Run | undefined): string {
  if (!run) return scene.value.mode === "field" ? FIELD.title : WALK.title;
  const length = hasPath(run.result) ? ` · length ${decimal(run.result.length)}` : "";
  return `${titleOf(run.contender)} · ${count(run.expansions)} expansions${length}`;
}

/** Saves the panes as they look now, each under a caption, as one PNG. */
export function savePicture(): void {
  const panes = [...painters]
    .sort(([a], [b]) => a - b)
    .map(([index, painter]) => ({ run: runs.value.at(index), painter }));
  const width = Math.max(...panes.map(({ painter }) => painter.width));
  const height = Math.max(...panes.map(({ painter }) => painter.height)) + CAPTION_PIXELS;
  const columns = panes.length === 4 ? 2 : panes.length;
  const rows = panes.length / columns;

  const pen = penOf();
  resizeForScreen(pen, width * columns, height * rows);
  pen.fillStyle = palette.value.stage;
  pen.fillRect(0, 0, width * columns, height * rows);
  pen.fillStyle = palette.value.text;
  pen.font = `600 13px ${FONT}`;
  pen.textAlign = "center";
  for (const [index, { run, painter }] of panes.entries()) {
    const middle = ((index % columns) + 0.5) * width;
    const top = Math.floor(index / columns) * height + CAPTION_PIXELS;
    pen.drawImage(painter.canvas, middle - painter.width / 2, top, painter.width, painter.height);
    pen.fillText(captionOf(run), middle, top - 8, width - 16);
  }
  pen.canvas.toBlob((picture) => {
    if (picture) download(picture, "png");
  });
}
