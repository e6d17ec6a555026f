import { parseWorld } from "taut";
import * as z from "zod/mini";
import { currentWork, showWork } from "./current";
import { attempt, tell } from "./notice";
import { amend, scene } from "./store";
import { workIn, worldText } from "./world";

const embeddedMap = z.nullable(z.object({ name: z.string(), world: z.string() }));

/** Opens the map that `taut view MAP` wrote into the page, if there is one. */
export function openEmbeddedMap(): Promise<void> {
  return attempt("The map in this page cannot be opened", () => {
    const embedded = embeddedMap.parse(
      JSON.parse(document.getElementById("taut-map")?.textContent ?? "null"),
    );
    if (!embedded) return;
    const { work, remark } = workIn(embedded.name, parseWorld(embedded.world), currentWork.value);
    showWork(work, amend);
    if (remark) tell(`Opened ${embedded.name}.${remark}`);
  });
}

/** Saves under the map's name, with this extension. */
export function download(contents: Blob, extension: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = `${scene.value.name.replace(/\.\w+$/, "") || "map"}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function saveMap(): Promise<void> {
  return attempt("The map cannot be saved", () => {
    download(new Blob([worldText(currentWork.value)], { type: "application/json" }), "json");
  });
}
