import { type Contender, MAX_PANES } from "./scene";
import { choosePane, edit, focusedPane, scene } from "./store";

const RIVALS: Contender["algorithm"][] = ["theta", "astar", "astar-ps", "lazy-theta"];

export function addPane(): void {
  const { panes } = scene.value;
  const algorithm = RIVALS.find((rival) => panes.every((pane) => pane.algorithm !== rival));
  if (algorithm && panes.length < MAX_PANES) edit({ panes: [...panes, { algorithm, heuristic: "auto" }] });
}

export function removePane(index: number): void {
  choosePane(focusedPane.value);
  edit({ panes: scene.value.panes.filter((_, other) => other !== index) });
}

export function changePane(index: number, change: Partial<Contender>): void {
  edit({ panes: scene.value.panes.map((pane, other) => (other === index ? { ...pane, ...change } : pane)) });
  choosePane(index);
}
