import * as z from "zod/mini";
import { drawingOf, openedLevel } from "./maps";
import { attempt } from "./notice";
import { costTable, unpackMap } from "./packing";
import { amend, scene } from "./store";

const embeddedMap = z.union([
  z.null(),
  z.object({ name: z.string(), text: z.string() }),
  z.extend(costTable, { name: z.string() }),
]);

/** Opens the map that `taut view MAP` wrote into the page, if there is one. */
export function openEmbeddedMap(): Promise<void> {
  return attempt("The map in this page cannot be opened", () => {
    const embedded = embeddedMap.parse(
      JSON.parse(document.getElementById("taut-map")?.textContent ?? "null"),
    );
    if (embedded) amend(openedLevel(embedded.name, unpackMap("text" in embedded ? embedded.text : embedded)));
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
    download(new Blob([drawingOf(scene.value.map)], { type: "text/plain" }), "txt");
  });
}
