// Editing the map's links: stairs, lifts and teleporters.
import { computed, signal } from "@preact/signals";
import type { Cell, Link } from "taut";
import { contains, isSamePoint } from "./plane";
import { edit, mapIdentity, scene } from "./store";
import { restructured } from "./strokes";
import { type Structure, structureOf } from "./structure";
import { tool } from "./view";

/** The first end of a link that waits for its second. */
export const linkStart = signal<Cell | undefined>();

const links = computed(() => structureOf(scene.value.map).links);
const chosen = signal<{ number: number; link: Link } | undefined>();

/** The place of the chosen link among the links, or -1. An undo may have changed it, or put another there. */
export const chosenNumber = computed(() => {
  if (!chosen.value) return -1;
  const { number, link } = chosen.value;
  const now = links.value.at(number);
  return now && isSamePoint(now.from, link.from) && isSamePoint(now.to, link.to) ? number : -1;
});

export const chosenLink = computed(() =>
  chosenNumber.value < 0 ? undefined : links.value[chosenNumber.value],
);

export function dropChoice(): void {
  linkStart.value = chosen.value = undefined;
}

function choose(number: number): void {
  linkStart.value = undefined;
  chosen.value = { number, link: links.value[number] };
}

function setLinks(changed: Structure["links"]): void {
  edit({ map: restructured(scene.value.map, { links: changed }) });
}

/** Makes a link from `linkStart`, unless this cell is the same one or off the map. */
export function endLinkAt(to: Cell): void {
  const from = linkStart.value;
  linkStart.value = undefined;
  if (!from || isSamePoint(from, to) || !contains(scene.value.map, to)) return;
  setLinks([...links.value, { from, to, cost: 1, oneWay: false, enabled: true }]);
  choose(links.value.length - 1);
}

export function startLinkAt(cell: Cell): void {
  dropChoice();
  if (contains(scene.value.map, cell)) linkStart.value = cell;
}

/** Ends a link that is begun, or else chooses the next link that ends here, or else begins one. */
export function pickLinkCell(cell: Cell): void {
  const here = [...links.value.keys()].filter((number) =>
    [links.value[number].from, links.value[number].to].some((end) => isSamePoint(end, cell)),
  );
  if (linkStart.value) endLinkAt(cell);
  else if (here.length > 0) choose(here[(here.indexOf(chosenNumber.value) + 1) % here.length]);
  else startLinkAt(cell);
}

export function changeLink(change: Partial<Pick<Link, "cost" | "oneWay" | "enabled">>): void {
  if (chosenLink.value) setLinks(links.value.with(chosenNumber.value, { ...chosenLink.value, ...change }));
}

export function removeLink(): void {
  if (chosenLink.value) setLinks(links.value.toSpliced(chosenNumber.value, 1));
}

mapIdentity.subscribe(dropChoice);
tool.subscribe(dropChoice);
