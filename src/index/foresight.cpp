#include "index/foresight.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <optional>

namespace taut::detail {
namespace {

constexpr std::uint64_t bytes_per_label = sizeof(Label) + sizeof(HubTurn);

/// Each round of trials takes parts with four times as many corners as the last.
constexpr std::size_t trials_a_round = 4;
constexpr std::uint32_t smallest_trial = 256;
constexpr std::uint32_t largest_trial = 4096;

/// What labeling some corners took.
struct Needs {
  double corners = 0;
  double bytes = 0;
  double work = 0;
};

/// The square around a corner that holds about `count` of them.
Rect square_around(const CornerSet& corners, Vertex middle, std::uint32_t count) {
  constexpr std::uint32_t counted = 64;
  std::vector<int> gaps;
  for (CornerId corner = 0; corner < corners.size(); corner += count / counted) {
    const Vertex at = corners.site(corner).unpack();
    gaps.push_back(std::max(std::abs(at.x - middle.x), std::abs(at.y - middle.y)));
  }
  std::nth_element(gaps.begin(), gaps.begin() + counted, gaps.end());
  return grown({middle.x, middle.y, 1, 1}, gaps[counted]);
}

std::optional<Needs> label_part(const Surface& surface, Rect area, Metric metric, Allowance allowance) {
  Surface part(area.width, area.height);
  part.lay_free([&](std::size_t cell) {
    const auto place = static_cast<int>(cell);
    return surface.is_free({area.x + place % area.width, area.y + place / area.width});
  });
  const CornerSet corners(part, metric);
  const PrepareOptions alone{.threads = 1};
  Crew crew(alone);
  const auto links = link_corners(part, corners, most_links_to_label(corners.size(), allowance), crew);
  const auto labels = links ? label_corners({corners, links->view()}, allowance, crew) : std::nullopt;
  if (!labels) return std::nullopt;
  return Needs{static_cast<double>(corners.size()), static_cast<double>(labels->bytes()),
               static_cast<double>(labels->work)};
}

/// The needs of a round, summed. Nothing if one part takes more than all of them should.
std::optional<Needs> run_trials(const Surface& surface, const CornerSet& corners, std::uint32_t size,
                                Allowance allowance, Crew& crew) {
  const std::uint64_t shares = corners.size() / (trials_a_round * size);
  const Sample sample(corners.size());
  std::array<Needs, trials_a_round> trials;
  const bool do_all_fit = crew.run(trials.size(), [&](std::size_t /*thread*/, std::size_t i) {
    const Vertex middle = corners.site(static_cast<CornerId>(sample[i + 1])).unpack();
    const Rect area = overlap(square_around(corners, middle, size), surface.layout().bounds());
    const auto needs =
        label_part(surface, area, corners.metric(), {allowance.bytes / shares, allowance.work / shares});
    trials[i] = needs.value_or(Needs{});
    return needs.has_value();
  });
  if (!do_all_fit) return std::nullopt;
  Needs sum;
  for (const Needs& trial : trials)
    sum = {sum.corners + trial.corners, sum.bytes + trial.bytes, sum.work + trial.work};
  return sum;
}

}  // namespace

/// Even a maze needs a label for every other bit of its corner count.
bool may_fit_labels(std::uint64_t corner_count, Allowance allowance) {
  return corner_count * std::bit_width(corner_count) / 2 * bytes_per_label <= allowance.bytes;
}

/// In a maze, what a corner needs grows by the same amount with each round, and elsewhere faster. Cutting out
/// a part severs many of its paths, which hides half of that growth or more.
bool do_trials_fit(const Surface& surface, const CornerSet& corners, Allowance allowance, Crew& crew) {
  constexpr std::uint32_t least_parts = 16;
  std::optional<Needs> last;
  for (std::uint32_t size = smallest_trial; size <= std::min(largest_trial, corners.size() / least_parts);
       size *= 4) {
    const std::optional<Needs> needs = run_trials(surface, corners, size, allowance, crew);
    if (!needs) return false;
    const double rounds_left = (std::bit_width(corners.size() / size) - 1) / 2.0;
    const auto foreseen = [&](double Needs::*need) {
      const double now = (*needs).*need / needs->corners;
      const double growth = last ? now - (*last).*need / last->corners : 0;
      return (now + 2 * growth * rounds_left) * corners.size();
    };
    if (foreseen(&Needs::bytes) > static_cast<double>(allowance.bytes) ||
        foreseen(&Needs::work) > static_cast<double>(allowance.work)) {
      return false;
    }
    last = needs;
  }
  return true;
}

/// A link is a label of one of its ends. And labels are a few times as long as the lists of links, each of
/// which is relaxed for every label.
std::uint64_t most_links_to_label(std::uint32_t corner_count, Allowance allowance) {
  constexpr double work_per_pair_of_links = 64;
  const double by_work =
      std::sqrt(static_cast<double>(allowance.work) / work_per_pair_of_links * corner_count);
  return std::min(static_cast<std::uint64_t>(by_work), allowance.bytes / bytes_per_label * 2);
}

}  // namespace taut::detail
