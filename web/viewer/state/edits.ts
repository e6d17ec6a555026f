import { BLOCKED, type Cell } from "taut";
import { type Contender, contains, type CostMap, type End, MAX_PANES, type Scene } from "./scene";
import { chosenPane, edit, scene } from "./store";

/** Gives a cell its new cost, from its old one. */
export type Brush = (cost: number) => number;

/** A stroke that begins on a wall erases walls and leaves costs alone. Any other stroke builds walls. */
export function brushAt(map: CostMap, cell: Cell): Brush {
  const erases = contains(map, cell) && map.costs[cell.y * map.width + cell.x] === BLOCKED;
  return erases ? (cost) => (cost === BLOCKED ? 1 : cost) : () => BLOCKED;
}

/** The change that painting makes, if it makes any. */
export function painted(cells: Cell[], brush: Brush): Partial<Scene> | undefined {
  const { map } = scene.value;
  const changed = cells
    .filter((cell) => contains(map, cell))
    .map(({ x, y }) => y * map.width + x)
    .filter((index) => brush(map.costs[index]) !== map.costs[index]);
  if (changed.length === 0) return undefined;
  const costs = map.costs.slice();
  for (const index of changed) costs[index] = brush(map.costs[index]);
  return { map: { ...map, costs } };
}

/** The change that puts an endpoint in this cell, if it makes any. */
export function moved(end: End, cell: Cell): Partial<Scene> | undefined {
  const { map, [end]: old } = scene.value;
  if (!contains(map, cell) || (old.x === cell.x && old.y === cell.y)) return undefined;
  return { [end]: { ...old, ...cell } };
}

export function toggleCell(cell: Cell): void {
  const change = painted([cell], brushAt(scene.value.map, cell));
  if (change) edit(change);
}

export function placeEnd(end: End, cell: Cell): void {
  const change = moved(end, cell);
  if (change) edit(change);
}

const RIVALS: Contender["algorithm"][] = ["theta", "astar", "astar-ps", "lazy-theta"];

export function addPane(): void {
  const { panes } = scene.value;
  const algorithm = RIVALS.find((rival) => panes.every((pane) => pane.algorithm !== rival));
  if (algorithm && panes.length < MAX_PANES) edit({ panes: [...panes, { algorithm, heuristic: "auto" }] });
}

export function removePane(index: number): void {
  edit({ panes: scene.value.panes.filter((_, other) => other !== index) });
}

export function changePane(index: number, change: Partial<Contender>): void {
  edit({ panes: scene.value.panes.map((pane, other) => (other === index ? { ...pane, ...change } : pane)) });
  chosenPane.value = index;
}
