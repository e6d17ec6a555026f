import { count, decimal, point } from "../format";
import { detourOf } from "../search/detour";
import { findings } from "../search/findings";
import { narrate, phaseOf } from "../search/narration";
import { focusedRun, playing } from "../search/player";
import { PSEUDOCODE } from "../search/pseudocode";
import type { Run } from "../search/run";
import { ALGORITHMS } from "../state/catalog";
import { focusedPane } from "../state/store";
import { Section } from "./controls";

const OPEN_LIST_ROWS = 7;

/** Short enough for three to fit in a row. */
const score = (value: number) => (value < 1000 ? decimal(value) : value.toFixed(value < 10000 ? 1 : 0));

function Pseudocode({ run }: { run: Run }) {
  const phase = phaseOf(run);
  return (
    <Section title="Pseudocode">
      <ol class="pseudocode">
        {PSEUDOCODE[run.contender.algorithm].map(([text, ...phases], line) => (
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
          {top.map(({ x, y, g, h, f }, rank) => (
            <tr key={rank}>
              <th scope="row">{point(x, y)}</th>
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

export function Inspector() {
  const run = focusedRun();
  if (!run) return <aside class="inspector" />;
  const { title, summary } = ALGORITHMS[run.contender.algorithm];
  const detour = detourOf(run, findings.value.panes.at(focusedPane.value));
  return (
    <aside class="inspector" aria-label="Inspector">
      <section>
        <h2 class="algorithm">{title}</h2>
        <p class="summary">{summary}</p>
        <p class="narration" data-testid="narration" aria-live={playing.value ? "off" : "polite"}>
          {narrate(run)}
        </p>
        {detour && (
          <p class="detour" role="note">
            {detour.explanation}
          </p>
        )}
      </section>
      <Pseudocode run={run} />
      <OpenList run={run} />
    </aside>
  );
}
