// Files to grids. What their contents mean is left to the core, as on the command line.
import {
  Grid,
  gridFromImage,
  gridFromRos,
  parseWorld,
  plainRosYaml,
  readRosSettings,
  type RosSettings,
  type World,
} from "taut";
import { parse } from "yaml";
import { MAX_CELLS } from "../state/scene";
import { decodeImage, headOf, isImage } from "./images";

const MAX_FILE_BYTES = 16 * MAX_CELLS;
const MAX_TEXT_BYTES = 4 * MAX_CELLS;
const MAX_YAML_BYTES = 64 * 1024;
const TOO_LARGE = "it is larger than any map that the viewer can show.";

export async function bytesOf(file: File): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > MAX_FILE_BYTES) throw new RangeError(TOO_LARGE);
  return new Uint8Array(await file.arrayBuffer());
}

/** Systems differ in the case and the accents of one name. */
export const plainName = (name: string) => name.normalize().toLowerCase();

export function isRosYaml({ name }: File): boolean {
  return /\.ya?ml$/i.test(name);
}

export function isScenario({ name }: File): boolean {
  return /\.scen$/i.test(name);
}

export async function readRosYaml(file: File): Promise<RosSettings> {
  if (file.size > MAX_YAML_BYTES) throw new RangeError("the YAML file of a ROS map is limited to 64 KiB.");
  const text = plainRosYaml(await file.text());
  let entries: unknown;
  try {
    // Scalars stay text, for the core to read.
    entries = parse(text, { schema: "failsafe", logLevel: "error" });
  } catch (error) {
    const cause = error instanceof Error ? error.message.split(":\n")[0] : "unknown cause";
    throw new SyntaxError(`the YAML is broken: ${cause}`);
  }
  return readRosSettings(entries);
}

export async function readRosImage(
  file: File,
  settings: RosSettings,
): Promise<Pick<World, "grid" | "frame">> {
  return gridFromRos(await decodeImage(await bytesOf(file)), settings);
}

export function isWorld({ name }: File): boolean {
  return /\.json$/i.test(name);
}

export async function readWorld(file: File): Promise<World> {
  return parseWorld(await bytesOf(file));
}

/** Reads any other map that is one file. */
export async function readMap(file: File): Promise<Grid> {
  if (isScenario(file))
    throw new Error("it is a scenario, which lists trips but holds no map. Choose it together with its map.");
  if (/\.(zip|gz|tgz|tar|bz2|xz|7z|rar|zst)$/i.test(file.name))
    throw new Error("it is an archive. Unpack it, and open the map that is in it.");
  const bytes = await bytesOf(file);
  if (isImage(bytes) || /\.(png|bmp|pgm)$/i.test(file.name)) return gridFromImage(await decodeImage(bytes));
  if (file.type.startsWith("image/") || /^(\xff\xd8\xff|GIF8|RIFF)/.test(headOf(bytes)))
    throw new Error(
      "the viewer does not read this kind of image; save it as PNG, or open it with “taut view”.",
    );
  if (/\.(csv|tsv|asc|npy)$/i.test(file.name))
    throw new Error("tables open through the command line, with “taut view”.");
  if (bytes.length > MAX_TEXT_BYTES) throw new RangeError(TOO_LARGE);
  return Grid.parse(bytes);
}
