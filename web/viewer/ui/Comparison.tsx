import type { Path } from "taut";
import { count, decimal, duration, percentAbove } from "../format";
import { findings } from "../search/findings";
import { hasPath } from "../search/outcome";
import { runs } from "../search/player";
import { titleOf } from "../state/catalog";
import { worldFeature } from "../state/scene";
import { scene } from "../state/store";

const NOTHING = "–";

export function lengthText(result: Pick<Path, "status" | "length"> | undefined): string {
  if (!result) return NOTHING;
  if (result.status === "found" || result.status === "partial") return decimal(result.length);
  return result.status === "refused" ? "refused" : "no path";
}

export function Comparison() {
  const { shortest, panes } = findings.value;
  const most = Math.max(1, ...runs.value.map((run) => run.answer?.expansions ?? run.expansions));
  // A world has no exact search to compare with.
  const hasCosts =
    worldFeature(scene.value) !== undefined ||
    runs.value.some(({ answer }) => answer && decimal(answer.cost) !== decimal(answer.length));
  return (
    <table class="comparison" aria-label="Comparison">
      <thead>
        <tr>
          <th scope="col">Algorithm</th>
          <th scope="col">Expansions</th>
          <th scope="col">Length</th>
          {hasCosts ? (
            <th scope="col">Cost</th>
          ) : (
            <th scope="col" title="Against the shortest path in the plane, at any angle">
              %&nbsp;above the shortest
            </th>
          )}
          <th scope="col" title="The textbook search that is drawn here, without the drawing">
            Time
          </th>
          <th scope="col" title="The same query with Taut’s shortcuts, as the library runs it by default">
            Tuned
          </th>
        </tr>
      </thead>
      <tbody>
        {runs.value.map(({ contender, expansions, result, answer }, index) => {
          const times = answer && answer.expansions > 0 ? panes.at(index) : undefined;
          // Squeezing through a pinch can beat every path that the plane allows.
          const isComparable = hasPath(result) && shortest && result.length > shortest.length - 1e-6;
          const excess = isComparable ? percentAbove(result.length, shortest.length) : NOTHING;
          return (
            <tr key={index}>
              <th scope="row">{titleOf(contender)}</th>
              <td>
                <div class="bar">
                  <i style={{ scale: `${expansions / most} 1` }} />
                  <span>{count(expansions)}</span>
                </div>
              </td>
              <td>{lengthText(result)}</td>
              <td>{hasCosts && hasPath(result) ? decimal(result.cost) : excess}</td>
              <td>{times ? duration(times.textbookMilliseconds) : NOTHING}</td>
              <td>{times ? duration(times.tunedMilliseconds) : NOTHING}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
