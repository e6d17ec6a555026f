#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "index/kinds.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/taut.hpp"

namespace taut::test {
namespace {

/// Specks, bars and staircases: dense in pinches and in corners that line up.
Map cluttered_map(Chance& chance, int width, int height, float cost = 1) {
  Map map(width, height, cost);
  const int longest = chance.among({1, 1, 3, 12});
  const int pieces = width * height * chance.among({1, 4, 12, 30, 55}) / (50 * (longest + 1));
  for (int piece = 0; piece < pieces; ++piece) {
    Cell cell{chance.between(0, width - 1), chance.between(0, height - 1)};
    const Cell step{chance.between(-1, 1), chance.between(0, 1)};
    for (int left = chance.between(1, longest); left > 0 && map.contains(cell); --left) {
      map.set(cell, blocked);
      cell = {cell.x + step.x, cell.y + step.y};
    }
  }
  return map;
}

std::vector<Endpoint> free_endpoints(Chance& chance, const Map& map, Vertices vertices, int tries) {
  std::vector<Endpoint> endpoints;
  for (int i = 0; i < tries; ++i) {
    const Corner corner = vertices == Vertices::centers
                              ? Corner::none
                              : chance.among({Corner::nw, Corner::ne, Corner::sw, Corner::se});
    const Endpoint endpoint{chance.between(0, map.width() - 1), chance.between(0, map.height() - 1), corner};
    if (map.is_free(endpoint.cell())) endpoints.push_back(endpoint);
  }
  return endpoints;
}

bool is_equal_but_for_rounding(double a, double b) {
  return a == b || std::abs(a - b) <= 1e-8 * std::min(a, b);
}

testing::AssertionResult is_shortest(const Map& map, const FullQuery& query, const Path& path, double best) {
  const auto fault = [&](const char* what) {
    return testing::AssertionFailure() << what << ": the least cost is " << best << "\n"
                                       << map.drawing() << "\n"
                                       << describe(query) << "\n"
                                       << describe(path);
  };
  if (!path.indexed) return fault("a search answered");
  if (best == impassable)
    return path.status == Status::unreachable ? testing::AssertionSuccess() : fault("a path");
  if (path.status != Status::found || !path.optimal || !is_equal_but_for_rounding(path.cost, best))
    return fault("no shortest path");
  if (path.points.front() != point_of(query.start) || path.points.back() != point_of(query.goal) ||
      path.first_cell != query.start.cell() || path.last_cell != query.goal.cell()) {
    return fault("other ends");
  }
  return is_valid(map, path) ? testing::AssertionSuccess() : fault(is_valid(map, path).message());
}

/// Holds paths, distances and the table between some endpoints against `least(start, goal)`.
template <class Least>
void check_all_pairs(const Map& map, const Grid& grid, const PrepareOptions& kind,
                     const std::vector<Endpoint>& ends, Least least) {
  const Index index = *Index::from_bytes(Index::prepare(grid, kind)->bytes());
  ASSERT_EQ(index.form(), kind.fastest_form);
  IndexPlanner planner(grid, index);
  const std::vector<double> table = planner.distances(ends, ends);
  auto entry = table.begin();
  for (const Endpoint start : ends) {
    for (const Endpoint goal : ends) {
      const double best = least(start, goal);
      ASSERT_TRUE(is_shortest(map, {start, goal, index.options()}, planner.find(start, goal), best));
      ASSERT_PRED2(is_equal_but_for_rounding, planner.distance(start, goal), best);
      ASSERT_PRED2(is_equal_but_for_rounding, *entry++, best);
    }
  }
}

using IndexAnswers = KindTest;

TEST_P(IndexAnswers, MatchThePlainReferenceOnSmallMaps) {
  Chance chance(1);
  for (int round = 0; round < 40 * effort() && !HasFailure(); ++round) {
    const Map map =
        cluttered_map(chance, chance.between(1, 13), chance.between(1, 13), chance.among({1.0F, 0.25F}));
    check_all_pairs(
        map, map.to_grid(), GetParam(), free_endpoints(chance, map, GetParam().vertices, 5),
        [&](Endpoint start, Endpoint goal) { return least_cost(map, start, goal, GetParam().moves); });
  }
}

TEST_P(IndexAnswers, MatchASearchOnMapsOfManyBlocksAndWords) {
  Chance chance(2);
  for (int round = 0; round < 6 * effort() && !HasFailure(); ++round) {
    const int length = chance.among({24, 63, 64, 65, 130});
    const int breadth = chance.between(2, 24);
    const Map map =
        round % 2 == 0 ? cluttered_map(chance, length, breadth) : cluttered_map(chance, breadth, length);
    const Grid grid = map.to_grid();
    Planner search(grid);
    check_all_pairs(map, grid, GetParam(), free_endpoints(chance, map, GetParam().vertices, 14),
                    [&](Endpoint start, Endpoint goal) {
                      const Path path = search.find(start, goal, {.moves = GetParam().moves});
                      return path ? path.cost : impassable;
                    });
  }
}

TEST_P(IndexAnswers, CoverMapsWithNoCornersOrNoRoom) {
  for (const Map& map : {Map(1, 1), Map(300, 1), Map(1, 300), Map(64, 64), Map("#"), Map(".#/#.")}) {
    Chance chance(3);
    check_all_pairs(
        map, map.to_grid(), GetParam(), free_endpoints(chance, map, GetParam().vertices, 4),
        [&](Endpoint start, Endpoint goal) { return least_cost(map, start, goal, GetParam().moves); });
  }
}

INSTANTIATE_TEST_SUITE_P(Each, IndexAnswers, testing::ValuesIn(all_kinds()), kind_label);

}  // namespace
}  // namespace taut::test
