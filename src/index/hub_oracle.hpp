#pragma once

#include <cstdint>
#include <vector>

#include "index/oracle.hpp"

namespace taut::detail {

/// What the forms with hub labels share: a shortest path is the best pair of labels for one hub.
class HubOracle : public Oracle {
 public:
  explicit HubOracle(const IndexImage& image) : tables_(image.tables()), metric_(image.metric()) {}

  void trace(const Terminal& start, const Terminal& goal, Path& path) final;
  void tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals,
                std::span<Length> lengths) final;

 protected:
  /// Appends the labels of an end, at most one for each hub.
  virtual void add_labels(const Terminal& end, std::vector<Label>& labels) = 0;

  Tables tables_;
  Metric metric_;

  // Where the two halves of the last shortest path begin.
  std::uint32_t start_turn_ = 0;
  std::uint32_t goal_turn_ = 0;

 private:
  void add_arm(HalfPoint end, std::uint32_t first_turn, std::vector<Point>& points) const;

  std::vector<Length> start_to_hub_;
};

}  // namespace taut::detail
