// A short pass in the two other engines, over what browsers do differently.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { View, WHOLE_MAP } from "../viewer/draw/camera";
import type { Driver } from "./browsers/driver";
import { startFirefox } from "./browsers/firefox";
import { startWebKit } from "./browsers/webkit";
import { VIEWER_URL } from "./build";
import { png } from "./images";
import { linkOf, PLAIN } from "./links";

type Place = [x: number, y: number];

const [LEFT, RIGHT] = [0, 2];
const KEYS = { backspace: "\uE003", control: "\uE009", end: "\uE010" };
const testId = (id: string) => `[data-testid=${id}]`;
const labeled = (label: string) => `[aria-label='${label}']`;

class Tab {
  constructor(readonly driver: Driver) {}

  run<Result, Value>(script: (value: Value) => Result, value?: Value): Promise<Awaited<Result>> {
    const parameters = { script: `return (${String(script)})(arguments[0])`, args: [value ?? null] };
    return this.driver.send("execute", parameters) as Promise<Awaited<Result>>;
  }

  text(selector: string): Promise<string> {
    return this.run((query: string) => document.querySelector(query)?.textContent ?? "", selector);
  }

  shows(selector: string, text: string): Promise<void> {
    return expect.poll(() => this.text(selector)).toContain(text);
  }

  box(selector: string): Promise<DOMRect> {
    return this.run(
      (query: string) => document.querySelector(query)?.getBoundingClientRect().toJSON() as DOMRect,
      selector,
    );
  }

  async pixelOf([x, y]: Place): Promise<{ x: number; y: number }> {
    const [width, height] = (await this.text(`${testId("map-title")} span`)).split(" × ").map(Number);
    const box = await this.box(".board canvas");
    const view = new View({ width, height, costs: new Float32Array() }, WHOLE_MAP, box.width, box.height);
    return { x: box.x + view.x(x), y: box.y + view.y(y) };
  }

  async mouse(button: number, from: { x: number; y: number }, to = from): Promise<void> {
    const move = ({ x, y }: typeof from) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
    const actions = [move(from), { type: "pointerDown", button }, move(to), { type: "pointerUp", button }];
    await this.driver.send("actions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  }

  async drag(button: number, from: Place, to = from): Promise<void> {
    await this.mouse(button, await this.pixelOf(from), await this.pixelOf(to));
  }

  /** With the right button or, where the driver cannot release that, with Control as on a Mac. */
  async rightClick(place: Place): Promise<void> {
    if (this.driver.releasesRightButton) return this.drag(RIGHT, place);
    const control = (type: string) =>
      this.driver.send("actions", {
        actions: [{ type: "key", id: "keys", actions: [{ type, value: KEYS.control }] }],
      });
    await control("keyDown");
    await this.drag(LEFT, place);
    await control("keyUp");
  }

  async click(selector: string): Promise<void> {
    const { x, y, width, height } = await this.box(selector);
    await this.mouse(LEFT, { x: x + width / 2, y: y + height / 2 });
  }

  async sendKeys(selector: string, text: string): Promise<void> {
    const element = (await this.driver.send("find", { using: "css selector", value: selector })) as object;
    await this.driver.send("sendKeys", { id: Object.values(element)[0], text });
  }

  async colorAt(place: Place): Promise<number[]> {
    return this.run(
      ({ x, y }: { x: number; y: number }) => {
        const canvas = document.querySelector<HTMLCanvasElement>(".board canvas");
        const { left = 0, top = 0 } = canvas?.getBoundingClientRect() ?? {};
        return [...(canvas?.getContext("2d")?.getImageData(x - left, y - top, 1, 1).data ?? [])].slice(0, 3);
      },
      await this.pixelOf(place),
    );
  }

  /** Presses a button, and takes the file that it hands to the browser. */
  async download(button: string): Promise<Buffer> {
    await this.run(() => {
      delete document.body.dataset.saved;
      HTMLAnchorElement.prototype.click = function () {
        void fetch(this.href).then(
          async (file) => (document.body.dataset.saved = new Uint8Array(await file.arrayBuffer()).join()),
        );
      };
    });
    await this.click(labeled(button));
    const saved = () => this.run(() => document.body.dataset.saved ?? "");
    await expect.poll(saved).not.toBe("");
    return Buffer.from((await saved()).split(",").map(Number));
  }
}

async function pass(tab: Tab): Promise<void> {
  const open = async (name: string, contents: string | Buffer) => {
    writeFileSync(test.info().outputPath(name), contents);
    await tab.sendKeys("input[type=file]", test.info().outputPath(name));
    await tab.shows("[role=alert]", `Opened ${name}`);
  };
  const goTo = async (url: string) => {
    await tab.driver.send("navigate", { url: "about:blank" });
    await tab.driver.send("navigate", { url });
  };
  await tab.driver.send("resize", { width: 1400, height: 960 });

  await test.step("a link opens, and is drawn", async () => {
    await goTo(VIEWER_URL + linkOf(JSON.stringify(PLAIN)));
    await tab.shows(testId("length"), "6.24");
    await expect.poll(() => tab.colorAt([1.5, 1.5])).toEqual([0x32, 0x3b, 0x4e]);
    await tab.shows(".comparison td:last-child", "s");
  });

  await test.step("right clicks set the endpoints", async () => {
    await tab.rightClick([0.5, 3.5]);
    await tab.rightClick([4.5, 3.5]);
    await tab.shows(testId("start-cell"), "(0, 3)");
    await tab.shows(testId("goal-cell"), "(4, 3)");
    await expect.poll(() => tab.colorAt([2, 3.5])).toEqual([0x0c, 0xaa, 0x56]);
  });

  await test.step("a typed cost is painted, and survives a reload and a link", async () => {
    await tab.click(labeled("Terrain"));
    await tab.shows(".tool-options", "Cost");
    await tab.sendKeys(labeled("Terrain cost"), `${KEYS.end}${KEYS.backspace}0.5`);
    await tab.drag(LEFT, [1.5, 3.5], [3.5, 3.5]);
    await tab.driver.send("refresh", {});
    await tab.shows(testId("narration"), "costs 2.50");
    await tab.click(labeled("Copy link"));
    await tab.shows("[role=alert]", "It restores");
    await goTo(await tab.run(() => location.href));
    await tab.shows(testId("narration"), "costs 2.50");
  });

  await test.step("files are saved and opened", async () => {
    expect((await tab.download("Save picture")).toString("ascii", 1, 4)).toBe("PNG");
    const world = await tab.download("Save map");
    await open(
      "stripes.png",
      png("gray", 8, (pixel) => (pixel % 19 === 3 ? 0 : 255)),
    );
    await expect.poll(() => tab.colorAt([3.5, 5.5])).toEqual([0x32, 0x3b, 0x4e]);
    await open("saved.json", world);
    await tab.shows(testId("narration"), "costs 2.50");
  });

  await test.step("a large map survives a reload", async () => {
    await open("large.txt", `${".#".repeat(150)}\n`.repeat(300));
    await tab.rightClick([150.5, 150.5]);
    const start = await tab.text(testId("start-cell"));
    await tab.driver.send("refresh", {});
    await tab.shows(testId("map-title"), "large.txt 300 × 300");
    await tab.shows(testId("start-cell"), start);
  });

  await test.step("the right button opens no menu over the map", async () => {
    await tab.run(() =>
      addEventListener("contextmenu", (event) => (document.title = `prevented: ${event.defaultPrevented}`)),
    );
    await tab.drag(RIGHT, [100.5, 100.5]);
    await tab.shows("title", "prevented: true");
  });
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKitGTK: startWebKit })) {
  test(`${name} handles right clicks, the canvas, files, links and reloads`, async () => {
    test.setTimeout(240_000);
    const folder = test.info().outputPath("home");
    mkdirSync(folder, { recursive: true });
    const driver = await start(folder);
    try {
      await pass(new Tab(driver));
    } finally {
      await driver.quit();
    }
  });
}
