// Frame times on 1024 × 1024 maps: the gaps between animation frames while a real mouse drives the page.
import type { Page } from "@playwright/test";
import { Grid } from "../library";
import { startLibrary } from "../tests/build";
import { expect, test, type Viewer } from "../tests/viewer";

const SIDE = 1024;
const MILLISECONDS = 1500;

const CASES = [
  { kind: "drunkard", algorithms: ["theta"] },
  { kind: "random", algorithms: ["astar"] },
  { kind: "rooms", algorithms: ["astar", "astar-ps", "theta", "jps"] },
] as const;

/** Runs in the page. While an endpoint is dragged, each question to a worker ends in a path on the screen. */
async function recordFrames(milliseconds: number): Promise<{ gaps: number[]; paths: number }> {
  let paths = 0;
  const post = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
  Worker.prototype.postMessage = function (message: unknown) {
    paths++;
    post.call(this, message);
  };
  const gaps: number[] = [];
  const nextFrame = () => new Promise<number>(requestAnimationFrame);
  for (let last = await nextFrame(), end = last + milliseconds; last < end;) {
    const now = await nextFrame();
    gaps.push(now - last);
    last = now;
  }
  Worker.prototype.postMessage = post;
  return { gaps, paths };
}

async function measure(page: Page, meanwhile: (step: number) => Promise<void>) {
  const recording = page.evaluate(recordFrames, MILLISECONDS);
  for (let step = 0, end = Date.now() + MILLISECONDS; Date.now() < end; step++) await meanwhile(step);
  const { gaps, paths } = await recording;
  const at = (share: number) => Math.round(gaps.sort((a, b) => a - b)[Math.floor(share * (gaps.length - 1))]);
  const perSecond = (total: number) => Math.round((1000 * total) / MILLISECONDS);
  return {
    "frames/s": perSecond(gaps.length),
    "median ms": at(0.5),
    "95% ms": at(0.95),
    "worst ms": at(1),
    "paths/s": perSecond(paths),
  };
}

async function measureDrag({ page }: Viewer, from: { x: number; y: number }, button: "left" | "middle") {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down({ button });
  const result = await measure(page, (step) =>
    page.mouse.move(from.x + 25 * Math.sin(step / 8), from.y + 25 * Math.sin(step / 5)),
  );
  await page.mouse.up({ button });
  return result;
}

test.beforeAll(startLibrary);

for (const { kind, algorithms } of CASES) {
  test(`${kind}: ${algorithms.join(", ")}`, async ({ viewer, page }) => {
    const { goal } = Grid.generate(kind, SIDE, SIDE);
    await viewer.compare(...algorithms);
    await viewer.field("Speed").fill("85");
    await viewer.beImmediate();
    await viewer.newMap(kind, SIDE, SIDE);
    const began = Date.now();
    await expect(viewer.column(1)).toHaveText(algorithms.map(() => /\d/));
    console.log(
      `${(await viewer.column(0).allInnerTexts()).join(" + ")} expansions drawn within ${Date.now() - began} ms`,
    );
    await expect(viewer.column(3).last()).toHaveText(/s$/);
    const [middle, marker] = await viewer.pixels([
      [SIDE / 2, SIDE / 2],
      [goal.x, goal.y],
    ]);

    await viewer.press("Go to the beginning");
    await viewer.press("Play");
    const animate = await measure(page, () => page.waitForTimeout(100));
    await viewer.press("Go to the end");
    await expect(viewer.length).toHaveText(/\d/);
    const pan = await measureDrag(viewer, middle, "middle");
    await page.mouse.wheel(0, -1100);
    const panZoomed = await measureDrag(viewer, middle, "middle");
    await viewer.press("Whole map");
    const paint = await measureDrag(viewer, middle, "left");
    await viewer.press("Undo");
    const dragGoal = await measureDrag(viewer, marker, "left");
    console.table({ animate, pan, "pan, zoomed in": panZoomed, "drag the goal": dragGoal, paint });
  });
}

for (const mode of ["Field", "Walk"]) {
  test(`${mode} mode`, async ({ viewer }) => {
    const { goal } = Grid.generate("random", SIDE, SIDE);
    await viewer.field(mode).check();
    await viewer.newMap("random", SIDE, SIDE);
    await expect(viewer.length).toHaveText(/[1-9]/);
    const [middle, marker] = await viewer.pixels([
      [SIDE / 2, SIDE / 2],
      [goal.x, goal.y],
    ]);
    const paint = await measureDrag(viewer, middle, "left");
    console.table({ paint, "drag the goal": await measureDrag(viewer, marker, "left") });
  });
}
