#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"
#include "index/index_data.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// A distance oracle on one form of index, for one thread. It finds the shortest path among those that pass
/// through a corner: that through the common hub of the endpoints' labels with the least sum of lengths.
class Oracle {
 public:
  explicit Oracle(const IndexData& data) : tables_(data.tables()), metric_(data.metric()) {}
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  /// Prefetches what a query with these endpoints will read.
  virtual void prefetch(const Terminal& /*start*/, const Terminal& /*goal*/) const {}

  /// `no_path` or more if there is none.
  virtual Length shortest(const Terminal& start, const Terminal& goal) = 0;

  /// Gives an empty path the points of what `shortest` has just found.
  void trace(const Terminal& start, const Terminal& goal, Path& path) const;

  /// `shortest` for each pair, one row for each start.
  void tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals, std::span<Length> lengths);

 protected:
  /// Appends the entries of an endpoint's label, at most one for each hub.
  virtual void append_label(const Terminal& end, std::vector<LabelEntry>& label) = 0;

  Tables tables_;
  Metric metric_;

  // The first turns from the start and from the goal toward the hub that `shortest` chose.
  std::uint32_t start_turn_ = 0;
  std::uint32_t goal_turn_ = 0;

 private:
  void add_half_path(HalfPoint end, std::uint32_t first_turn, std::vector<Point>& points) const;

  std::vector<Length> start_to_hub_;
};

// The data must match the surface. Both must outlive the oracle, which is invalid after an edit.
std::unique_ptr<Oracle> make_block_oracle(const IndexData& data);
std::unique_ptr<Oracle> make_label_oracle(const IndexData& data, const Surface& surface);

}  // namespace taut::detail
