import { useComputed } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { penOf } from "../draw/canvas";
import { shade } from "../draw/cells";
import { palette } from "../state/appearance";
import { MAP_KINDS } from "../state/catalog";
import { emptyMap, generatedLevel } from "../state/maps";
import { readyMadeMaps } from "../state/presets";
import { type CostMap, MAX_SIDE } from "../state/scene";
import { chosenPane, edit, scene } from "../state/store";
import { showWholeMap } from "../input/keyboard";
import { NumberField, Section, Select } from "./controls";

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

function NewMap() {
  const [kind, setKind] = useState<keyof typeof MAP_KINDS>("drunkard");
  const [width, setWidth] = useState(96);
  const [height, setHeight] = useState(64);
  const seed = useRef(0);
  const create = (event: Event) => {
    event.preventDefault();
    edit(generatedLevel(kind, width, height, ++seed.current));
    showWholeMap();
  };
  return (
    <form class="new-map" onSubmit={create}>
      <NumberField label="Width" value={width} min={2} max={MAX_SIDE} onChange={setWidth} />
      <span aria-hidden="true">×</span>
      <NumberField label="Height" value={height} min={2} max={MAX_SIDE} onChange={setHeight} />
      <Select label="Kind of map" value={kind} choices={MAP_KINDS} onChange={setKind} />
      <button class="outlined">New map</button>
    </form>
  );
}

function reset(): void {
  const { width, height } = scene.value.map;
  edit({ name: MAP_KINDS.empty, map: emptyMap(width, height) });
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
    edit({ panes: current.panes, moves: "8", weight: 1 });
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
            onClick={() => {
              edit(level);
              showWholeMap();
            }}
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
      <NewMap />
    </Section>
  );
}
