#pragma once

#include <memory>
#include <span>
#include <vector>

#include "geometry/terminal.hpp"
#include "index/image.hpp"
#include "taut/path.hpp"

namespace taut::detail {

/// One thread's means of finding the shortest paths that pass through corners, in one form of index.
class Oracle {
 public:
  Oracle() = default;
  Oracle(const Oracle&) = delete;
  Oracle& operator=(const Oracle&) = delete;
  virtual ~Oracle() = default;

  /// Starts to load what a query with these ends will read.
  virtual void prefetch(const Terminal& /*start*/, const Terminal& /*goal*/) const {}

  /// `no_path` or more if there is none.
  virtual Length shortest(const Terminal& start, const Terminal& goal) = 0;

  /// Gives an empty path the points and expansions of what `shortest` has just found.
  virtual void trace(const Terminal& start, const Terminal& goal, Path& path) = 0;

  /// `shortest` for each pair, one row for each start.
  virtual void tabulate(std::span<const Terminal> starts, std::span<const Terminal> goals,
                        std::span<Length> lengths) = 0;
};

// The image must match the surface. Both must outlive the oracle, which is useless after an edit.
std::unique_ptr<Oracle> make_block_oracle(const IndexImage& image);
std::unique_ptr<Oracle> make_label_oracle(const IndexImage& image, const Surface& surface);
std::unique_ptr<Oracle> make_landmark_oracle(const IndexImage& image, const Surface& surface);

}  // namespace taut::detail
