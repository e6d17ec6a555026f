// Tiled maps and LDtk projects, among files that come without their folders.
import { Decompress } from "fzstd";
import { type LoadedMap, readMap, type ReadMapOptions } from "taut";
import * as z from "zod/mini";
import { bytesOf, plainName } from "./readers";

export type EditorOptions = Pick<ReadMapOptions, "tiled" | "ldtk">;

const ldtkLevels = z.array(z.object({ identifier: z.string() }));
const ldtkProject = z.object({
  levels: ldtkLevels,
  worlds: z.optional(z.array(z.object({ identifier: z.string(), levels: ldtkLevels }))),
  defs: z.object({
    layers: z.array(
      z.object({
        identifier: z.string(),
        __type: z.string(),
        intGridValues: z.array(z.object({ value: z.number(), identifier: z.nullish(z.string()) })),
      }),
    ),
  }),
});

/** What an LDtk project offers to choose from. */
export interface LdtkChoices {
  levels: string[];
  layers: z.infer<typeof ldtkProject>["defs"]["layers"];
}

/** The map names files that are not among those chosen. */
export class MissingFiles extends Error {
  constructor(readonly names: string[]) {
    super();
  }
}

async function jsonIn(file: File): Promise<unknown> {
  try {
    return JSON.parse(new TextDecoder().decode(await bytesOf(file)));
  } catch {
    return undefined;
  }
}

export async function ldtkChoicesOf(file: File): Promise<LdtkChoices | undefined> {
  const project = ldtkProject.safeParse(await jsonIn(file)).data;
  if (!project) return undefined;
  const inWorlds = (project.worlds ?? []).flatMap((world) =>
    world.levels.map(({ identifier }) => `${world.identifier}/${identifier}`),
  );
  const levels = [...project.levels.map(({ identifier }) => identifier), ...inWorlds];
  const layers = project.defs.layers.filter((layer) => layer.__type === "IntGrid");
  return levels.length > 0 && layers.length > 0 ? { levels, layers } : undefined;
}

export function isPartOfMap({ name }: File): boolean {
  return /\.(ldtkl|tsx|tsj|tx|tj|tiled-project)$/i.test(name);
}

/** The map among the files, which may hold its tilesets and their images too. Failing that, a part of one. */
export async function editorMapAmong(files: File[]): Promise<File | undefined> {
  const named = (pattern: RegExp) => files.filter(({ name }) => pattern.test(name));
  const map = named(/\.(tmx|tmj|ldtk)$/i).at(0);
  if (map) return map;
  for (const file of named(/\.json$/i)) {
    const keys = Object.keys((await jsonIn(file)) ?? {});
    if (!keys.includes("taut") && ["orientation", "defs"].some((key) => keys.includes(key))) return file;
  }
  return files.find(isPartOfMap);
}

function decompressZstd(packed: Uint8Array, limit: number): Promise<Uint8Array> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const stream = new Decompress((part) => {
    if ((size += part.length) >= limit) throw new Error("it is longer than its layer");
    parts.push(part.slice());
  });
  stream.push(packed, true);
  return new Blob(parts).arrayBuffer().then((bytes) => new Uint8Array(bytes));
}

/** `remarks` tell the user how the map was read. */
export async function readEditorMap(
  map: File,
  files: File[],
  options: EditorOptions,
): Promise<LoadedMap & { remarks: string[] }> {
  const missing = new Set<string>();
  const pathsByName = new Map<string, string>();
  const readBeside = (path: string) => {
    const name = path.replace(/.*\//, "");
    const folder = path.slice(0, -name.length).replace(/^\.\//, "");
    const found = files.filter((file) => plainName(file.name) === plainName(name));
    if (found.length > 1 || (pathsByName.get(plainName(name)) ?? folder) !== folder)
      throw new Error(
        `it has two files named ${name}, which a browser cannot tell apart. Open it with “taut view”.`,
      );
    pathsByName.set(plainName(name), folder);
    if (found.length === 0) missing.add(name);
    return found.length > 0 ? bytesOf(found[0]) : undefined;
  };
  const remarks: string[] = [];
  const listBeside = (folder: string) => {
    if (folder !== ".") return [];
    if (!files.some(({ name }) => name.endsWith(".tiled-project")))
      remarks.push("If its classes have defaults, open it together with its .tiled-project file.");
    return files.map(({ name }) => name);
  };
  try {
    const loaded = await readMap(map.name, await bytesOf(map), {
      ...options,
      readBeside,
      listBeside,
      decompressZstd,
    });
    const { x, y } = loaded.placement?.tileOfCell({ x: 0, y: 0 }) ?? { x: 0, y: 0 };
    if (x !== 0 || y !== 0) remarks.push(`Cell (0, 0) is Tiled’s tile (${x}, ${y}).`);
    return { ...loaded, remarks: [...loaded.notes.map((note) => `Note: ${note}.`), ...remarks] };
  } catch (error) {
    if (error instanceof SyntaxError && error.message.includes("there is no file"))
      throw new MissingFiles([...missing]);
    throw error;
  }
}
