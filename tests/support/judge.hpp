#pragma once

#include <gtest/gtest.h>

#include <string>

#include "support/map.hpp"
#include "taut/options.hpp"
#include "taut/path.hpp"

namespace taut::test {

struct FullQuery {
  Endpoint start;
  Endpoint goal;
  Options options;

  /// What the options and the endpoints imply.
  [[nodiscard]] Moves moves() const;
  [[nodiscard]] Vertices vertices() const;

  /// The endpoint with the corner that this query gives a bare cell.
  [[nodiscard]] Endpoint placed(Endpoint endpoint) const;
};

/// Whether two costs are equal but for rounding.
[[nodiscard]] bool is_close(double a, double b);

/// Whether a path obeys its moves, lists turning points only, and states its true length and cost.
[[nodiscard]] testing::AssertionResult is_valid(const Map& map, const Path& path);

/// Whether an answer has the right status and a valid path, and keeps its algorithm's promise.
[[nodiscard]] testing::AssertionResult is_right(const Map& map, const FullQuery& query, const Path& path);

/// Whether two answers agree to the last bit in all but the number of expansions.
[[nodiscard]] testing::AssertionResult is_same(const Path& a, const Path& b);

[[nodiscard]] std::string describe(const FullQuery& query);
[[nodiscard]] std::string describe(const Path& path);

}  // namespace taut::test
