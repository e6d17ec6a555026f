// A seeded mutation fuzzer for links. TAUT_FUZZ_SECONDS and TAUT_FUZZ_SEED ask for a longer or another run.
import { isDeepStrictEqual } from "node:util";
import { expect, test } from "@playwright/test";
import { Field, Planner } from "../library";
import { Walker } from "../viewer/search/walker";
import { decodeLink, encodeLink } from "../viewer/state/link";
import { commonQuery, queryOf } from "../viewer/state/query";
import type { Scene } from "../viewer/state/scene";
import { gridOf } from "../viewer/state/structure";
import { startLibrary } from "./build";
import { EXTRAS, linkOf, PLAIN, WORLD } from "./links";
import { Mutator } from "./mutator";

const SECONDS = Number(process.env.TAUT_FUZZ_SECONDS ?? 0);
const LEAST_ROUNDS = 700;
const MOST_KEPT = 500;

const COSTS = Float32Array.from({ length: 24 }, (_, cell) => [0.25, 1, 40, Infinity, 1][cell % 5]);
const DRAWINGS = [
  PLAIN.drawing,
  `type octile\nheight 4\nwidth 6\nmap\n${"..T...\n......\n".repeat(2)}`,
  { width: 6, height: 4, costs: Buffer.from(COSTS.buffer).toString("base64url") },
];

/** How the viewer's and the core's own messages begin. Any other comes from an error that nobody foresaw. */
const FORESEEN = /^(its? |an endpoint |line \d|the |A grid cannot|The grid has|Cell \d)/;

/** The core may refuse a scene's queries, but nothing may throw. */
function run(scene: Scene): void {
  const grid = gridOf(scene.map);
  for (const { start, goals, options } of scene.panes.map((pane) => queryOf(scene, pane)))
    new Planner(grid).find(start, goals, { ...options, textbook: true });
  const { goals, options } = commonQuery(scene);
  new Field(grid, goals, { ...options, limit: scene.limit ?? Infinity }).path(scene.start);
  const walker = new Walker(scene);
  walker.update(scene, grid);
  walker.think();
  walker.stop();
  grid.dispose();
}

/** Says whether the link opens, and throws if it is mishandled. */
async function opens(link: string): Promise<boolean> {
  const linked = await decodeLink(link).catch((error: unknown) => {
    if (!(error instanceof Error && FORESEEN.test(error.message))) throw error;
  });
  if (!linked) return false;
  if (!isDeepStrictEqual(await decodeLink(await encodeLink(linked)), linked))
    throw new Error("It changes when it is shared again.");
  run(linked.scene);
  return true;
}

test.beforeAll(startLibrary);

test("a mutated link either opens, runs and can be shared again, or gets a message of our own", async () => {
  test.setTimeout((SECONDS + 120) * 1000);
  const mutator = new Mutator(Number(process.env.TAUT_FUZZ_SEED ?? 1));
  const kept: unknown[] = DRAWINGS.flatMap((drawing) => [
    { ...PLAIN, drawing },
    { ...PLAIN, ...EXTRAS, drawing },
  ]);
  kept.push({ ...PLAIN, ...WORLD }, { ...PLAIN, ...EXTRAS, ...WORLD });
  const faults = new Map<string, string>();
  let [rounds, opened] = [0, 0];
  for (const end = Date.now() + SECONDS * 1000; rounds < LEAST_ROUNDS || Date.now() < end; rounds++) {
    const record = mutator.json(mutator.pick(kept));
    const json = JSON.stringify(record);
    const layer = mutator.below(8);
    const packed = linkOf(layer === 0 ? mutator.text(json) : json);
    const link = layer === 1 ? mutator.text(packed) : packed;
    if (!(await opens(link).catch((error: unknown) => void faults.set(String(error), link)))) continue;
    // What opens is mutated further, so that odd values meet.
    kept[kept.length < MOST_KEPT ? kept.length : mutator.below(MOST_KEPT)] = record;
    opened++;
  }
  if (SECONDS > 0) console.log(`${rounds} links, of which ${opened} opened`);
  expect([...faults]).toEqual([]);
  expect(opened / rounds).toBeGreaterThan(0.1);
  expect(opened / rounds).toBeLessThan(0.9);
});
