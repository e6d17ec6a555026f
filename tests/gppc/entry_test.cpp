#include <gmock/gmock.h>

#include <array>
#include <cmath>
#include <type_traits>

#include "Entry.h"
#include "io/scratch.hpp"
#include "support/judge.hpp"
#include "support/reference.hpp"
#include "taut/generate.hpp"

/// The interface cannot free what it prepares. From here, a leak checker can reach it.
std::array<void*, 8> prepared_so_far;

namespace {

using taut::Cell;
using taut::test::Map;

constexpr bool any_angle = std::is_floating_point_v<GPPC_COORDINATE>;
constexpr taut::Moves track_moves = any_angle ? taut::Moves::any : taut::Moves::eight;

class GPPC_SUITE : public ScratchTest {
 protected:
  [[nodiscard]] std::vector<bool> bits() const {
    std::vector<bool> is_free;
    for (const float cost : map.costs()) is_free.push_back(cost != taut::blocked);
    return is_free;
  }

  void preprocess() const { PreprocessMap(bits(), map.width(), map.height(), folder / GetName()); }

  void prepare() {
    static std::size_t count = 0;
    data = PrepareForSearch(bits(), map.width(), map.height(), folder / GetName());
    prepared_so_far.at(count++) = data;
  }

  /// The entry's answer, as points of the plane.
  [[nodiscard]] taut::Path ask(Cell start, Cell goal) const {
    const auto place = [](Cell cell) {
      return xyLoc{static_cast<GPPC_COORDINATE>(cell.x), static_cast<GPPC_COORDINATE>(cell.y)};
    };
    std::vector<xyLoc> places(1);
    EXPECT_TRUE(GetPath(data, place(start), place(goal), places));
    taut::Path path{.status = taut::Status::found,
                    .moves = track_moves,
                    .vertices = any_angle ? taut::Vertices::corners : taut::Vertices::centers,
                    .first_cell = start,
                    .last_cell = goal};
    const double inset = any_angle ? 0 : 0.5;
    for (const xyLoc at : places) path.points.push_back({at.x + inset, at.y + inset});
    return path;
  }

  void expect_shortest_paths() const {
    const taut::Corner corner = any_angle ? taut::Corner::nw : taut::Corner::none;
    for (const auto [start, goal] : taut::random_trips(map.to_grid(), 30)) {
      const double least = least_cost(map, {start.x, start.y, corner}, {goal.x, goal.y, corner}, track_moves);
      EXPECT_NEAR(walked_cost(map, ask(start, goal)), least, 1e-6);
    }
  }

  Map map{taut::generate(taut::MapKind::random, 19, 13).grid};
  void* data = nullptr;
};

TEST_F(GPPC_SUITE, FindsShortestPathsWithoutPreprocessing) {
  prepare();
  expect_shortest_paths();
}

TEST_F(GPPC_SUITE, FindsShortestPathsAfterPreprocessing) {
  preprocess();
  prepare();
  expect_shortest_paths();
}

TEST_F(GPPC_SUITE, GivesAnEmptyPathToTheStartAndToAGoalThatIsCutOff) {
  map = Map(".#/#.");
  prepare();
  EXPECT_THAT(ask({0, 0}, {0, 0}).points, testing::IsEmpty());
  EXPECT_THAT(ask({0, 0}, {1, 1}).points, testing::IsEmpty());
}

TEST_F(GPPC_SUITE, RefusesTheDataOfAnotherMap) {
  preprocess();
  map = Map("..");
  EXPECT_THAT([&] { prepare(); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("another map")));
}

}  // namespace
