#pragma once

// What the answer to a query in a world must be.

#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/world/flood.hpp"
#include "support/world/walk.hpp"
#include "taut/field.hpp"

namespace taut::test::world {

struct WorldQuery {
  Endpoint start;
  std::vector<Goal> goals;
  Options options;
};

struct FieldQuery {
  std::vector<Goal> sources;
  Options options;
  double limit = Field::unreached;
  Flow flow = Flow::inward;
};

[[nodiscard]] bool has_rule_of_movement(const Options& options);

enum class Refusal : std::uint8_t { never, maybe, always };

[[nodiscard]] Refusal refusal_of(const WorldMap& map, const Options& options, std::span<const Goal> goals);

/// Whether an answer has the right status, can be walked, and costs no more than it promises.
[[nodiscard]] testing::AssertionResult is_right(const WorldMap& map, WorldQuery query, const Path& path);

/// Whether a field has the right cost in every cell, and steps and paths that cost as much.
[[nodiscard]] testing::AssertionResult is_right(const WorldMap& map, const FieldQuery& query,
                                                const Field& field);

/// The same for one that is computed from a value for each cell.
[[nodiscard]] testing::AssertionResult is_right(const WorldMap& map, const FieldQuery& query,
                                                const Costs& values, const Field& field);

/// Whether two answers agree to the last bit in all but the number of expansions.
[[nodiscard]] testing::AssertionResult is_same(const Path& a, const Path& b);

[[nodiscard]] std::string describe(const Options& options);
[[nodiscard]] std::string describe(const WorldQuery& query);
[[nodiscard]] std::string describe(const FieldQuery& query);
[[nodiscard]] std::string describe(const Path& path);

}  // namespace taut::test::world
