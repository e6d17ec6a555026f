import { batch, effect } from "@preact/signals";
import { immediate, speed } from "../search/player";
import { decodeLink, encodeLink, type Linked } from "./link";
import { attempt, tell } from "./notice";
import type { Scene } from "./scene";
import { edit, scene } from "./store";

/** Chromium refuses a longer address. */
const MAX_LINK_LENGTH = 2 * 1024 * 1024;
const MAX_CELLS_KEPT_IN_ADDRESS = 256 * 256;
const QUIET_MILLISECONDS = 400;

function current(): Linked {
  return { scene: scene.value, speed: speed.value, immediate: immediate.value };
}

function addressWith(hash: string): string {
  return location.href.split("#")[0] + hash;
}

export async function openAddress(apply: (change: Scene) => void): Promise<void> {
  if (location.hash === "") return;
  await attempt("This link cannot be opened", async () => {
    const linked = await decodeLink(location.hash);
    batch(() => {
      apply(linked.scene);
      speed.value = linked.speed;
      immediate.value = linked.immediate;
    });
  });
}

export function copyLink(): Promise<void> {
  return attempt("The link cannot be made", async () => {
    const link = addressWith(await encodeLink(current()));
    if (link.length > MAX_LINK_LENGTH)
      throw new RangeError("this map is too large for one. Save the map instead.");
    history.replaceState(null, "", link);
    try {
      await navigator.clipboard.writeText(link);
      tell("Link copied. It restores this map and these settings.");
    } catch {
      tell("The link is in the address bar. It restores this map and these settings.");
    }
  });
}

/** Opens links that are pasted into the address bar, and keeps it current so that a reload loses nothing. */
export function followAddress(): void {
  addEventListener("hashchange", () => void openAddress(edit));
  let isFirst = true;
  effect(() => {
    const linked = current();
    if (isFirst) {
      isFirst = false;
      return undefined;
    }
    if (linked.scene.map.costs.length > MAX_CELLS_KEPT_IN_ADDRESS) {
      if (location.hash !== "") history.replaceState(null, "", addressWith(""));
      return undefined;
    }
    const record = async () => history.replaceState(null, "", addressWith(await encodeLink(linked)));
    const timer = setTimeout(() => void record(), QUIET_MILLISECONDS);
    return () => clearTimeout(timer);
  });
}
