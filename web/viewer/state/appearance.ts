import { computed, effect, signal, type Signal } from "@preact/signals";
import { type Palette, readPalette } from "../draw/palette";

/** A choice that outlives the page, where the browser allows storage. */
function remembered(key: string): Signal<boolean | undefined> {
  const choice = signal<boolean | undefined>();
  try {
    const stored = localStorage.getItem(key);
    if (stored !== null) choice.value = stored === "true";
    effect(() => {
      if (choice.value !== undefined) localStorage.setItem(key, String(choice.value));
    });
  } catch {
    // The choice then lasts as long as the page.
  }
  return choice;
}

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const systemIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", () => (systemIsDark.value = darkQuery.matches));

export const chosenDark = remembered("taut.dark");
export const isDark = computed(() => chosenDark.value ?? systemIsDark.value);
export const colorBlind = remembered("taut.colorBlind");

/** The style sheet owns the colors; this is the copy that the canvases use. */
export const palette = signal<Palette>(readPalette());

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = isDark.value ? "dark" : "light";
  dataset.palette = colorBlind.value ? "color-blind" : "classic";
  palette.value = readPalette();
});
