import { expect, test, type Viewer } from "./viewer";

const litLines = ({ page }: Viewer) => page.locator("[aria-current=step]");

/** Steps until a line with these words lights. Gives the numbers of the lines that each step lit. */
async function stepUntilLit({ page }: Viewer, words: string): Promise<number[][]> {
  return page.evaluate(async (words) => {
    const steps: number[][] = [];
    for (let isLit = false; !isLit && steps.length < 1000;) {
      document.querySelector<HTMLElement>("[aria-label='Step forward']")?.click();
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const lines = [...document.querySelectorAll(".pseudocode li")];
      const lit = lines.filter((line) => line.hasAttribute("aria-current"));
      steps.push(lit.map((line) => lines.indexOf(line)));
      isLit = lit.some((line) => line.textContent.includes(words));
    }
    return steps;
  }, words);
}

test("each lesson shows and explains its difference, in list order and again after meddling", async ({
  viewer,
  page,
}) => {
  const lesson = page.getByRole("region", { name: "Lesson" });
  const lessons = [
    ["Pillars", 1, ["36.38", "34.95"], "eight headings"],
    ["Fork", 1, ["32.97", "30.46"], "smoothing cannot leave"],
    ["Halls", 0, [/^\d{3}$/, /^\d\d$/], "equally short ways"],
    ["Trap", 1, ["37.73", "31.38"], "37.73 against 31.38"],
    ["Cretan Labyrinth", 0, [/^1,\d{3}$/, /^1,\d{3}$/], "winds toward the goal"],
  ] as const;
  await viewer.beImmediate();
  for (const meddles of [false, true]) {
    for (const [map, column, figures, words] of lessons) {
      await viewer.press(new RegExp(`^${map}`));
      if (meddles) {
        await viewer.drag([8.5, 0.5], [8.5, 21.5]);
        await viewer.clickCell([20, 0], "right");
        await viewer.type("Weight", 3);
        await expect(lesson).toHaveCount(0);
      }
      await viewer.press("Show the difference");
      await expect(viewer.column(column)).toHaveText(figures);
      await expect(lesson).toContainText(words);
    }
  }
  await viewer.clickCell([0, 0]);
  await expect(lesson).toHaveCount(0);
});

test("each ready-made world has a path in both panes, and its lesson lasts until its structure is edited", async ({
  viewer,
  page,
}) => {
  const lesson = page.getByRole("region", { name: "Lesson" });
  await viewer.beImmediate();
  await viewer.field("Worlds").check();
  for (const [map, words, story] of [
    ["Hexes", "six neighbors", "Found a path"],
    ["Tower", "dead end", "2 links"],
    ["Portals", "switched off", "2 links"],
    ["Ledges", /way up is [56]\d/, "Found a path"],
    ["Offices", /is [1-9]\d?\.\d\d% longer/, "Found a path"],
  ] as const) {
    await viewer.showLesson(map);
    await expect(lesson).toContainText(words);
    await expect(viewer.narration).toContainText(story);
    await expect(viewer.column(1)).toHaveText([/^\d/, /^\d/]);
  }
  await viewer.reload();
  await expect(viewer.field("Worlds")).toBeChecked();
  await expect(lesson).toBeVisible();
  await viewer.build("Thin walls");
  await viewer.click([3.9, 2.5]);
  await expect(lesson).toHaveCount(0);
});

test("Lazy Theta* keeps a repaired vertex open, and its pseudocode lights from top to bottom", async ({
  viewer,
  page,
}) => {
  await viewer.press(/^Trap/);
  await viewer.compare("lazy-theta");
  await viewer.press("Go to the beginning");
  // A letter for each step's first line: start, look, repair, expand, open a neighbor.
  const letters: Partial<Record<number, string>> = { 0: "s", 3: "l", 4: "r", 6: "e", 9: "o" };
  const order = (await stepUntilLit(viewer, "continue")).map(([line]) => letters[line] ?? "?").join("");
  expect(order).toMatch(/^s[lreo]+r$/);
  expect(order).not.toMatch(/[lr]o|[^l]r/);

  const [, x, y] =
    /\((\d+), (\d+)\) did not hold.*stays in the open list/.exec(await viewer.narration.innerText()) ?? [];
  await viewer.hover([Number(x), Number(y)]);
  await expect(page.getByRole("tooltip")).toContainText(`(${x}, ${y}) open`);
});

test("the pseudocode has the weight, and lights the line that keeps a parent", async ({ viewer, page }) => {
  await viewer.type("Weight", 1.5);
  await expect(page.getByRole("region", { name: "Pseudocode" })).toContainText("f = g + 1.5·h");
  await viewer.press("Go to the beginning");
  expect((await stepUntilLit(viewer, "keep it if g(n) falls")).length).toBeLessThan(5);
});

test("going as near as possible ends on the line that returns a path", async ({ viewer }) => {
  await viewer.open({ drawing: "....#.\n....#.\n....#.\n....#.\n", nearest: true });
  await expect(viewer.narration).toContainText("partial path");
  await expect(litLines(viewer)).toHaveText("if s is the goal: return path");
});
