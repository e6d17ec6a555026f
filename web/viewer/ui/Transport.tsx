import { useComputed } from "@preact/signals";
import { count, decimal } from "../format";
import { crowd, crowdPlaying, restartCrowd, ticksPerSecond, toggleCrowd } from "../search/crowd";
import { drive, driving, lengthsPerSecond, restartDrive, toggleDriving } from "../search/drive";
import { flood } from "../search/field";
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
import { cellsPerSecond, restartWalk, toggleWalking, walk, walking } from "../search/walk";
import { mode } from "../state/store";
import { lengthText } from "./Comparison";
import { Button, Check } from "./controls";

function PlayButton({
  isPlaying,
  isOver,
  onClick,
}: {
  isPlaying: boolean;
  isOver: boolean;
  onClick: () => void;
}) {
  const resume = isOver
    ? ({ label: "Replay", icon: "replay" } as const)
    : ({ label: "Play", icon: "play" } as const);
  const look = isPlaying ? ({ label: "Pause", icon: "pause" } as const) : resume;
  return <Button {...look} class="primary" onClick={onClick} />;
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

function Speed({ perSecond, unit }: { perSecond: number; unit: string }) {
  const rate = `${count(Number(perSecond.toPrecision(2)))} ${unit} a second`;
  return (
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
  );
}

export function Immediate() {
  return (
    <Check label="Immediate" checked={immediate.value} onChange={(checked) => (immediate.value = checked)} />
  );
}

function Totals({ work, length }: Record<"work" | "length", [title: string, value: string]>) {
  return (
    <dl class="totals">
      <div>
        <dt>{work[0]}</dt>
        <dd data-testid="expansions">{work[1]}</dd>
      </div>
      <div>
        <dt>{length[0]}</dt>
        <dd data-testid="length">{length[1]}</dd>
      </div>
    </dl>
  );
}

function SearchTotals() {
  const run = focusedRun();
  return (
    <Totals
      work={["Expansions", count(run?.expansions ?? 0)]}
      length={["Path length", lengthText(run?.result)]}
    />
  );
}

function SearchTransport() {
  const isOver = useComputed(() => time.value >= endTime.value).value;
  return (
    <footer>
      <div class="buttons">
        <Button label="Go to the beginning" icon="first" class="roomy" onClick={() => goTo(0)} />
        <Button label="Step back" icon="back" onClick={() => step(-1)} />
        <PlayButton isPlaying={playing.value} isOver={isOver} onClick={togglePlaying} />
        <Button label="Step forward" icon="forward" onClick={() => step(1)} />
        <Button label="Go to the end" icon="last" class="roomy" onClick={() => goTo(Infinity)} />
      </div>
      <Timeline />
      <div class="pace">
        <Speed perSecond={beatsPerSecond.value} unit="expansions" />
        <Immediate />
      </div>
      <SearchTotals />
    </footer>
  );
}

function FieldTransport() {
  const now = flood.value;
  return (
    <footer class="simple">
      <Totals
        work={["Cells reached", count(now?.reached ?? 0)]}
        length={["Path length", lengthText(now?.path)]}
      />
    </footer>
  );
}

function VehicleTransport() {
  const { isOver = false, expansions = 0, path } = drive.value?.driver ?? {};
  return (
    <footer class="simple">
      <div class="buttons">
        <Button label="Go to the beginning" icon="first" onClick={restartDrive} />
        <PlayButton isPlaying={driving.value && !isOver} isOver={isOver} onClick={toggleDriving} />
      </div>
      <div class="pace">
        <Speed perSecond={lengthsPerSecond.value} unit="body lengths" />
      </div>
      <Totals work={["Expansions", count(expansions)]} length={["Path length", lengthText(path)]} />
    </footer>
  );
}

function WalkTransport() {
  const { hasArrived = false, efforts = [], walked = 0 } = walk.value?.walker ?? {};
  return (
    <footer class="simple">
      <div class="buttons">
        <Button label="Go to the beginning" icon="first" onClick={restartWalk} />
        <PlayButton isPlaying={walking.value && !hasArrived} isOver={hasArrived} onClick={toggleWalking} />
      </div>
      <div class="pace">
        <Speed perSecond={cellsPerSecond.value} unit="cells" />
      </div>
      <Totals
        work={["Repairs", count(efforts.filter(({ cause }) => cause === "edit").length)]}
        length={["Walked", decimal(walked)]}
      />
    </footer>
  );
}

function CrowdTransport() {
  const groups = crowd.value?.groups;
  return (
    <footer class="simple">
      <div class="buttons">
        <Button label="Go to the beginning" icon="first" onClick={restartCrowd} />
        <PlayButton isPlaying={crowdPlaying.value} isOver={false} onClick={toggleCrowd} />
      </div>
      <div class="pace">
        <Speed perSecond={ticksPerSecond.value} unit="ticks" />
      </div>
      <Totals
        work={["Under way", count(groups?.underWay ?? 0)]}
        length={["Arrived", count(groups?.count("arrived") ?? 0)]}
      />
    </footer>
  );
}

const TRANSPORTS = {
  search: SearchTransport,
  field: FieldTransport,
  walk: WalkTransport,
  crowd: CrowdTransport,
  vehicle: VehicleTransport,
};

export function Transport() {
  const Chosen = TRANSPORTS[mode.value];
  return <Chosen />;
}
