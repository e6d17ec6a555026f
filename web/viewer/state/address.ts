import { currentWork, onWorkChange, showWork } from "./current";
import { decodeLink, encodeLink } from "./link";
import { attempt, tell } from "./notice";
import type { Scene } from "./scene";
import { edit } from "./store";

/** Chromium refuses a longer address. */
const MAX_LINK_LENGTH = 2 * 1024 * 1024;
const MAX_CELLS_KEPT_IN_ADDRESS = 256 * 256;
const QUIET_MILLISECONDS = 400;

function addressWith(hash: string): string {
  return location.href.split("#")[0] + hash;
}

export async function openAddress(apply: (change: Scene) => void): Promise<void> {
  if (location.hash === "") return;
  await attempt("This link cannot be opened", async () => showWork(await decodeLink(location.hash), apply));
}

export function copyLink(): Promise<void> {
  return attempt("The link cannot be made", async () => {
    const link = addressWith(await encodeLink(currentWork.value));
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

/** Opens links that are pasted into the address bar, and keeps it a link to the work while the map is small. */
export function followAddress(): void {
  addEventListener("hashchange", () => void openAddress(edit));
  let timer: ReturnType<typeof setTimeout> | undefined;
  onWorkChange((work) => {
    clearTimeout(timer);
    const record = async () => {
      const hash = await encodeLink(work);
      if (work === currentWork.value) history.replaceState(null, "", addressWith(hash));
    };
    if (work.scene.map.costs.length <= MAX_CELLS_KEPT_IN_ADDRESS)
      timer = setTimeout(() => void record(), QUIET_MILLISECONDS);
    else if (location.hash !== "") history.replaceState(null, "", addressWith(""));
  });
}
