// The ready-made maps that have a structure, one for each kind.
import { type Cell, Grid, type Passage, type Path, type Compass } from "taut";
import { count, decimal, percentAbove } from "../format";
import islands from "../maps/islands.txt?raw";
import marsh from "../maps/marsh.txt?raw";
import tower from "../maps/tower.txt?raw";
import { levelOf, mapOf } from "./maps";
import { onFloor } from "./plane";
import type { Contender } from "./scene";
import type { Preset } from "./presets";

const cell = ([x, y, floor]: number[]): Cell => onFloor({ x, y }, floor);

/** Closes this side of a row of cells, or of a column if the side is east or west. Each run is `[x, y, length]`. */
function close(grid: Grid, side: Compass, passage: Passage, runs: number[][]): void {
  const isColumn = side === "e" || side === "w";
  for (const [x, y, length] of runs) {
    for (let step = 0; step < length; step++)
      grid.setSide(isColumn ? { x, y: y + step } : { x: x + step, y }, side, passage);
  }
}

function offices(): Grid {
  const grid = Grid.open(30, 20);
  // prettier-ignore
  close(grid, "e", "wall", [[7, 0, 7], [7, 11, 6], [7, 19, 1], [14, 0, 2], [14, 4, 13], [22, 0, 4], [22, 6, 1], [22, 11, 9]]);
  // prettier-ignore
  close(grid, "s", "wall", [[0, 6, 3], [5, 6, 5], [12, 6, 18], [0, 10, 12], [14, 10, 3], [19, 10, 6], [27, 10, 3]]);
  return grid;
}

function ledges(): Grid {
  const grid = Grid.open(30, 20);
  // prettier-ignore
  close(grid, "s", "out", [[0, 4, 8], [11, 4, 19], [0, 9, 22], [25, 9, 5], [0, 14, 3], [6, 14, 24]]);
  return grid;
}

function portals(): Grid {
  const grid = Grid.parse(islands);
  grid.addLink({ from: cell([2, 2]), to: cell([12, 17]), cost: 1 });
  grid.addLink({ from: cell([17, 12]), to: cell([23, 17]), cost: 1 });
  grid.addLink({ from: cell([7, 5]), to: cell([12, 2]), cost: 2, oneWay: true });
  grid.addLink({ from: cell([17, 6]), to: cell([22, 2]), cost: 1, enabled: false });
  return grid;
}

function floors(): Grid {
  // The drawing has the three floors one below the other.
  const { width, height, costs } = mapOf(Grid.parse(tower));
  const grid = Grid.open(width, height / 3, 3);
  grid.assign(costs);
  grid.addLink({ from: cell([9, 2, 0]), to: cell([1, 2, 1]), cost: 2 });
  grid.addLink({ from: cell([9, 2, 1]), to: cell([1, 2, 2]), cost: 2 });
  grid.addLink({ from: cell([9, 17, 0]), to: cell([1, 17, 1]), cost: 2 });
  return grid;
}

function hexes(): Grid {
  const grid = Grid.parse(marsh);
  grid.setHex("odd-r");
  return grid;
}

function world(
  name: string,
  grid: Grid,
  start: number[],
  goal: number[],
  algorithms: Contender["algorithm"][],
) {
  return {
    level: levelOf(name, grid, { start: cell(start), goal: cell(goal) }),
    panes: algorithms.map((algorithm) => ({ algorithm, heuristic: "auto" as const })),
    vertices: "centers" as const,
  };
}

const work = (dijkstra: Path, astar: Path) =>
  `A* needs ${count(astar.expansions)} expansions, and Dijkstra ${count(dijkstra.expansions)}.`;

export function readyWorlds(): Preset[] {
  return [
    {
      lesson: "Thin walls take no room",
      ...world("Offices", offices(), [2, 17], [27, 2], ["astar", "theta"]),
      explain: (astar, theta) =>
        "A thin wall closes one side of a cell, and both cells stay free. A diagonal step cannot pass its end, but a " +
        `straight line may touch it, so A*’s path is ${percentAbove(astar.length, theta.length)} longer than Theta*’s.`,
    },
    {
      lesson: "One way down, a long way up",
      ...world("Ledges", ledges(), [15, 17], [15, 2], ["dijkstra", "astar"]),
      explain: (_, astar) =>
        `A ledge can be crossed only with its arrows, so the way up is ${decimal(astar.length)} long, and the way down a ` +
        "straight line. Drag S to the top and G to the bottom to see.",
    },
    {
      lesson: "Links leap across the map",
      ...world("Portals", portals(), [3, 17], [27, 2], ["dijkstra", "astar"]),
      explain: (dijkstra, astar) =>
        `A link has a cost but no length, so A* must allow for it in its estimate. ${work(dijkstra, astar)} ` +
        "The gray link is switched off: with the Links tool, click one of its ends and switch it on.",
    },
    {
      lesson: "Three floors and their stairs",
      ...world("Tower", floors(), [1, 17, 0], [5, 8, 2], ["dijkstra", "astar"]),
      explain: (dijkstra, astar) =>
        `Floors are joined only by links. The nearest stairs lead to a dead end. ${work(dijkstra, astar)}`,
    },
    {
      lesson: "Six steps of one length",
      ...world("Hexes", hexes(), [1, 16], [23, 2], ["astar", "theta"]),
      explain: (astar, theta) =>
        "A hex has six neighbors, all equally far, so there are no diagonals. " +
        `Steps still zigzag: they cost ${decimal(astar.cost)}, against ${decimal(theta.cost)} at any angle.`,
    },
  ];
}
