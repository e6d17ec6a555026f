// The tarball, installed in an empty project outside the checkout.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { BUILD } from "./build";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const EXAMPLE = /^(?:<!-- (?:setup\n((?:(?!-->).)*)|(not run: [^\n]+ ))-->\s*)?```([^\n]*)\n(.*?)^```$/gms;
const MOST_GZIPPED_BYTES = 360_000;

const SOLVE = `
  import { Grid, init, Planner } from "taut";
  const solving = init().then(() => new Planner(Grid.parse("...\\n.#.")).find({ x: 0, y: 1 }, { x: 2, y: 1 }).length);`;

let project = "";

function write(name: string, text: string): string {
  writeFileSync(join(project, name), text);
  return name;
}

function node(...words: string[]): string {
  return execFileSync(process.execPath, words, { cwd: project, encoding: "utf8", env: {} });
}

/** A page's examples form one module. */
function examplesOf(page: string): string {
  return [...readFileSync(join(ROOT, page), "utf8").matchAll(EXAMPLE)]
    .filter(([, , notRun, language]) => !notRun && ["js", "javascript"].includes(language))
    .map((block) => (block.at(1) ?? "") + block[4])
    .join("\n");
}

async function bundle(page: string): Promise<string> {
  const outDir = join(project, `${page}.out`);
  await build({
    root: project,
    configFile: false,
    logLevel: "error",
    worker: { format: "es" },
    build: { outDir, rollupOptions: { input: join(project, page) } },
  });
  return outDir;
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
  const folder = await bundle(write("page.html", '<script type="module" src="./main.js"></script>'));
  await page
    .context()
    .route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  await page.goto("http://localhost/page.html");
  await expect(page).toHaveTitle("4,4");
});

test("all of the main entry is under 360 KB gzipped", async () => {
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

test("the types accept what is right, and nothing else", () => {
  const program = `${SOLVE}
    import { Index } from "taut/full";
    export const length: number = await solving;
    export const points: Float64Array = Index.prepare(Grid.open(2, 2)).find({ x: 0, y: 0 }, { x: 1, y: 1 }).points;
    // @ts-expect-error
    new Planner(Grid.open(2, 2)).find({ x: 0, y: 0 }, { x: 1, y: 1 }, { algorithm: "bfs" });
    // @ts-expect-error
    new Grid();`;
  const compiler = join(ROOT, "web/node_modules/typescript/bin/tsc");
  expect(
    node(
      compiler,
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--skipDefaultLibCheck",
      write("typed.ts", program),
    ),
  ).toBe("");
});
