// Keeps the work across a reload. A page that is closing can write only to sessionStorage, which is small, so that
// gets the settings and a patch. A map that needs a long patch goes to IndexedDB beforehand, as the patch's base.
import { unzlibSync, zlibSync } from "fflate";
import { createStore, delMany, get, keys, set } from "idb-keyval";
import * as z from "zod/mini";
import { fromBase64, toBase64Url } from "../base64";
import { commitTyping } from "../input/typing";
import { currentWork, onWorkChange } from "./current";
import { headerOf, layersHeader, layersOf, lengthOf, mapFromLayers } from "./layers";
import { reportFailure } from "./notice";
import { applyPatch, patchOf } from "./patch";
import { identityOf } from "./strokes";
import { joinWork, splitWork, type Work } from "./work";

const QUIET_MILLISECONDS = 400;
/** A run takes 16 characters, and sessionStorage holds at least 2.5 million. */
const RUNS = { usual: 20_000, most: 150_000 };
/** Nothing tells when a tab has closed for good, so the oldest bases make way. */
const MOST_BASES = 12;

const JOURNAL_KEY = `taut.work:${location.pathname}`;
const journalSchema = z.extend(layersHeader, {
  address: z.string(),
  settings: z.looseObject({}),
  baseKey: z.optional(z.number()),
  /** The whole map, compressed, in place of a base that is not stored yet. */
  packed: z.optional(z.string()),
  patch: z.string(),
});

interface Base {
  /** Rises with the time of storing. */
  key: number;
  layers: Float32Array;
  /** A duplicated tab may rely on a base from before the reload, so only this page's own are replaced. */
  isOwn: boolean;
  isStored: boolean;
}

let base: Base | undefined;
let database: ReturnType<typeof createStore> | undefined;
const bases = () => (database ??= createStore("taut", "bases"));

function usableBase(): Base | undefined {
  return base?.layers.length === lengthOf(headerOf(currentWork.value.scene.map)) ? base : undefined;
}

async function storeBase(layers: Float32Array): Promise<void> {
  const replaced = base?.isOwn ? [base.key] : [];
  const next: Base = { key: Date.now() + Math.random(), layers, isOwn: true, isStored: false };
  base = next;
  try {
    await set(next.key, layers, bases());
    next.isStored = true;
    writeJournal();
    await delMany([...replaced, ...(await keys(bases())).slice(0, -MOST_BASES)], bases());
  } catch {
    if (base === next && !next.isStored) base = undefined;
  }
}

/** Says whether a reload would now bring everything back. */
function writeJournal(): boolean {
  const { map, settings } = splitWork(currentWork.value);
  const layers = layersOf(map);
  const write = (against: Base | undefined, mostRuns = RUNS.most, packed?: string) => {
    const patch = patchOf(layers, packed === undefined ? against?.layers : layers, mostRuns);
    if (!patch) return false;
    const journal: z.infer<typeof journalSchema> = {
      address: location.href,
      settings,
      ...headerOf(map),
      baseKey: against?.key,
      packed,
      patch: toBase64Url(new Uint8Array(patch.buffer)),
    };
    sessionStorage.setItem(JOURNAL_KEY, JSON.stringify(journal));
    return true;
  };
  try {
    const usable = usableBase();
    if (write(undefined, RUNS.usual) || (usable?.isStored && write(usable)) || write(undefined)) return true;
    // If the packed map does not fit either, a base that is still on its way will most likely arrive.
    if (usable) write(usable);
    const bytes = new Uint8Array(layers.slice().buffer);
    return write(undefined, RUNS.most, toBase64Url(zlibSync(bytes, { level: 1 })));
  } catch {
    // The browser allows no storage, or it is full.
  }
  return false;
}

function prepareForReload(): void {
  const layers = layersOf(currentWork.value.scene.map);
  const isShort = (against?: Base) => patchOf(layers, against?.layers, RUNS.usual) !== undefined;
  if (!isShort() && !isShort(usableBase())) void storeBase(layers);
}

/** Other tabs may have pushed this one's base out while it was hidden. */
async function renewBase(): Promise<void> {
  const usable = usableBase();
  if (usable?.isStored && !(await keys(bases())).includes(usable.key)) await storeBase(usable.layers);
}

function readJournal(): string | null {
  try {
    return sessionStorage.getItem(JOURNAL_KEY);
  } catch {
    return null;
  }
}

async function workIn(text: string): Promise<Work | undefined> {
  const { address, settings, baseKey, packed, patch, ...header } = journalSchema.parse(JSON.parse(text));
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (navigation.type === "navigate" && address !== location.href) {
    sessionStorage.removeItem(JOURNAL_KEY);
    return undefined;
  }
  const layers = new Float32Array(lengthOf(header)).fill(1);
  if (baseKey !== undefined) {
    const stored = await get<Float32Array>(baseKey, bases());
    if (!stored) throw new Error("the browser has not kept its map.");
    base = { key: baseKey, layers: stored, isOwn: false, isStored: true };
    layers.set(stored);
  }
  if (packed !== undefined) layers.set(new Float32Array(unzlibSync(fromBase64(packed)).buffer));
  applyPatch(layers, new Float32Array(fromBase64(patch).buffer));
  return joinWork(mapFromLayers(header, layers), settings);
}

/** The work that this tab held, if the page has been loaded again rather than opened through another link. */
export async function workBeforeReload(): Promise<Work | undefined> {
  const text = readJournal();
  if (text === null) return undefined;
  return reportFailure("The work from before the reload cannot be restored", () => workIn(text));
}

/** From the first change on, keeps the work, and has the browser ask before leaving if it cannot. */
export function keepWork(): void {
  let keptMap: symbol | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  onWorkChange(({ scene: { map } }) => {
    clearTimeout(timer);
    if (identityOf(map) === keptMap) timer = setTimeout(prepareForReload, QUIET_MILLISECONDS);
    else prepareForReload();
    keptMap = identityOf(map);
  });
  const keep = () => keptMap === undefined || writeJournal();
  addEventListener("beforeunload", (event) => {
    commitTyping();
    if (!keep()) event.preventDefault();
  });
  // Phones send no beforeunload, and may discard a hidden page without any event.
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) keep();
    else void renewBase();
  });
}
