import { readFile } from "node:fs/promises";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { type Camera, View, WHOLE_MAP } from "../viewer/draw/camera";
import { decodeLink } from "../viewer/state/link";
import type { HexLayout } from "../library";
import { FLAT } from "../viewer/state/structure";
import type { Work } from "../viewer/state/work";
import { VIEWER_URL } from "./build";
import { linkOf, PLAIN } from "./links";

export { expect };

export type Place = [x: number, y: number, floor?: number];

/** The viewer as a user sees it. Places are in the map's plane, with the whole map in view. */
export class Viewer {
  readonly expansions: Locator;
  readonly length: Locator;
  readonly narration: Locator;
  readonly notice: Locator;
  readonly title: Locator;
  /** That of the map on show, which the page does not tell in words. */
  hex: HexLayout = "none";
  private opened = 0;

  constructor(readonly page: Page) {
    this.expansions = page.getByTestId("expansions");
    this.length = page.getByTestId("length");
    this.narration = page.getByTestId("narration");
    this.notice = page.getByRole("alert");
    this.title = page.getByTestId("map-title");
  }

  canvas(pane = 0): Locator {
    return this.page.getByRole("application").nth(pane);
  }

  field(label: string, pane = 0): Locator {
    return this.page.getByLabel(label, { exact: true }).nth(pane);
  }

  cellOf(end: "start" | "goal"): Locator {
    return this.page.getByTestId(`${end}-cell`);
  }

  /** The cells of one column of the comparison table, counted from Expansions. */
  column(index: number): Locator {
    return this.page.getByRole("table", { name: "Comparison" }).locator(`td:nth-of-type(${index + 1})`);
  }

  /** Waits for the frames that show whatever has been done so far. */
  async settle(): Promise<void> {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  }

  async press(button: string | RegExp): Promise<void> {
    await this.page.getByRole("button", { name: button, exact: true }).first().click();
    await this.settle();
  }

  async beImmediate(): Promise<void> {
    await this.field("Immediate").check();
    await this.settle();
  }

  async compare(...algorithms: string[]): Promise<void> {
    for (const [pane, algorithm] of algorithms.entries()) {
      if (pane >= (await this.page.getByRole("application").count())) await this.press("Compare");
      await this.field("Algorithm", pane).selectOption(algorithm);
    }
    await this.settle();
  }

  async chooseCorner(end: "Start" | "Goal", corner: string): Promise<void> {
    await this.page
      .getByRole("group", { name: `${end} corner` })
      .getByLabel(corner)
      .check();
  }

  async newMap(kind: string, width: number, height: number): Promise<void> {
    await this.field("Width").fill(String(width));
    await this.field("Height").fill(String(height));
    await this.field("Kind of map").selectOption(kind);
    await this.press("Create");
  }

  /** Drops files together, and waits for a message that names the first. */
  async dropAll(files: Record<string, string | Buffer>): Promise<void> {
    await this.canvas().evaluate(
      (canvas, entries) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of entries)
          dataTransfer.items.add(
            new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name),
          );
        canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      Object.entries(files).map(([name, contents]) => [name, Buffer.from(contents).toString("base64")]),
    );
    await expect(this.notice).toContainText(Object.keys(files)[0]);
  }

  drop(name: string, contents: string | Buffer): Promise<void> {
    return this.dropAll({ [name]: contents });
  }

  /** Opens a link to the plain scene with these changes. */
  async open(changes: object): Promise<void> {
    await this.page.evaluate(
      (hash) => (location.hash = hash),
      linkOf(JSON.stringify({ ...PLAIN, ...changes })),
    );
    await expect(this.title).toContainText(PLAIN.name);
    await this.settle();
  }

  /** Drops a world file, and shows each search at once. */
  async openWorld(world: { hex?: HexLayout } & Record<string, unknown>): Promise<void> {
    this.hex = world.hex ?? "none";
    await this.drop(
      `world-${++this.opened}.json`,
      JSON.stringify({ taut: 1, viewer: { immediate: true }, ...world }),
    );
    await expect(this.notice).toContainText("Opened");
    await this.settle();
  }

  async build(tool: string): Promise<void> {
    await this.field("What to build").selectOption({ label: tool });
    await this.settle();
  }

  /** The world file that Save map writes. */
  async saved(): Promise<Record<string, unknown>> {
    return JSON.parse((await this.download("Save map")).bytes.toString()) as Record<string, unknown>;
  }

  /** Types over a number, and leaves the focus in its box. */
  async typeOnly(label: string, value: number | string): Promise<void> {
    await this.field(label).click({ clickCount: 3, position: { x: 12, y: 12 } });
    await this.page.keyboard.type(String(value));
  }

  async type(label: string, value: number): Promise<void> {
    await this.typeOnly(label, value);
    await this.page.keyboard.press("Enter");
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.canvas().waitFor();
    await this.settle();
  }

  async showLesson(map: string): Promise<void> {
    await this.press(new RegExp(`^${map}`));
    await this.press("Show the difference");
  }

  async unfold(section: string): Promise<void> {
    await this.page.getByRole("heading", { name: section, exact: true }).click();
  }

  /** What a link to the page holds. */
  async linked(): Promise<Work> {
    await this.press("Copy link");
    await expect(this.notice).toContainText("It restores");
    return decodeLink(await this.page.evaluate(() => location.hash));
  }

  /** Opens a drawing whose rows are split by "/", and places the endpoints with right clicks. */
  async load(rows: string, start: Place, goal: Place): Promise<void> {
    await this.drop("drawing.txt", rows.replaceAll("/", "\n"));
    await this.clickCell(start, "right");
    await this.clickCell(goal, "right");
  }

  /** The page's pixel for each place. */
  async pixels(places: Place[], camera: Camera = WHOLE_MAP): Promise<{ x: number; y: number }[]> {
    const [width, height, floors = 1] = ((await this.title.locator("span").textContent()) ?? "")
      .split(" × ")
      .map(Number);
    const box = await this.canvas().boundingBox();
    if (!box) throw new Error("The map is not on the page.");
    const view = new View(
      { width, height, costs: new Float32Array(), structure: { ...FLAT, floors, hex: this.hex } },
      camera,
      box.width,
      box.height,
    );
    return places.map(([x, y, floor]) => ({ x: box.x + view.x(x, floor), y: box.y + view.y(y, floor) }));
  }

  clickCell([x, y, floor]: Place, button: "left" | "right" = "left"): Promise<void> {
    return this.click([x + 0.5, y + 0.5, floor], button);
  }

  async click(place: Place, button: "left" | "right" = "left"): Promise<void> {
    const [pixel] = await this.pixels([place]);
    await this.page.mouse.click(pixel.x, pixel.y, { button });
    await this.settle();
  }

  async hover(place: Place): Promise<void> {
    const [pixel] = await this.pixels([place]);
    await this.page.mouse.move(pixel.x, pixel.y);
  }

  async drag(...places: Place[]): Promise<void> {
    for (const [index, place] of places.entries()) {
      await this.hover(place);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  /** The colors, by name, in a square of the first pane's pixels around a place. */
  async colorsAt(place: Place, radius = 2): Promise<string[]> {
    const [pixel] = await this.pixels([place]);
    const bytes = await this.canvas().evaluate(
      (canvas: HTMLCanvasElement, { x, y, radius }) => {
        const { left, top } = canvas.getBoundingClientRect();
        const pen = canvas.getContext("2d");
        const { data = [] } =
          pen?.getImageData(x - left - radius, y - top - radius, 2 * radius + 1, 2 * radius + 1) ?? {};
        return [...new Set(new Uint32Array(Uint8Array.from(data).buffer))];
      },
      { ...pixel, radius },
    );
    return [...new Set(bytes.map((color) => nameOf(color & 255, (color >> 8) & 255, (color >> 16) & 255)))];
  }

  async download(button: string): Promise<{ name: string; path: string; bytes: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
  }

  /** The map as it saves, with its rows split by "/". */
  async drawing(): Promise<string> {
    const { floors } = JSON.parse((await this.download("Save map")).bytes.toString()) as {
      floors: [{ rows: string[] }];
    };
    return floors[0].rows.join("/");
  }
}

/** Names a color as a person would, with no knowledge of the style sheet. */
function nameOf(red: number, green: number, blue: number): string {
  if (red > 200 && green < 110 && blue < 110) return "red";
  if (red > 230 && green < 180 && Math.abs(green - blue) < 10) return "pink";
  if (green > 150 && red < 70 && blue < 140) return "green";
  if (blue > 200 && red < 80) return "blue";
  if (blue > 200 && red > green + 25) return "purple";
  if (red < 40 && green > 120 && blue > 160) return "cyan";
  if (red > 215 && green > 140 && blue < 40) return "orange";
  if (red > 200 && green > red - 40 && green > blue + 25 && blue > 110) return "beige";
  return red + green + blue < 250 ? "dark" : "other";
}

export const test = base.extend<{ viewer: Viewer }>({
  viewer: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      if (!/^(file|blob|data):/.test(request.url())) faults.push(`The page asked for ${request.url()}`);
    });
    await page.goto(VIEWER_URL);
    const viewer = new Viewer(page);
    await viewer.canvas().waitFor();
    await use(viewer);
    expect(faults).toEqual([]);
  },
});
