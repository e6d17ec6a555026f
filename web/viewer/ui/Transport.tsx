import { useComputed } from "@preact/signals";
import { count } from "../format";
import {
  beatsPerSecond,
  endTime,
  focusedRun,
  goTo,
  immediate,
  playing,
  speed,
  step,
  time,
  togglePlaying,
} from "../search/player";
import { lengthText } from "./Comparison";
import { Button } from "./controls";

function PlayButton() {
  const isOver = useComputed(() => time.value >= endTime.value).value;
  const resume = isOver
    ? ({ label: "Replay", icon: "replay" } as const)
    : ({ label: "Play", icon: "play" } as const);
  const look = playing.value ? ({ label: "Pause", icon: "pause" } as const) : resume;
  return <Button {...look} class="primary" onClick={togglePlaying} />;
}

function Timeline() {
  const end = endTime.value;
  const now = Math.min(time.value, end);
  return (
    <input
      class="timeline"
      type="range"
      aria-label="Timeline"
      max={end}
      value={Math.round(now)}
      style={{ "--filled": `${(100 * now) / Math.max(1, end)}%` }}
      onInput={({ currentTarget: { valueAsNumber } }) =>
        goTo(valueAsNumber >= end ? Infinity : valueAsNumber)
      }
    />
  );
}

function Pace() {
  const rate = `${count(Number(beatsPerSecond.value.toPrecision(2)))} expansions a second`;
  return (
    <div class="pace">
      <label title={rate}>
        Speed
        <input
          type="range"
          aria-valuetext={rate}
          value={speed.value}
          style={{ "--filled": `${speed.value}%` }}
          onInput={({ currentTarget }) => (speed.value = currentTarget.valueAsNumber)}
        />
      </label>
      <label>
        <input
          type="checkbox"
          checked={immediate.value}
          onChange={({ currentTarget }) => (immediate.value = currentTarget.checked)}
        />
        Immediate
      </label>
    </div>
  );
}

function Totals() {
  const run = focusedRun();
  return (
    <dl class="totals">
      <div>
        <dt>Expansions</dt>
        <dd data-testid="expansions">{count(run?.expansions ?? 0)}</dd>
      </div>
      <div>
        <dt>Path length</dt>
        <dd data-testid="length">{lengthText(run?.result)}</dd>
      </div>
    </dl>
  );
}

export function Transport() {
  return (
    <footer>
      <div class="buttons">
        <Button label="Go to the beginning" icon="first" class="roomy" onClick={() => goTo(0)} />
        <Button label="Step back" icon="back" onClick={() => step(-1)} />
        <PlayButton />
        <Button label="Step forward" icon="forward" onClick={() => step(1)} />
        <Button label="Go to the end" icon="last" class="roomy" onClick={() => goTo(Infinity)} />
      </div>
      <Timeline />
      <Pace />
      <Totals />
    </footer>
  );
}
