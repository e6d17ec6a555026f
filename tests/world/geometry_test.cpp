#include "taut/geometry.hpp"

#include <algorithm>

#include "support/agent.hpp"
#include "support/world/samples.hpp"
#include "support/world/segments.hpp"

namespace taut::test::world {
namespace {

TEST(WorldSight, IsClearJustWhereTheBodyCanSweep) {
  for_random_worlds(240, [](Sample& sample) {
    Options agent = sample.random_options(Motion::any_angle);
    if (agent.moves != Moves::any) agent = {};
    for (int i = 0; i < 4; ++i, sample.edit_near(sample.random_cell())) {
      if (sample.map.has_closed_sides()) agent.wall_cost = 0;
      const Cell from = sample.random_cell();
      const Mover mover(sample.map, agent, from);
      for (int tries = 0; tries < 10; ++tries) {
        const Cell to = sample.random_cell();
        const bool is_seen = line_of_sight(sample.grid, from, to, agent);
        ASSERT_EQ(is_seen, has_sight(mover, from, to))
            << text_of(from) << " to " << text_of(to) << describe(agent);
      }
    }
  });
}

TEST(WorldAnyAngle, PathsAreNearlyAsShortAsThePlaneAllows) {
  double found = 0;
  double in_fields = 0;
  double shortest = 0;
  for_random_worlds(Scale::tiny, 500, [&](Sample& sample) {
    const WorldQuery query{sample.random_cell(), {{sample.random_cell()}}, {.moves = Moves::any}};
    const Mover mover(sample.map, query.options, std::nullopt);
    const Path path = sample.find(query);
    if (!path || sample.map.is_hex() || !mover.has_equal_costs()) return;
    const double least = least_plane_cost(mover, query.start.cell(), goal_values(mover, query.goals));
    SCOPED_TRACE(describe(query) + '\n' + describe(path));
    EXPECT_PRED2(is_at_most, least, path.cost);
    EXPECT_PRED2(is_at_most, path.cost, path.optimal ? least : 1.2 * least + 1);
    const Field field(sample.grid, query.goals, query.options);
    in_fields += field.cost(query.start.cell());
    found += path.cost;
    shortest += least;
  });
  EXPECT_LE(found, 1.02 * shortest);
  EXPECT_NEAR(in_fields / shortest, 1, 0.05);
}

/// Calls `check` with a query and its path, in each world where there is one.
void for_random_paths(int worlds, Motion motion,
                      const std::function<void(Sample&, const Options&, const Path&)>& check) {
  for_random_worlds(worlds, [&](Sample& sample) {
    const WorldQuery query = sample.random_query(motion);
    const Path path = sample.find(query);
    SCOPED_TRACE(describe(query) + '\n' + describe(path));
    if (path) check(sample, query.options, path);
  });
}

TEST(WorldPath, IsAWalkFromCellToCell) {
  for_random_paths(320, Motion::either, [](Sample& sample, const Options& options, const Path& path) {
    const std::vector<Cell> walked = cells(sample.grid, path, options);
    ASSERT_FALSE(walked.empty());
    EXPECT_EQ(walked.front(), path.first_cell);
    EXPECT_EQ(walked.back(), path.last_cell);
    if (path.moves != Moves::any) {
      const std::vector<PathMove> moves = moves_of(sample.map, path).value();
      EXPECT_TRUE(std::equal(moves.begin(), moves.end(), walked.begin() + 1, walked.end(),
                             [](const PathMove& next, Cell cell) { return next.move.to == cell; }));
    }
    const Mover mover(sample.map, options, path.first_cell);
    for (std::size_t i = 1; i < walked.size(); ++i) {
      const std::vector<Move> moves = mover.moves_from(walked[i - 1]);
      ASSERT_TRUE(
          std::any_of(moves.begin(), moves.end(), [&](const Move& move) { return move.to == walked[i]; }))
          << "no move leads from " << text_of(walked[i - 1]) << " to " << text_of(walked[i]);
    }
  });
}

/// Edits near the path, and says whether the world still accepts the options.
bool edit_along(Sample& sample, const Options& options, const Path& path) {
  const std::vector<Cell> walked = cells(sample.grid, path, options);
  for (int i = sample.chance.between(1, 4); i > 0 && !walked.empty(); --i)
    sample.edit_near(walked[sample.chance.between(0, static_cast<int>(walked.size()) - 1)]);
  return refusal_of(sample.map, options, {}) == Refusal::never;
}

TEST(WorldPath, IsClearUntilAnEditBreaksIt) {
  for_random_paths(480, Motion::either, [](Sample& sample, const Options& options, const Path& path) {
    ASSERT_TRUE(is_clear(sample.grid, path, options));
    if (!edit_along(sample, options, path)) return;
    const Walk walked = walk(Mover(sample.map, options, path.first_cell), path);
    const bool is_open = is_clear(sample.grid, path, options);
    EXPECT_EQ(is_open, walked.fault.empty()) << walked.fault;
    EXPECT_EQ(cells(sample.grid, path, options).empty(), !is_open);
  });
}

TEST(WorldPath, NamesItsFirstBlockedSegmentFromWhereTheAgentIs) {
  for_random_paths(480, Motion::steps, [](Sample& sample, const Options& options, const Path& path) {
    const std::vector<PathMove> moves = moves_of(sample.map, path).value();
    if (moves.empty() || !edit_along(sample, options, path)) return;
    const auto next = moves.begin() + sample.chance.between(0, static_cast<int>(moves.size()) - 1);
    const Cell now = next->move.from;
    const auto visits =
        std::count_if(moves.begin(), moves.end(), [&](auto& other) { return other.move.from == now; });
    const Mover mover(sample.map, options, now);
    if (visits > 1 || now == path.last_cell || !mover.fits(now)) return;
    const auto broken = std::find_if(next, moves.end(), [&](const PathMove& other) {
      return !mover.allows(other.move) || (other.move.from != now && mover.stops_on(other.move.from));
    });
    EXPECT_EQ(first_blocked(sample.grid, path, now, options),
              broken == moves.end() ? std::nullopt : std::optional(broken->segment))
        << "now at " << text_of(now);
  });
}

TEST(WorldPath, OfABodyBetweenRealPositionsIsClear) {
  for_random_worlds(Scale::tiny, 600, [](Sample& sample) {
    if (sample.map.is_hex() || sample.map.wrap != Wrap::none) return;
    Chance& chance = sample.chance;
    const auto somewhere = [&] {
      const Cell cell = sample.random_cell();
      return Endpoint::at(
          {cell.x + chance.among({0.0, 0.2, 0.5, 0.7}), cell.y + chance.among({0.0, 0.2, 0.5, 0.7})},
          cell.floor);
    };
    for (int round = 0; round < 8; ++round) {
      const Options agent{.moves = chance.among({Moves::four, Moves::eight, Moves::any}),
                          .radius = chance.among({0.0, 0.3, 0.5}),
                          .size = chance.among({1, 1, 2})};
      const WorldQuery query{somewhere(), {{somewhere()}}, agent};
      const Path path = sample.find(query);
      ASSERT_TRUE(!path || (is_clear(sample.grid, path, agent) && !cells(sample.grid, path, agent).empty()))
          << describe(query) << '\n'
          << describe(path);
    }
  });
}

TEST(WorldPath, IsSmoothedAtNoGreaterCost) {
  int shortened = 0;
  for_random_paths(480, Motion::steps, [&](Sample& sample, Options options, const Path& path) {
    options.moves = Moves::any;
    if (path.moves == Moves::eight_cut || path.moves == Moves::eight_squeeze ||
        refusal_of(sample.map, options, {}) != Refusal::never)
      return;
    const Path smoothed = smooth(sample.grid, path, options);
    SCOPED_TRACE("smoothed: " + describe(smoothed));
    EXPECT_EQ(smoothed.moves, Moves::any);
    EXPECT_EQ(fault_of(Mover(sample.map, options, path.first_cell), smoothed), "");
    EXPECT_TRUE(smoothed.first_cell == path.first_cell && smoothed.last_cell == path.last_cell);
    EXPECT_PRED2(is_at_most, smoothed.cost, path.cost);
    shortened += int{smoothed.cost < path.cost - 0.01};
  });
  EXPECT_GT(shortened, 10);
}

}  // namespace
}  // namespace taut::test::world
