// For package.spec.ts: prints the answer to each of many queries, with the entry that its argument names.

/* global console, process */
const { at, cells, Field, Grid, init, isClear, Planner, Replanner, smooth } = await import(process.argv[2]);
await init();

const SEARCHES = [
  ...["4", "8", "8-cut", "any"].map((moves) => ({ moves })),
  ...["dijkstra", "astar", "jps", "astar-ps", "theta", "lazy-theta", "exact"].map((algorithm) => ({
    algorithm,
  })),
  { algorithm: "astar", textbook: true },
  { algorithm: "astar", vertices: "corners", weight: 1.5 },
];
const AGENTS = [{}, { radius: 0.7 }, { size: 2 }, { wallCost: 2 }, { avoid: [{ x: 20, y: 20 }] }];

/** These watch the search's events, which the two entries get from different storage. */
const BUDGETS = [{}, { nearest: true, maxExpansions: 5 }, { nearest: true, maxExpansions: 40 }];

const PAINTS = {
  none: () => 1,
  little: (cell) => (cell % 997 === 0 ? 1.5 : 1),
  much: (cell) => 1 + (((cell >> 2) * 7 + (cell >> 8)) % 5) / 2,
};

const print = (...parts) =>
  console.log(JSON.stringify(parts, (_, value) => (ArrayBuffer.isView(value) ? [...value] : value)));

for (const kind of ["drunkard", "rooms", "random"]) {
  for (const [paint, costOf] of Object.entries(PAINTS)) {
    const { grid } = Grid.generate(kind, 80, 64, 5);
    grid.assign(grid.costs().map((cost, cell) => cost * costOf(cell)));
    const planner = new Planner(grid);
    const trips = grid.randomTrips(SEARCHES.length * AGENTS.length);
    for (const agent of AGENTS) {
      for (const search of SEARCHES) {
        const { start, goal } = trips.pop();
        const nearby = at(start.x + 5.2, start.y - 3.6);
        for (const options of BUDGETS.map((budget) => ({ ...search, ...agent, ...budget, snap: true }))) {
          for (const end of [{ ...goal, within: start.x % 2 }, nearby])
            print(kind, paint, options, planner.find(start, end, options));
        }
      }
      const [{ start, goal }] = grid.randomTrips(1);
      const replanner = new Replanner(grid, goal, agent);
      const path = replanner.find(start);
      const field = new Field(grid, goal, { ...agent, flow: "outward" });
      grid.setBlocked(40, 30 + (agent.size ?? 0));
      print(
        path,
        replanner.find(start),
        field.path(start),
        smooth(grid, path, agent),
        isClear(grid, path, agent),
        cells(grid, path, agent),
      );
    }
  }
}
