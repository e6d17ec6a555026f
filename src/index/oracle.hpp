#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"
#include "index/image.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// One thread's means of finding the shortest paths that pass through corners, in one form of index.
/// Such a path is the best pair of labels for one hub.
class Oracle {
 public:
  explicit Oracle(const IndexImage& image) : tables_(image.tables()), metric_(image.metric()) {}
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  /// Starts to load what a query with these ends will read.
  virtual void prefetch(const Terminal& /*start*/, const Terminal& /*goal*/) const {}

  /// `no_path` or more if there is none.
  virtual Length shortest(const Terminal& start, const Terminal& goal) = 0;

  /// Gives an empty path the points of what `shortest` has just found.
  void trace(const Terminal& start, const Terminal& goal, Path& path) const;

  /// `shortest` for each pair, one row for each start.
  void tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals, std::span<Length> lengths);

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

// The image must match the surface. Both must outlive the oracle, which is useless after an edit.
std::unique_ptr<Oracle> make_block_oracle(const IndexImage& image);
std::unique_ptr<Oracle> make_label_oracle(const IndexImage& image, const Surface& surface);

}  // namespace taut::detail
