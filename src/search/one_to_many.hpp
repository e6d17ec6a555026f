#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "geometry/route.hpp"
#include "search/problem.hpp"
#include "search/tuned/astar/steps.hpp"
#include "search/tuned/batch_queue.hpp"
#include "search/tuned/storage.hpp"

namespace taut::detail {

/// Dijkstra's algorithm over single steps, from a problem's start until some targets are settled. It keeps
/// its memory between searches.
class OneToMany {
 public:
  /// Neither the start nor a target may be on a pinch. It stops early once it has spent `budget` expansions,
  /// when it is canceled, and where a double would lose cheap steps. Gives the expansions.
  std::uint64_t run(const Surface& surface, const Problem& problem, std::span<const Vertex> targets,
                    std::uint64_t budget, CancelCheck cancel);

  /// The least cost to a target of the last search, or infinity if that did not settle it.
  [[nodiscard]] double cost(std::size_t target) const { return costs_[target]; }

  /// Adds the path to a settled target other than the start to a route, from the target back.
  void trace_back(Vertex target, Route& route) { nodes_.trace_back(layout_, target, start_, route); }

 private:
  template <class Steps>
  std::uint64_t search(const Surface& surface, const Problem& problem,
                       BatchQueue<typename Steps::Entry>& open, std::uint64_t budget, CancelCheck cancel);
  [[nodiscard]] bool is_unsettled_target(Id id) const { return (target_bits_[id / 8] >> id % 8 & 1U) != 0; }
  void settle(Id id, double cost);

  Layout layout_;
  Vertex start_;
  NodeTable<Dense> nodes_;
  BatchQueue<CanonicalSteps::Entry> canonical_open_;
  BatchQueue<PricedSteps::Entry> priced_open_;
  Dense::Array<std::uint8_t> target_bits_;           // by id; all clear between searches
  std::vector<std::pair<Id, std::size_t>> targets_;  // sorted, each with its place in `costs_`
  std::vector<double> costs_;
  std::size_t unsettled_ = 0;
};

}  // namespace taut::detail
