#pragma once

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

/// `OneToMany` as Dijkstra's algorithm, a batch of vertices at a time. It is for corners, which have no
/// tiles, and for equal costs, where canonical steps are as quick in the open and far quicker in mazes.
class VertexDijkstra {
 public:
  /// Writes the cost of each target that it settles into `costs`.
  std::uint64_t run(const Surface& surface, const Problem& problem, std::span<const Vertex> targets,
                    std::uint64_t budget, CancelCheck cancel, std::span<double> costs);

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
  std::span<double> costs_;
  std::size_t unsettled_ = 0;
};

}  // namespace taut::detail
