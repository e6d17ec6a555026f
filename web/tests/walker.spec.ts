import { expect, test } from "@playwright/test";
import { BLOCKED, Grid } from "../library";
import { Walker } from "../viewer/search/walker";
import { NO_EXTRAS, type Scene } from "../viewer/state/scene";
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
