// Opens the files of a Tiled map. What they mean is for the core to say.

import { checkKeys } from "./checks.js";
import { fullCore } from "./core.js";
import { writeCell } from "./generated/records.js";
import { Grid } from "./grid.js";
import { parseJson, sendJson } from "./json.js";
import { Answer, send } from "./message.js";
import { fileServer, type ReadBeside, Requests, sendWords } from "./requests.js";
import type { Cell } from "./types.js";
import { parseXml, sendXml, type XmlNode } from "./xml.js";

/** What blocks in a Tiled map. With none of the first four, the file must make it plain. */
export interface TiledOptions {
  /** Layers or groups, by name or by a path such as "Level/Walls". With any of the next three, where to look for those. */
  layers?: readonly string[];
  /** Tiles that block, by the global ids that the map's layers hold. */
  tiles?: readonly number[];
  /** Tiles and objects block if this property is true, or given as "name=value", if it has that value. */
  property?: string;
  /** The collision shapes of tiles block. */
  collision?: boolean;
  /** The property that holds the cost of a tile or an object. Without it, a tile's "cost" does. */
  costProperty?: string;
  /** The project whose classes give default properties, as a path for `readBeside`. */
  project?: string;
}

/** What a Tiled map may need from the caller. */
export interface TiledFiles {
  /** For a file that the map names, such as a tileset or an image. */
  readBeside?: ReadBeside;
  /** To find a Tiled map's project: the names of the files in the folder ".", "..", "../.." and so on. */
  listBeside?: (folder: string) => readonly string[] | Promise<readonly string[]>;
  /** For Tiled's XML where there is no `DOMParser`, as in Node and in workers. */
  parseXml?: (text: string) => XmlNode;
  /** For layers that are compressed with zstd. It may stop after `limit` bytes. */
  decompressZstd?: (bytes: Uint8Array, limit: number) => Uint8Array | Promise<Uint8Array>;
}

/** Between Tiled's coordinates and the grid's, which differ in an infinite or a staggered map. */
export interface TiledPlacement {
  cellOfTile: (tile: Cell) => Cell;
  tileOfCell: (cell: Cell) => Cell;
}

/** What a map offers to choose from. */
export interface TiledChoices {
  /** Why the options, or the lack of them, do not say what blocks. Empty if they do. */
  cause: string;
  layers: string[];
  properties: string[];
  hasShapes: boolean;
}

/** Neither the options nor the map say what blocks. */
export class TiledChoiceError extends SyntaxError {
  constructor(
    message: string,
    readonly choices: TiledChoices,
  ) {
    super(message);
  }
}

/** All blocks are held at once, where the command line holds a row. */
const MOST_UNPACKED_BYTES = 2 ** 30;

function checkOptions(options: TiledOptions): Required<TiledOptions> {
  checkKeys(options, ["layers", "tiles", "property", "collision", "costProperty", "project"]);
  const {
    layers = [],
    tiles = [],
    property = "",
    collision = false,
    costProperty = "",
    project = "",
  } = options;
  if (
    typeof layers === "string" ||
    ![...layers, property, costProperty, project].every((name) => typeof name === "string")
  )
    throw new TypeError("layers is a list of names, and property, costProperty and project are texts.");
  if (!tiles.every((tile) => tile >>> 0 === tile))
    throw new RangeError("tiles is a list of global ids, which are whole numbers from 0 up.");
  return { layers, tiles, property, collision, costProperty, project };
}

/** Gives what sends the file's tree. */
function parseTree(bytes: Uint8Array, files: TiledFiles): () => void {
  const taut = fullCore();
  const syntax = taut.sendText(bytes, taut.call.taut_tiled_syntax);
  if (syntax < 0) throw new SyntaxError(taut.text());
  if (syntax === 0) return sendXml.bind(null, parseXml(bytes, files.parseXml));
  return sendJson.bind(null, parseJson(bytes), taut.call.taut_tiled_json_add);
}

async function inflate(
  packed: Uint8Array<ArrayBuffer>,
  format: CompressionFormat,
  limit: number,
): Promise<Uint8Array> {
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size < limit; size += parts[parts.length - 1].length) {
    const { done, value } = await reader.read();
    if (done) break;
    parts.push(value);
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}

async function unpack(
  packed: Uint8Array<ArrayBuffer>,
  compression: string,
  limit: number,
  { decompressZstd }: TiledFiles,
): Promise<() => void> {
  if (compression === "zstd" && !decompressZstd)
    throw new TypeError("This map is compressed with zstd, and needs the option decompressZstd.");
  try {
    const bytes = await (compression === "zstd" && decompressZstd
      ? decompressZstd(packed, limit)
      : inflate(packed, compression === "gzip" ? "gzip" : "deflate", limit));
    return () => sendWords([bytes.subarray(0, limit)]);
  } catch (error) {
    throw new SyntaxError((error as Error).message);
  }
}

async function listFolder(levelsUp: number, { listBeside }: TiledFiles): Promise<() => void> {
  const prefix = "../".repeat(levelsUp);
  const names = (await listBeside?.(prefix.slice(0, -1) || ".")) ?? [];
  return () => sendWords(names.map((name) => prefix + name));
}

function answeredPlacement(): TiledPlacement {
  const answer = new Answer();
  const [{ x, y }, stagger] = [answer.cell(), answer.number()];
  const convert = (isTile: number, place: Cell) => {
    send(writeCell, place);
    if (!fullCore().call.taut_tiled_convert(x, y, stagger, isTile))
      throw new RangeError("The place is too far from 0, 0.");
    return new Answer().cell();
  };
  return { cellOfTile: (tile) => convert(1, tile), tileOfCell: (cell) => convert(0, cell) };
}

/** @internal `json` is what the bytes hold, if they have been parsed already. */
export function readTiled(
  bytes: Uint8Array,
  json: unknown,
  options: TiledOptions,
  files: TiledFiles,
): Promise<{ grid: Grid; placement: TiledPlacement; choices?: TiledChoices; notes: string[] }> {
  const taut = fullCore();
  const { layers, tiles, property, collision, costProperty, project } = checkOptions(options);
  const sendMap = json ? () => sendJson(json, taut.call.taut_tiled_json_add) : parseTree(bytes, files);
  const requests = new Requests();
  let choices: TiledChoices | undefined;
  let [blockCount, unpackedBytes, isComplete] = [0, 0, false];

  const read = () => {
    [choices, blockCount, unpackedBytes] = [undefined, 0, 0];
    sendMap();
    sendWords([property, costProperty, project, ...layers]);
    return taut.send(Int32Array, tiles, (ids) =>
      taut.call.taut_tiled_read(ids, tiles.length, Number(collision)),
    );
  };
  return requests.serve(
    read,
    {
      file: fileServer(files.readBeside, (file) => parseTree(file, files)),
      folder(details) {
        const levelsUp = details.number();
        return files.listBeside && [String(levelsUp), () => listFolder(levelsUp, files)];
      },
      // Blocks go by their order, which is settled once all files have come.
      block(details) {
        isComplete ||= !requests.awaits("file") && !requests.awaits("folder");
        if (!isComplete) return undefined;
        const [packed, compression, size] = [
          details.view(Uint8Array).slice(),
          details.text(),
          details.number(),
        ];
        if ((unpackedBytes += size) > MOST_UNPACKED_BYTES)
          throw new SyntaxError("its compressed layers hold over 1 GiB");
        return [String(blockCount++), () => unpack(packed, compression, size + 1, files)];
      },
      choice(details) {
        const names = () => details.list(() => details.text());
        choices = {
          cause: details.text(),
          layers: names(),
          properties: names(),
          hasShapes: details.number() !== 0,
        };
        return undefined;
      },
    },
    (address) => {
      if (choices?.cause) throw new TiledChoiceError(taut.text(), choices);
      if (address === 0) throw new SyntaxError(taut.text());
      const [placement, notes] = [answeredPlacement(), taut.text().split("\0").slice(0, -1)];
      return { grid: Grid.fromReader(address), placement, choices, notes };
    },
  );
}
