import { expect, test } from "@playwright/test";
import { BLOCKED, Grid } from "../library";
import { Walker } from "../viewer/search/walker";
import { levelOf } from "../viewer/state/maps";
import { endPoint, NO_EXTRAS, type Scene } from "../viewer/state/scene";
import { gridOf } from "../viewer/state/structure";
import { startLibrary } from "./build";

const SIDE = 24;

const AGENTS: Partial<Scene>[] = [
  { moves: "4" },
  { moves: "8-cut" },
  { moves: "8-squeeze" },
  { smoothed: true },
  { radius: 0.5 },
  { radius: 0.8, smoothed: true },
  { size: 2, smoothed: true },
  { wallCost: 3 },
];

test.beforeAll(startLibrary);

test("an agent arrives, however often it has to replan between two cells", () => {
  for (let seed = 1; seed <= 5; seed++) {
    const grid = Grid.open(SIDE, SIDE);
    for (let wall = 0; wall < 12; wall++)
      grid.setCost(4 + ((wall * 7 * seed) % 17), 4 + ((wall * 5 + seed) % 15), BLOCKED);
    for (const agent of AGENTS) {
      const scene: Scene = {
        ...NO_EXTRAS,
        name: "",
        map: { width: SIDE, height: SIDE, costs: grid.costs() },
        start: { x: 1, y: 1, corner: "nw" },
        goal: { x: 22, y: 21, corner: "nw" },
        vertices: "centers",
        moves: "8",
        weight: 1,
        panes: [],
        ...agent,
      };
      const walker = new Walker(scene);
      for (let frame = 0; frame < 600 && !walker.hasArrived; frame++) {
        walker.update(scene, grid);
        walker.think();
        walker.walk(0.137);
      }
      expect
        .soft(walker.position, `${JSON.stringify(agent)} ${walker.plan?.status}`)
        .toEqual({ x: 22.5, y: 21.5 });
    }
  }
});

test("an agent arrives through links, over borders and on hexes, however often it has to replan", () => {
  for (const hex of ["none", "odd-r", "even-q"] as const) {
    for (const smoothed of [false, true]) {
      const built = Grid.open(12, 8, 2);
      built.setHex(hex);
      built.setWrap(smoothed ? "none" : "x");
      for (let y = 0; y < 6; y++)
        built.setSide({ x: 3, y }, hex === "even-q" ? "se" : "e", y % 2 ? "wall" : "in");
      built.addLink({ from: { x: 10, y: 1 }, to: { x: 2, y: 6, floor: 1 }, cost: 0 });
      const level = levelOf("", built, { start: { x: 1, y: 1 }, goal: { x: 9, y: 2, floor: 1 } });
      const scene: Scene = {
        ...NO_EXTRAS,
        ...level,
        mode: "walk",
        vertices: "centers",
        moves: "8",
        weight: 1,
        panes: [],
        smoothed,
      };
      const grid = gridOf(scene.map);
      const walker = new Walker(scene);
      for (let frame = 0; frame < 600 && !walker.hasArrived; frame++) {
        walker.update(scene, grid);
        walker.think();
        walker.walk(0.137);
      }
      expect
        .soft(walker.position, `${hex} ${smoothed} ${walker.plan?.status}`)
        .toEqual(endPoint(scene, "goal"));
    }
  }
});
