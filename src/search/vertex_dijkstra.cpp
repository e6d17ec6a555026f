// A bucket is as wide as the cheapest step, so a vertex's cost is final when it is popped (Dinitz, 1978).

#include "search/vertex_dijkstra.hpp"

#include <algorithm>
#include <array>

#include "search/general/wide_cost.hpp"
#include "search/tuned/astar/step_tree.hpp"

namespace taut::detail {

std::uint64_t VertexDijkstra::run(const Surface& surface, const Problem& problem,
                                  std::span<const Vertex> targets, std::uint64_t budget, CancelCheck cancel,
                                  std::span<double> costs) {
  layout_ = surface.layout();
  start_ = problem.start.vertex;
  if (target_bits_.size() <= layout_.size() / 8)
    target_bits_ = Dense::Array<std::uint8_t>(layout_.size() / 8 + 1);
  costs_ = costs;
  targets_.clear();
  for (const Vertex target : targets) {
    const Id id = layout_.id(target);
    targets_.emplace_back(id, targets_.size());
    target_bits_[id / 8] |= static_cast<std::uint8_t>(1U << id % 8);
  }
  std::sort(targets_.begin(), targets_.end());
  unsettled_ = targets.size();

  const std::uint64_t expansions =
      has_canonical_paths(surface, problem)
          ? search<CanonicalSteps>(surface, problem, canonical_open_, budget, cancel)
          : search<PricedSteps>(surface, problem, priced_open_, budget, cancel);
  for (const auto& [id, place] : targets_) target_bits_[id / 8] = 0;
  return expansions;
}

template <class Steps>
std::uint64_t VertexDijkstra::search(const Surface& surface, const Problem& problem,
                                     BatchQueue<typename Steps::Entry>& open, std::uint64_t budget,
                                     CancelCheck cancel) {
  using Entry = typename Steps::Entry;
  const Layout layout = layout_;
  const std::uint8_t* const legal = surface.steps(problem.rule()).data();
  Steps steps;
  steps.begin(surface, problem);
  steps.bind(surface, problem);
  const double cost_of_one_g = surface.cost_unit() * problem.costs.least / steps.least_step();
  const double highest_g = most_steps_in_a_double * steps.least_step();
  nodes_.begin(layout.size(), steps.highest_rank(layout));
  nodes_.set(layout.id(start_), 0, east);
  open.reset(0, {steps.least_step(), steps.bucketing().reach});
  open.push(0, {0, PackedVertex(start_), east});

  const auto onward_steps = [&](const Entry& entry) TAUT_INLINE_LAMBDA -> Directions {
    const Id id = layout.id(entry.at.unpack());
    return entry.g == 0 ? problem.start_steps(legal[id]) : steps.worth_taking(entry, id, legal[id], nodes_);
  };
  std::array<Entry, batch_size> members{};
  SuccessorBuffer<BatchEdge> edges{};
  SuccessorBuffer<Entry> successors{};
  std::uint64_t expansions = 0;
  for (std::uint64_t next_check = CancelCheck::interval; unsettled_ != 0 && expansions < budget;) {
    const std::span<const Entry> popped = open.pop_batch(batch_size);
    if (popped.empty() || static_cast<double>(popped.front().g) > highest_g) break;
    FilterBuffer current(members.data());
    for (const Entry& entry : popped) {
      const Id id = layout.id(entry.at.unpack());
      const Id ahead = id + prefetch_steps * layout.offset(entry.arrival);
      nodes_.prefetch(ahead);
      steps.prefetch(ahead);
      prefetch_element(legal, ahead);
      const Flag is_current = nodes_.has(id, steps.rank_of(entry.g));
      current.add_if(is_current, entry);
      if (is_unsettled_target(id) && is_current.is_set()) [[unlikely]] {
        settle(id, static_cast<double>(entry.g) * cost_of_one_g);
      }
    }
    const std::span<Entry> batch = current.items();
    FilterBuffer improved(successors.data());
    for (const BatchEdge edge : list_edges(batch, edges, onward_steps)) {
      const Entry& from = batch[member_of(edge)];
      const Direction d = direction_of(edge);
      const Id id = layout.id(from.at.unpack());
      const Entry next{from.g + steps.cost(id, d), stepped(from.at, d), d};
      improved.add_if(nodes_.improve(id + layout.offset(d), steps.rank_of(next.g), d), next);
    }
    for (const Entry& next : improved.items()) open.push(next.g, next);
    expansions += batch.size();
    if (expansions < next_check) continue;
    next_check += CancelCheck::interval;
    if (cancel()) break;
  }
  return expansions;
}

void VertexDijkstra::settle(Id id, double cost) {
  target_bits_[id / 8] &= static_cast<std::uint8_t>(~(1U << id % 8));
  auto target = std::lower_bound(targets_.begin(), targets_.end(), std::pair<Id, std::size_t>(id, 0));
  for (; target != targets_.end() && target->first == id; ++target, --unsettled_)
    costs_[target->second] = cost;
}

}  // namespace taut::detail
