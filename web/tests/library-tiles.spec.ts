// Tiles from game engines and level editors. python/tests/test_editors.py holds the readers against the command line.

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { DOMParser } from "@xmldom/xmldom";
import {
  BLOCKED,
  Grid,
  Planner,
  readMap,
  type ReadMapOptions,
  TiledChoiceError,
  TileFrame,
} from "../library";
import { startLibrary } from "./build";

test.beforeAll(startLibrary);

const sample = (path: string) => readFileSync(new URL(`../../tests/io/samples/${path}`, import.meta.url));
const parseXml = (text: string) => new DOMParser().parseFromString(text, "text/xml");
const read = (path: string, options?: ReadMapOptions) => readMap(path, sample(path), options);

function readJson(map: object, options?: ReadMapOptions) {
  return readMap(
    "a.tmj",
    Buffer.from(JSON.stringify({ orientation: "orthogonal", width: 2, height: 1, ...map })),
    options,
  );
}

test("rows of tiles go in as Phaser has them", () => {
  const legend = { 5: BLOCKED, 300: 3 };
  const ids = [
    [-1, 5, 0],
    [300, 7, -1],
  ];
  const objects = ids.map((row) => row.map((index) => (index < 0 ? null : { index, collides: index === 7 })));
  for (const rows of [ids, objects, ids.map((row) => Int16Array.from(row))])
    expect(Grid.fromTiles(rows, legend).format()).toBe(".#.\n3..\n");
  expect(Grid.fromTiles(ids, new Map([[-1, 2]]), BLOCKED).format()).toBe("2##\n##2\n");
  expect(Grid.fromTiles(objects, (tile) => (tile?.collides ? BLOCKED : 1)).format()).toBe("...\n.#.\n");
});

test("tiles that cannot be meant are refused", () => {
  expect(() => Grid.fromTiles([[1, 2], [3]], {})).toThrow("Row 1 has 1 tiles");
  expect(() => Grid.fromTiles([1, 2] as never, {})).toThrow("a list of rows");
  expect(() => Grid.fromTiles([["1"]] as never, {})).toThrow("A tile is a whole number");
  expect(() => Grid.fromTiles([[1]], [1])).toThrow("a cost for each number");
  expect(() => Grid.fromTiles([[1]], { wall: 2 } as never)).toThrow('not "wall"');
  expect(() => Grid.fromTiles([[1]], { 1: 0 })).toThrow("A cost is positive");
  expect(() => Grid.fromTiles([[1]], (() => true) as never)).toThrow("must be a number");
});

test("a TileFrame takes a path from pixel to pixel", () => {
  const frame = new TileFrame({ tileWidth: 32, tileHeight: 16, x: 100, y: -8 });
  expect([frame.cellAt({ x: 132, y: 7.9 }), frame.cellAt({ x: 99, y: 8 })]).toEqual([
    { x: 1, y: 0 },
    { x: -1, y: 1 },
  ]);
  expect(frame.center({ x: 2, y: 1 })).toEqual({ x: 180, y: 16 });
  const [from, to] = [
    { x: 108, y: -4 },
    { x: 220, y: 20 },
  ];
  const path = new Planner(Grid.open(4, 2)).find(frame.endpoint(from), frame.endpoint(to), { moves: "any" });
  expect(frame.toPixels(path.points)).toEqual([from, to]);
  expect(() => new TileFrame({ tileWidth: 0, tileHeight: 8 })).toThrow("positive");
  const isometric = { tileWidth: 8, tileHeight: 8, orientation: 1 };
  expect(() => new TileFrame(isometric)).toThrow("orthogonal");
});

test("a Tiled map names the option that it needs", async () => {
  await expect(read("maps/csv.tmx")).rejects.toThrow("needs the option parseXml");
  await expect(read("maps/zstd.tmx", { parseXml })).rejects.toThrow("needs the option decompressZstd");
  await expect(read("maps/external.tmx", { parseXml })).rejects.toThrow(
    "'tiles.tsx': it needs the option readBeside",
  );
  await expect(read("maps/table.csv", { tiled: {} })).rejects.toThrow("is for a Tiled map");
  await expect(read("maps/array.tmj", { tiled: { layers: "Walls" as never } })).rejects.toThrow(
    "a list of names",
  );
  const error: unknown = await readJson({ layers: [{ name: "Sea", data: [1, 0] }] }).catch(
    (reason: unknown) => reason,
  );
  expect(error).toBeInstanceOf(TiledChoiceError);
  expect(error).toMatchObject({
    choices: { layers: ["Sea"] },
    message: expect.stringContaining("{ layers: [NAME] }"),
  });
});

test("maps that wait for their files at the same time each read every file once", async () => {
  const asked: string[] = [];
  const readBeside = async (path: string) => {
    await new Promise((done) => setTimeout(done, asked.push(path) % 3));
    return sample(`maps/${path}`);
  };
  const maps = await Promise.all(
    ["external", "zlib", "external"].map((name) => read(`maps/${name}.tmx`, { parseXml, readBeside })),
  );
  const external = ".#7..\n..##.\n#...#\n";
  expect(maps.map(({ grid }) => grid.format())).toEqual([external, ".#...\n..##.\n#...#\n", external]);
  expect(asked.sort()).toEqual(["rock.tx", "rock.tx", "tiles.tsx", "tiles.tsx"]);
  const failing = () => Promise.reject(new Error("offline"));
  await expect(read("maps/external.tmx", { parseXml, readBeside: failing })).rejects.toThrow("offline");
});

test("compressed tiles are held to their size", async () => {
  const layers = (packed: Buffer) => [
    { name: "Walls", encoding: "base64", compression: "zlib", data: packed.toString("base64") },
  ];
  await expect(readJson({ layers: layers(deflateSync(Buffer.alloc(1 << 24))) })).rejects.toThrow(
    "more tiles than the 2×1",
  );
  await expect(readJson({ layers: layers(deflateSync(Buffer.alloc(8)).subarray(0, 5)) })).rejects.toThrow(
    "its data is damaged",
  );
});

test("the tiles of an infinite or a staggered map convert to cells and back", async () => {
  const chunks = [{ x: -3, y: -1, width: 2, height: 1, data: [0, 1] }];
  for (const orientation of ["orthogonal", "staggered"]) {
    const { grid, placement } = await readJson({
      orientation,
      infinite: true,
      tilewidth: 8,
      tileheight: 8,
      layers: [{ name: "Walls", chunks }],
    });
    const cells = [-3, -2].map((x) => placement?.cellOfTile({ x, y: -1 }) ?? { x: NaN, y: NaN });
    expect(cells.map(({ x, y }) => grid.isFree(x, y))).toEqual([true, false]);
    expect(placement?.tileOfCell(cells[1])).toEqual({ x: -2, y: -1 });
  }
});
