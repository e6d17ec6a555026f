#include "index/size_estimate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace taut::detail {
namespace {

constexpr std::uint64_t bytes_per_entry = sizeof(LabelEntry) + sizeof(HubTurn);

/// A trial labels a square part of the map. The parts of each round have four times as many corners as those
/// of the last.
constexpr std::size_t trials_per_round = 4;
constexpr std::uint32_t smallest_trial = 256;
constexpr std::uint32_t largest_trial = 4096;

/// The size of a trial, and the memory and work that it took.
struct TrialCost {
  double corners = 0;
  double bytes = 0;
  double work = 0;
};

/// The square around `middle` that holds about `count` corners.
Rect square_around(const CornerSet& corners, Vertex middle, std::uint32_t count) {
  constexpr std::uint32_t counted = 64;
  std::vector<int> distances;
  for (CornerId corner = 0; corner < corners.size(); corner += count / counted) {
    const Vertex at = corners.vertex(corner).unpack();
    distances.push_back(std::max(std::abs(at.x - middle.x), std::abs(at.y - middle.y)));
  }
  std::nth_element(distances.begin(), distances.begin() + counted, distances.end());
  return grown({middle.x, middle.y, 1, 1}, distances[counted]);
}

std::optional<TrialCost> label_part(const Surface& surface, Rect area, Metric metric, LabelBudget budget) {
  Surface part(area.width, area.height);
  part.initialize_free([&](std::size_t cell) {
    const auto index = static_cast<int>(cell);
    return surface.is_free({area.x + index % area.width, area.y + index / area.width});
  });
  const CornerSet corners(part, metric);
  const PrepareOptions one_thread{.threads = 1};
  StageRunner runner(one_thread);
  const auto edges = find_corner_edges(part, corners, max_edges_to_label(corners.size(), budget), runner);
  const auto labels = edges ? label_corners({corners, edges->view()}, budget, runner) : std::nullopt;
  if (!labels) return std::nullopt;
  return TrialCost{static_cast<double>(corners.size()), static_cast<double>(labels->bytes()),
                   static_cast<double>(labels->work)};
}

/// The summed costs of one round. Nothing if a single part exceeds the whole round's share of the budget.
std::optional<TrialCost> run_trials(const Surface& surface, const CornerSet& corners, std::uint32_t size,
                                    LabelBudget budget, StageRunner& runner) {
  const std::uint64_t shares = corners.size() / (trials_per_round * size);
  const EvenSample sample(corners.size());
  std::array<TrialCost, trials_per_round> trials;
  const bool do_all_fit = runner.run(trials.size(), [&](std::size_t /*thread*/, std::size_t i) {
    const Vertex middle = corners.vertex(static_cast<CornerId>(sample[i + 1])).unpack();
    const Rect area = overlap(square_around(corners, middle, size), surface.layout().bounds());
    const auto cost =
        label_part(surface, area, corners.metric(), {budget.bytes / shares, budget.work / shares});
    trials[i] = cost.value_or(TrialCost{});
    return cost.has_value();
  });
  if (!do_all_fit) return std::nullopt;
  TrialCost sum;
  for (const TrialCost& trial : trials)
    sum = {sum.corners + trial.corners, sum.bytes + trial.bytes, sum.work + trial.work};
  return sum;
}

}  // namespace

/// Even in a maze, n corners need about n log2(n) / 2 entries.
bool may_fit_labels(std::uint64_t corner_count, LabelBudget budget) {
  return corner_count * std::bit_width(corner_count) / 2 * bytes_per_entry <= budget.bytes;
}

/// Extrapolates the cost per corner linearly in log(corners), which is right for a maze and too low
/// elsewhere. The measured slope is doubled, since cutting out a part severs many of its paths and so hides
/// half of the growth or more.
bool do_trials_fit(const Surface& surface, const CornerSet& corners, LabelBudget budget,
                   StageRunner& runner) {
  constexpr std::uint32_t min_parts = 16;
  std::optional<TrialCost> last;
  for (std::uint32_t size = smallest_trial; size <= std::min(largest_trial, corners.size() / min_parts);
       size *= 4) {
    const std::optional<TrialCost> cost = run_trials(surface, corners, size, budget, runner);
    if (!cost) return false;
    const double rounds_left = (std::bit_width(corners.size() / size) - 1) / 2.0;
    const auto extrapolated = [&](double TrialCost::*member) {
      const double now = (*cost).*member / cost->corners;
      const double growth = last ? now - (*last).*member / last->corners : 0;
      return (now + 2 * growth * rounds_left) * corners.size();
    };
    if (extrapolated(&TrialCost::bytes) > static_cast<double>(budget.bytes) ||
        extrapolated(&TrialCost::work) > static_cast<double>(budget.work)) {
      return false;
    }
    last = cost;
  }
  return true;
}

/// Memory: each edge, which is listed twice, becomes an entry at one of its ends. Work: a corner's edges are
/// relaxed once for each of its entries, which are a few times as many, so work grows as edges² / corners.
std::uint64_t max_edges_to_label(std::uint32_t corner_count, LabelBudget budget) {
  constexpr double work_per_edge_pair = 64;
  const double by_work = std::sqrt(static_cast<double>(budget.work) / work_per_edge_pair * corner_count);
  return std::min(static_cast<std::uint64_t>(by_work), budget.bytes / bytes_per_entry * 2);
}

}  // namespace taut::detail
