import { useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { count, decimal, pointName } from "../format";
import { crowd, crowdPlaying, describeCrowd } from "../search/crowd";
import { detourOf } from "../search/detour";
import { describeDrive, drive } from "../search/drive";
import { describeFlood, flood } from "../search/field";
import { findings } from "../search/findings";
import { narrate, phaseOf } from "../search/narration";
import { focusedRun, playing, runs } from "../search/player";
import { pseudocodeOf } from "../search/pseudocode";
import type { Run } from "../search/run";
import { describeWalk, walk } from "../search/walk";
import { ALGORITHMS, CROWD, FIELD, VEHICLE, WALK } from "../state/catalog";
import { lessonIn } from "../state/presets";
import { focusedPane, mode, scene } from "../state/store";
import { Section } from "./controls";

const OPEN_LIST_ROWS = 7;

/** Short enough for three to fit in a row. */
const score = (value: number) => (value < 1000 ? decimal(value) : value.toFixed(value < 10000 ? 1 : 0));

function Pseudocode({ run }: { run: Run }) {
  const phase = phaseOf(run);
  return (
    <Section title="Pseudocode">
      <ol class="pseudocode">
        {pseudocodeOf(run.scene, run.contender).map(([text, ...phases], line) => (
          <li key={line} aria-current={phase && phases.includes(phase) ? "step" : undefined}>
            {text}
          </li>
        ))}
      </ol>
    </Section>
  );
}

function OpenList({ run }: { run: Run }) {
  const { size, top } = run.playback.openList(OPEN_LIST_ROWS);
  return (
    <Section title="Open list" aside={<span>{size === 1 ? "1 vertex" : `${count(size)} vertices`}</span>}>
      <table class="open-list">
        <thead>
          <tr>
            {["Vertex", "g", "h", "f"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {top.map(({ g, h, f, ...vertex }, rank) => (
            <tr key={rank}>
              <th scope="row">{pointName(run.scene.map, vertex)}</th>
              <td>{score(g)}</td>
              <td>{score(h)}</td>
              <td>{score(f)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Section>
  );
}

interface StoryProps {
  title: string;
  summary: string;
  narration: string;
  /** Whether the narration changes too often to be read aloud. */
  isChanging?: boolean;
  children?: ComponentChildren;
}

function Story(props: StoryProps) {
  return (
    <section>
      <h2 class="algorithm">{props.title}</h2>
      <p class="summary">{props.summary}</p>
      <p class="narration" data-testid="narration" aria-live={props.isChanging ? "off" : "polite"}>
        {props.narration}
      </p>
      {props.children}
    </section>
  );
}

function SearchStory() {
  const run = focusedRun();
  if (!run) return null;
  const detour = detourOf(run, findings.value.panes.at(focusedPane.value));
  return (
    <Story {...ALGORITHMS[run.contender.algorithm]} narration={narrate(run)} isChanging={playing.value}>
      {detour && (
        <p class="detour" role="note">
          {detour.explanation}
        </p>
      )}
    </Story>
  );
}

function Lesson() {
  const preset = useComputed(() => lessonIn(scene.value)).value;
  const [first, second] = runs.value.map((run) => (run.scene === scene.value ? run.answer : undefined));
  if (!preset || !first || !second) return null;
  return (
    <Section title="Lesson">
      <p>{preset.explain(first, second)}</p>
    </Section>
  );
}

export function Inspector() {
  const run = focusedRun();
  return (
    <aside class="inspector" aria-label="Inspector">
      {mode.value === "field" && <Story {...FIELD} narration={describeFlood(flood.value)} />}
      {walk.value && <Story {...WALK} narration={describeWalk(walk.value.walker)} />}
      {crowd.value && (
        <Story {...CROWD} narration={describeCrowd(crowd.value.groups)} isChanging={crowdPlaying.value} />
      )}
      {drive.value && <Story {...VEHICLE} narration={describeDrive(drive.value.driver)} />}
      <Lesson />
      <SearchStory />
      {run && <Pseudocode run={run} />}
      {run && <OpenList run={run} />}
    </aside>
  );
}
