import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { penOf } from "../draw/canvas";
import { shade } from "../draw/cells";
import { showWholeMap } from "../input/keyboard";
import { palette } from "../state/appearance";
import { MAP_KINDS } from "../state/catalog";
import { emptyMap, generatedLevel } from "../state/maps";
import { readyMadeMaps } from "../state/presets";
import { type CostMap, MAX_SIDE, NO_EXTRAS, type Scene } from "../state/scene";
import { chosenPane, edit, scene } from "../state/store";
import { NumberField, Section, Select } from "./controls";

/** Makes a change and brings it into view: on a phone, these controls are far below the map. */
function present(change: Partial<Scene>): void {
  edit(change);
  showWholeMap();
  scrollTo({ top: 0 });
}

function Thumbnail({ map }: { map: CostMap }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const colors = palette.value;
  useEffect(() => {
    const image = new ImageData(map.width, map.height);
    shade(image, map, { x0: 0, y0: 0, step: 1 }, colors);
    if (canvas.current) penOf(canvas.current).putImageData(image, 0, 0);
  }, [map, colors]);
  return <canvas ref={canvas} width={map.width} height={map.height} aria-hidden="true" />;
}

export function NewMap() {
  const [kind, setKind] = useState<keyof typeof MAP_KINDS>("drunkard");
  const [width, setWidth] = useState(96);
  const [height, setHeight] = useState(64);
  const seed = useRef(0);
  const create = (event: Event) => {
    event.preventDefault();
    present(generatedLevel(kind, width, height, ++seed.current));
  };
  return (
    <Section title="New map">
      <form class="new-map" onSubmit={create}>
        <NumberField label="Width" value={width} min={2} max={MAX_SIDE} onChange={setWidth} />
        <span aria-hidden="true">×</span>
        <NumberField label="Height" value={height} min={2} max={MAX_SIDE} onChange={setHeight} />
        <Select label="Kind of map" value={kind} choices={MAP_KINDS} onChange={setKind} />
        <button class="outlined">Create</button>
      </form>
    </Section>
  );
}

function reset(): void {
  const { width, height } = scene.value.map;
  edit({ name: MAP_KINDS.empty, map: emptyMap(width, height), avoid: [] });
}

export function MapSettings() {
  const name = useComputed(() => scene.value.name).value;
  const resetButton = (
    <button type="button" class="outlined small" title="Empty the map" onClick={reset}>
      Reset
    </button>
  );
  const current = readyMadeMaps().find(({ level }) => level.name === name);
  const showLesson = () => {
    if (!current) return;
    present({ ...NO_EXTRAS, panes: current.panes, moves: "8", weight: 1 });
    chosenPane.value = 0;
  };
  return (
    <Section title="Map" aside={resetButton}>
      <div class="presets">
        {readyMadeMaps().map(({ level, lesson }) => (
          <button
            key={level.name}
            type="button"
            aria-pressed={level.name === name}
            onClick={() => present(level)}
          >
            <Thumbnail map={level.map} />
            <b>{level.name}</b>
            <small>{lesson}</small>
          </button>
        ))}
      </div>
      <button type="button" class="outlined lesson" disabled={!current} onClick={showLesson}>
        Show the difference
      </button>
    </Section>
  );
}
