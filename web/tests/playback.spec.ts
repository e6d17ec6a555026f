import { expect, test } from "@playwright/test";
import { EventKind } from "../library";
import { Playback } from "../viewer/search/playback";
import { Trace } from "../viewer/search/trace";
import type { Scene } from "../viewer/state/scene";

test("playback keeps any number of vertices that lie off the lattice", () => {
  const xs = Array.from({ length: 10_000 }, (_, vertex) => 0.5 + vertex / 2048);
  const trace = new Trace();
  trace.clear();
  trace.append(Float64Array.from(xs.flatMap((x) => [EventKind.generate, x, 0.5, x, 0.5, x, 0, x, 0, 0])));
  const playback = new Playback(trace);
  playback.reset({ map: { width: 8, height: 1 } } as Scene, false, false);
  playback.seek(xs.length);
  expect(playback.openList(1).size).toBe(xs.length);
  expect(xs.filter((x) => playback.vertexAt({ x, y: 0.5 })?.g !== x)).toEqual([]);
});
