// The tarball, installed in an empty project outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import ts from "typescript";
import { build } from "vite";
import { BUILD } from "./build";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXAMPLE = /^(?:<!-- (?:setup\n((?:(?!-->).)*)|(not run: [^\n]+ ))-->\s*)?```([^\n]*)\n(.*?)^```$/gms;
const MOST_GZIPPED_BYTES = 200_000;

const SOLVE = `
  import { Grid, init, Planner } from "taut";
  const solving = init().then(() => new Planner(Grid.parse("...\\n.#.")).find({ x: 0, y: 1 }, { x: 2, y: 1 }).length);`;

let project = "";

function write(name: string, text: string): string {
  writeFileSync(join(project, name), text);
  return name;
}

function node(...words: string[]): string {
  return execFileSync(process.execPath, words, {
    cwd: project,
    encoding: "utf8",
    env: {},
    maxBuffer: 1 << 26,
  });
}

/** A page's examples form one module. */
function examplesOf(page: string): string {
  return [...readFileSync(join(ROOT, page), "utf8").matchAll(EXAMPLE)]
    .filter(([, , notRun, language]) => !notRun && ["js", "javascript"].includes(language))
    .map((block) => (block.at(1) ?? "") + block[4])
    .join("\n");
}

async function bundle(page: string, external: string[] = []): Promise<string> {
  const outDir = join(project, `${page}.out`);
  await build({
    root: project,
    configFile: false,
    logLevel: "error",
    worker: { format: "es" },
    build: { outDir, modulePreload: false, rollupOptions: { input: join(project, page), external } },
  });
  return outDir;
}

async function serve(page: Page, folder: string): Promise<void> {
  await page
    .context()
    .route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
}

test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  project = mkdtempSync(join(tmpdir(), "taut-"));
  const tarball =
    readdirSync(BUILD)
      .filter((name) => /^taut-.*\.tgz$/.test(name))
      .sort()
      .at(-1) ?? "";
  write("package.json", '{ "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", join(BUILD, tarball)], {
    cwd: project,
  });
});

test.afterAll(() => rmSync(project, { recursive: true }));

test("every JavaScript example of the manual runs", () => {
  const pages = ["README.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)];
  const programs = pages
    .filter((page) => page.endsWith(".md"))
    .map(examplesOf)
    .filter(Boolean);
  expect(programs.map((program) => node(write("example.js", program))).join("")).toContain("Float64Array");
});

test("it runs in a worker of Node", () => {
  write(
    "thread.js",
    `import { parentPort } from "node:worker_threads"; ${SOLVE} parentPort.postMessage(await solving);`,
  );
  const main =
    'import { Worker } from "node:worker_threads"; new Worker("./thread.js").on("message", (n) => console.log(`${n}`));';
  expect(node(write("threads.js", main))).toBe("4\n");
});

test("what needs an init says which", () => {
  const program = `
    import { Grid, init } from "taut";
    import { Index } from "taut/full";
    try { Grid.open(1, 1); } catch (error) { console.log(error.message); }
    await init();
    try { Index.prepare(Grid.open(1, 1)); } catch (error) { console.log(error.message); }`;
  expect(node(write("early.js", program))).toMatch(/await init\(\) first.*\n.*"taut\/full"/);
});

test("a Vite bundle runs in a page and in its worker", async ({ page }) => {
  write("worker.js", `${SOLVE} solving.then((length) => postMessage(length));`);
  const worker = 'new Worker(new URL("./worker.js", import.meta.url), { type: "module" })';
  write(
    "main.js",
    `${SOLVE} ${worker}.onmessage = async ({ data }) => (document.title = [await solving, data]);`,
  );
  await serve(page, await bundle(write("page.html", '<script type="module" src="./main.js"></script>')));
  await page.goto("http://localhost/page.html");
  await expect(page).toHaveTitle("4,4");
});

test("in the Phaser example the hero walks around the walls to a click", async ({ page }) => {
  cpSync(join(ROOT, "examples/phaser"), join(project, "game"), { recursive: true });
  // Bundling Phaser would take longer than all other tests here, so the page imports it.
  const folder = await bundle("game/index.html", ["phaser"]);
  symlinkSync(join(ROOT, "web/node_modules/phaser/dist/phaser.esm.min.js"), join(folder, "phaser.js"));
  const index = join(folder, "game/index.html");
  const imports = '<script type="importmap">{ "imports": { "phaser": "/phaser.js" } }</script>';
  writeFileSync(index, readFileSync(index, "utf8").replace("<script", `${imports}<script`));
  await serve(page, folder);
  await page.goto("http://localhost/game/index.html");

  const scene = "window.game?.scene.scenes[0]";
  await page.waitForFunction(`${scene}?.hero`);
  await page.evaluate(
    `{ const { events, hero } = ${scene}; window.trail = []; events.on("update", () => trail.push([hero.x, hero.y])); }`,
  );
  await page.locator("canvas").click({ position: { x: 490, y: 70 } });
  await page.waitForFunction(`${scene}.hero.x === 496 && ${scene}.hero.y === 80`);
  const tiles = await page.evaluate(
    `trail.map(([x, y]) => ${scene}.children.first.getTileAtWorldXY(x, y, true).index)`,
  );
  expect(tiles).toContain(-1);
  expect(tiles).not.toContain(300);
});

test("the main entry gives the answers of the full one", () => {
  cpSync(join(ROOT, "web/tests/both-entries.mjs"), join(project, "answers.js"));
  const [lean, full] = ["taut", "taut/full"].map((entry) => node("answers.js", entry).split("\n"));
  expect(lean.length).toBeGreaterThan(3000);
  expect(lean.filter((line) => line.includes("partial")).length).toBeGreaterThan(300);
  expect(
    lean.findIndex((line, at) => line !== full[at]),
    lean.find((line, at) => line !== full[at]),
  ).toBe(-1);
});

test("the main entry refuses by name what only the full one has, and can go on with that", () => {
  const program = `
    import { Field, graph, Grid, init, isClear, Planner, Replanner } from "taut";
    await init();
    const [grid, start, goal] = [new Grid(4, 4), { x: 0, y: 0 }, { x: 3, y: 2 }];
    const planner = new Planner(grid);
    const tries = [
      () => planner.find(start, goal, { turnCost: 1 }).refusal,
      () => planner.find(start, { ...goal, inSight: true, within: 2 }).refusal,
      () => new Replanner(grid, goal, { pay: "enter" }).find(start).refusal,
      () => new Field(grid, goal, { ties: "straight" }).refusal,
      () => new Field(grid, goal, { moves: "any" }).refusal,
      () => isClear(grid, planner.find(start, goal), { maxStep: 1 }),
      () => Field.flee(grid, [goal]).refusal,
      () => graph.distanceMap([0], () => []).status,
      () => new Grid(2, 2, 2).floors,
      () => grid.setSide(start, "e", "wall"),
      () => grid.addLink({ from: start, to: goal }),
      () => grid.setHeight(start, 1),
      () => grid.clone().setHex("odd-r"),
      () => grid.clone().setWrap("x"),
    ];
    const outcomes = () => tries.map((attempt) => { try { return attempt(); } catch ({ message }) { return message; } });
    const before = outcomes();
    await (await import("taut/full")).init();
    console.log(JSON.stringify([before, outcomes()]));`;
  const [before, after] = JSON.parse(node(write("refusals.js", program))) as unknown[][];
  const names = [
    "turnCost",
    "inSight",
    "pay",
    "ties",
    "moves any",
    "maxStep",
    "starting values",
    "distanceMap",
    "floors",
    "side",
    "link",
    "height",
    "hexes",
    "wraps",
  ];
  expect(before).toEqual(names.map((name): unknown => expect.stringMatching(`${name}.* "taut/full"`)));
  expect(after.join()).not.toContain("taut/full");
});

test("it has the licenses of what is compiled in, and its README no link to another file", () => {
  const text = (name: string) => readFileSync(join(project, "node_modules/taut", name), "utf8");
  expect(text("LICENSE")).toContain("MIT");
  for (const part of [/Emscripten authors/i, /musl as a whole/, /LLVM/])
    expect(text("THIRD-PARTY-LICENSES")).toMatch(part);
  const prose = text("README.md").replaceAll(/```.*?```/gs, "");
  const anchors = prose.match(/(?<=^#+ ).*/gm)?.map(
    (title) =>
      `#${title
        .toLowerCase()
        .replaceAll(" ", "-")
        .replaceAll(/[^\w-]/g, "")}`,
  );
  const links = prose.match(/(?<=\]\()[^)]*/g) ?? [];
  expect(links.filter((link) => !anchors?.includes(link) && !link.startsWith("https://"))).toEqual([]);
  expect(prose).toContain("See Performance.");
});

test("all of the main entry is under 200 KB gzipped", async () => {
  write("all.js", 'import * as taut from "taut"; globalThis.taut = taut;');
  const assets = join(
    await bundle(write("all.html", '<script type="module" src="./all.js"></script>')),
    "assets",
  );
  const files = readdirSync(assets);
  expect(files.filter((name) => name.endsWith(".wasm"))).toHaveLength(1);
  const bytes = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(assets, name))).length, 0);
  console.log(`The package is ${bytes} bytes gzipped.`);
  expect(bytes).toBeLessThan(MOST_GZIPPED_BYTES);
});

test("the types accept what is right and nothing else, under every moduleResolution", () => {
  const program = `${SOLVE}
    import { Index } from "taut/full";
    export const length: number = await solving;
    export const points: Float64Array = Index.prepare(Grid.open(2, 2)).find({ x: 0, y: 0 }, { x: 1, y: 1 }).points;
    // @ts-expect-error
    new Planner(Grid.open(2, 2)).find({ x: 0, y: 0 }, { x: 1, y: 1 }, { algorithm: "bfs" });
    // @ts-expect-error
    new Grid();`;
  const file = join(project, write("typed.ts", program));
  // The fifth, "classic", looks into no package.
  for (const [moduleResolution, module] of Object.entries({
    node10: "es2022",
    node16: "node16",
    nodenext: "nodenext",
    bundler: "es2022",
  })) {
    const settings = {
      module,
      moduleResolution,
      target: "es2022",
      strict: true,
      skipDefaultLibCheck: true,
      types: [],
    };
    const { options } = ts.convertCompilerOptionsFromJson(settings, project);
    const errors = ts.getPreEmitDiagnostics(ts.createProgram([file], options));
    expect(
      errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " ")),
      moduleResolution,
    ).toEqual([]);
  }
});
