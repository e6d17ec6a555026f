#include <algorithm>
#include <cmath>
#include <sstream>
#include <thread>
#include <vector>

#include "support/agent.hpp"
#include "support/body_reference.hpp"
#include "support/reference.hpp"
#include "support/samples.hpp"
#include "taut/agent_view.hpp"
#include "taut/generate.hpp"
#include "taut/geometry.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

using Agents = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Agents, testing::ValuesIn(all_algorithms), algorithm_label);

FullQuery with_implied_vertices(FullQuery query, const std::vector<Goal>& goals) {
  for (const Goal& goal : goals) {
    if (goal.at.corner != Corner::none) query.options.vertices = Vertices::corners;
  }
  return query;
}

/// The plain reference prices only segments between centers or corners, and a body may turn anywhere.
testing::AssertionResult is_valid_for(const Map& map, const Options& agent, const Path& path) {
  if (!has_body(agent) || path.moves != Moves::any) return is_valid(map, path);
  const double cost = integrated_cost(map, path);
  if (std::abs(path.cost - cost) <= 1e-6 * cost) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "its true cost is " << cost;
}

/// A query with everything that it can have, and what the plain reference makes of it.
class Trial {
 public:
  Trial(const Grid& grid, const FullQuery& query, std::vector<Goal> goals)
      : grid_(grid),
        query_(with_implied_vertices(query, goals)),
        goals_(std::move(goals)),
        passable_(passable_for(grid, query.options, query_.placed(query.start))),
        map_(map_for(grid, query.options, query_.placed(query.start))) {}

  void expect_right(const Path& path) const {
    SCOPED_TRACE(details(path));
    if (path.status == Status::refused) return expect_reason_to_refuse();
    Endpoint start = query_.placed(query_.start);
    EXPECT_FALSE(can_stand(start) && path.snapped);
    if (has_body(query_.options) && query_.moves() == Moves::any)
      return expect_no_worse_than_steps(start, path);
    if (!can_stand(start)) {
      const double gap = nearest_snap(start);
      ASSERT_EQ(path.status == Status::start_blocked, gap == impassable);
      if (gap == impassable) return;
      ASSERT_TRUE(path.snapped);
      const Endpoint snapped{path.first_cell.x, path.first_cell.y, start.corner};
      EXPECT_NEAR(distance(point_of(start), point_of(snapped)), gap, 1e-9);
      start = snapped;
    }
    const auto [status, cost] = best_from(start);
    if (cost == impassable) {
      EXPECT_TRUE(path.status == Status::unreachable || path.status == Status::goal_blocked);
      return;
    }
    ASSERT_EQ(path.status, status);
    EXPECT_EQ(path.points.front(), point_of(start));
    expect_good_path(path, cost);
  }

 private:
  [[nodiscard]] double radius() const { return step_radius(query_.options, query_.vertices()); }

  [[nodiscard]] bool can_stand(Endpoint at) const {
    return map_.is_free(at.cell()) && keeps_radius(map_, point_of(at), point_of(at), radius());
  }

  /// A body on an any-angle path has more places to go than the vertices.
  void expect_no_worse_than_steps(Endpoint start, const Path& path) const {
    const auto [status, cost] =
        can_stand(start) ? best_from(start) : std::pair(Status::start_blocked, impassable);
    EXPECT_TRUE(path.status != Status::start_blocked || !can_stand(start));
    const bool is_found_by_steps = status == Status::found && cost != impassable;
    ASSERT_TRUE(!is_found_by_steps || path.status == Status::found);
    if (!path) return;
    EXPECT_TRUE(path.snapped || path.points.front() == point_of(start));
    // From a corner, and through a gap, the way is priced only after the search.
    const bool is_bounded =
        is_found_by_steps && query_.vertices() == Vertices::centers && (radius() <= 0.5 || path.optimal);
    expect_good_path(path, is_bounded ? cost : impassable);
  }

  /// Costs count as unequal if the agent could pay different ones, whether or not it fits there or avoids
  /// them.
  void expect_reason_to_refuse() const {
    const Options& options = query_.options;
    const Map seen = passable_for(grid_, {.costs = options.costs});
    const Options plain{
        .algorithm = options.algorithm, .moves = options.moves, .vertices = query_.vertices()};
    const Grid grid = seen.to_grid();
    EXPECT_EQ(Planner(grid).find(query_.start, query_.start, plain).status, Status::refused);
  }

  /// The line may start in a wall, and enter no other.
  [[nodiscard]] bool leaves_wall_once(Point from, Point to) const {
    const Map solid = passable_for(grid_, {.costs = query_.options.costs});
    const int samples = static_cast<int>(16 * distance(from, to)) + 1;
    bool is_out = false;
    for (int i = samples - 1; i >= 0; --i) {
      const double share = (i + 0.5) / samples;
      const Cell cell{static_cast<int>(to.x + (from.x - to.x) * share),
                      static_cast<int>(to.y + (from.y - to.y) * share)};
      is_out |= solid.is_free(cell);
      if (is_out && solid.contains(cell) && !passable_.is_free(cell)) return false;
    }
    return true;
  }

  [[nodiscard]] double nearest_snap(Endpoint start) const {
    if (!query_.options.snap) return impassable;
    double least = impassable;
    for (int i = 0; i < map_.width() * map_.height(); ++i) {
      const Endpoint other{i % map_.width(), i / map_.width(), start.corner};
      const double gap = distance(point_of(start), point_of(other));
      if (gap > snap_reach + query_.options.radius + std::max(query_.options.size, rows_of(query_.options)) -
                    1 ||
          !can_stand(other))
        continue;
      if (passable_.is_free(start.cell()) ? segment_cost(passable_, start, other) != impassable
                                          : leaves_wall_once(point_of(start), point_of(other)))
        least = std::min(least, gap);
    }
    return least;
  }

  [[nodiscard]] double gap_to(const Goal& goal, Point place) const {
    const Point at = point_of(query_.placed(goal.at));
    return goal.within > 0 ? distance_from_body(query_.options, place, at) : distance(place, at);
  }

  [[nodiscard]] std::pair<Status, double> best_from(Endpoint start) const {
    const Moves steps = query_.moves() == Moves::any ? Moves::eight : query_.moves();
    const std::vector<Reached> reached = flood(map_, start, steps, radius());
    double cheapest = impassable;
    std::pair nearest{impassable, impassable};  // gap and cost
    for (const Goal& goal : goals_) {
      const Endpoint at = query_.placed(goal.at);
      for (const auto& [vertex, cost] : reached) {
        const double gap = gap_to(goal, point_of(vertex));
        const bool is_there =
            goal.within > 0 ? gap <= goal.within : gap == 0 && segment_cost(map_, vertex, at) == 0;
        if (is_there) cheapest = std::min(cheapest, cost);
        nearest = std::min(nearest, {gap - goal.within, cost});
      }
    }
    if (cheapest != impassable || !query_.options.nearest) return {Status::found, cheapest};
    return {Status::partial, nearest.second};
  }

  void expect_good_path(const Path& path, double best_cost) const {
    EXPECT_TRUE(is_valid_for(map_, query_.options, path));
    EXPECT_TRUE(sweeps_clear(passable_, query_.options, path));
    // A path does not say which cells were under the agent before it was snapped.
    if (path.snapped && !query_.options.avoid.empty()) return;
    EXPECT_TRUE(is_clear(grid_, path, query_.options));
    EXPECT_LE(path.cost, best_cost * (1 + 1e-6));
    if (path.moves != Moves::any) {
      EXPECT_PRED2(is_close, path.cost, best_cost);
      EXPECT_TRUE(path.optimal);
    }
    const Goal& goal = goals_.at(path.goal);
    if (path.status == Status::found) {
      EXPECT_LE(gap_to(goal, path.points.back()), goal.within);
    }
    const Path smoothed = smooth(grid_, path, query_.options);
    EXPECT_TRUE(sweeps_clear(passable_, query_.options, smoothed));
    EXPECT_LE(smoothed.cost, path.cost * (1 + 1e-9));
  }

  [[nodiscard]] std::string details(const Path& path) const {
    const Options& options = query_.options;
    std::ostringstream text;
    text << describe(path) << " on " << map_.drawing() << ", radius " << options.radius << ", size "
         << options.size << 'x' << rows_of(options) << (options.nearest ? ", nearest" : "")
         << (options.snap ? ", snap" : "") << ", goals";
    for (const Goal& goal : goals_)
      text << ' ' << goal.at.x << ',' << goal.at.y << ':' << int{static_cast<std::uint8_t>(goal.at.corner)}
           << '~' << goal.within;
    return text.str();
  }

  const Grid& grid_;
  FullQuery query_;
  std::vector<Goal> goals_;
  Map passable_;
  Map map_;
};

std::vector<Goal> random_goals(World& world, const FullQuery& query) {
  std::vector<Goal> goals{{query.goal}};
  for (int i = world.chance.among({0, 0, 0, 1, 3, 12}); i > 0; --i) {
    const Cell cell = world.random_cell();
    goals.push_back({{cell.x, cell.y, query.goal.corner}});
  }
  if (world.chance.percent(25)) goals.front().within = world.chance.among({0.5, 1.0, 1.5, 2.3, 5.0, 20.0});
  return goals;
}

TEST_P(Agents, WithEveryOptionInCombinationMatchTheReferenceAcrossEdits) {
  for_random_queries(GetParam(), 120, [](World& world, FullQuery& query) {
    world.add_agent(query.options);
    query.options.nearest = world.chance.percent(50);
    query.options.snap = world.chance.percent(70);
    const std::vector<Goal> goals = random_goals(world, query);
    for (int round = 0; round < 2; ++round) {
      const Path path = world.planner.find_cheapest(query.start, goals, query.options);
      Trial(world.grid, query, goals).expect_right(path);
      const Grid fresh = world.grid;
      Search search(fresh, query.start, goals, query.options);
      while (!search.resume(3)) {
      }
      EXPECT_TRUE(is_same(search.path(), path));
      world.edit_at_random();
    }
  });
}

TEST_P(Agents, InFlightFinishWithAClearPathThoughEveryFrameBringsEdits) {
  for_random_queries(GetParam(), 150, [](World& world, FullQuery& query) {
    if (world.chance.percent(40)) world.add_agent(query.options);
    query.options.nearest = world.chance.percent(30);
    query.options.snap = world.chance.percent(50);
    const std::vector<Goal> goals = random_goals(world, query);
    Search search(world.grid, query.start, goals, query.options);
    while (!search.resume(4)) {
      const Cell cell{world.chance.between(0, world.map.width() - 1),
                      world.chance.between(0, world.map.height() - 1)};
      world.map.set(cell, world.chance.percent(25) ? blocked : 1);
      world.grid.set_cost(cell, world.map.cost(cell));
    }
    const Path& path = search.path();
    // A disc's straight line can outlast the single steps by which a fresh search would find it.
    const bool may_outlast = path && path.moves == Moves::any && query.options.radius != 0;
    const Status fresh = world.planner.find_cheapest(query.start, goals, query.options).status;
    EXPECT_TRUE(may_outlast || path.status == fresh)
        << describe(path) << ", where a fresh search is " << name(fresh);
    if (!path) return;
    const Endpoint start = with_implied_vertices(query, goals).placed(query.start);
    EXPECT_TRUE(is_valid_for(map_for(world.grid, query.options, start), query.options, path));
    EXPECT_TRUE(sweeps_clear(passable_for(world.grid, query.options, start), query.options, path));
  });
}

TEST(InFlight, AUnitWithARadiusCutsNoCornerThatAppears) {
  Grid grid(60, 60);
  const Options unit{.algorithm = Algorithm::dijkstra, .moves = Moves::eight_cut, .radius = 0.1, .size = 2};
  Planner(grid).warm_up(unit);
  Search search(grid, {0, 0}, {50, 50}, unit);
  ASSERT_FALSE(search.resume(200));
  grid.set_blocked({4, 2});
  ASSERT_TRUE(search.resume(unlimited));
  EXPECT_TRUE(sweeps_clear(Map(grid), unit, search.path())) << describe(search.path());
}

TEST(InFlight, ASearchOutlivesCostsThatSoarUnderIt) {
  Grid grid(40, 5);
  grid.set_cost({3, 3}, 2);
  Search search(grid, {0, 2}, {39, 2}, {.algorithm = Algorithm::astar});
  ASSERT_FALSE(search.resume(5));
  grid.fill({20, 0, 2, 5}, 1e30F);
  ASSERT_TRUE(search.resume(10000));
  EXPECT_EQ(search.path().status, Status::found);
  EXPECT_TRUE(is_clear(grid, search.path()));
}

Point random_position(World& world) {
  const Cell cell = world.random_cell();
  const auto share = [&] {
    return world.chance.among(
        {0.0, 0.5, 1.0, 0.25, world.chance.between(1, 999) / 1000.0, world.chance.between(1, 999) / 1000.0});
  };
  return {cell.x + share(), cell.y + share()};
}

TEST(Radius, AWallAtJustTheRadiusIsClearWhereverTheSegmentEnds) {
  Grid grid(14, 13);
  grid.set_blocked({6, 8});
  const auto is_clear_to = [&](double y, double radius) {
    return line_of_sight(grid, Endpoint::at({4.5, 10.5}), Endpoint::at({4.5, y}), {.radius = radius});
  };
  for (int thousandths = 2000; thousandths < 4000; ++thousandths)
    ASSERT_TRUE(is_clear_to(thousandths / 1000.0, 1.5)) << thousandths;
  EXPECT_FALSE(is_clear_to(3, 1.5000001));
}

TEST_P(Agents, StartAndEndAtRealPositionsByClearSegments) {
  for_random_queries(GetParam(), 200, [](World& world, FullQuery& query) {
    if (world.chance.percent(30)) world.add_agent(query.options);
    const Point from = random_position(world);
    const Point to = random_position(world);
    const Path path = world.planner.find(Endpoint::at(from), Endpoint::at(to), query.options);
    const Map map = passable_for(world.grid, query.options, Endpoint::at(from));
    SCOPED_TRACE(testing::Message() << describe(path) << " from " << from.x << ',' << from.y << " to " << to.x
                                    << ',' << to.y << " on " << map.drawing() << ", radius "
                                    << query.options.radius);
    const Cell first{static_cast<int>(from.x), static_cast<int>(from.y)};
    const Cell last{static_cast<int>(to.x), static_cast<int>(to.y)};
    if (!has_body(query.options) && map.is_free(first) && map.is_free(last)) {
      EXPECT_EQ(path.status, world.planner.find({first.x, first.y}, {last.x, last.y}, query.options).status);
    }
    if (!path) return;
    EXPECT_EQ(path.points.front(), from);
    EXPECT_EQ(path.points.back(), to);
    EXPECT_TRUE(sweeps_clear(map, query.options, path));
    EXPECT_TRUE(is_clear(world.grid, path, query.options));
    EXPECT_TRUE(std::isfinite(path.cost));
    EXPECT_TRUE(sweeps_clear(map, query.options, smooth(world.grid, path, query.options)));
  });
}

TEST_P(Agents, NeverStepBackToTheMiddleOfTheirCell) {
  const Grid grid(9, 3);
  const Path path =
      Planner(grid).find(Endpoint::at({1.9, 1.4}), Endpoint::at({7.1, 1.7}), {.algorithm = GetParam()});
  ASSERT_TRUE(path);
  EXPECT_TRUE(
      std::is_sorted(path.points.begin(), path.points.end(), [](Point a, Point b) { return a.x < b.x; }));
  EXPECT_LT(path.length, 5.4);
}

TEST(AgentOptions, ThatDescribeNoAgentAreRefused) {
  const Grid grid(3, 3);
  for (const Options& options :
       {Options{.radius = -1}, Options{.radius = std::nan("")}, Options{.size = 0}, Options{.wall_cost = -1},
        Options{.wall_range = 0}, Options{.costs = {{'T', 0}}}, Options{.costs = {{0, 2}}}}) {
    EXPECT_EQ(Planner(grid).find({0, 0}, {2, 2}, options).status, Status::refused);
  }
  EXPECT_EQ(Planner(grid).find_cheapest({0, 0}, {}).status, Status::refused);
  EXPECT_EQ(Planner(grid).find(Endpoint::at({std::nan(""), 1}), {2, 2}).status, Status::out_of_bounds);
}

TEST(AgentOptions, APartialPathEndsAtTheCheapestOfTheNearestCells) {
  const Grid grid = Map("...../.###./.#G#./.###./...S.").to_grid();
  const Path path = Planner(grid).find({3, 4}, {2, 2}, {.nearest = true});
  EXPECT_EQ(path.status, Status::partial);
  EXPECT_EQ(path.last_cell, (Cell{2, 4}));
  EXPECT_EQ(path.cost, 1);
}

TEST(AgentOptions, ManyGoalsDoNotMakeASearchSpreadOverOpenGround) {
  const Grid grid(400, 400);
  std::vector<Goal> scattered{{{230, 215}}};
  for (int i = 0; i < 36; ++i) scattered.push_back({{5 + i % 6 * 78, 5 + i / 6 * 78}});
  for (const std::vector<Goal>& goals : {scattered, {{{380, 290}, 10}}}) {
    const Path path = Planner(grid).find_cheapest({205, 205}, goals, {.algorithm = Algorithm::astar});
    EXPECT_LT(path.expansions, 3 * path.length);
  }
}

TEST(AgentOptions, ASnappedStartIsReported) {
  const Grid grid = Map("#.G").to_grid();
  const Path path = Planner(grid).find({0, 0}, {2, 0}, {.snap = true});
  EXPECT_TRUE(path.snapped);
  EXPECT_EQ(path.first_cell, (Cell{1, 0}));
  EXPECT_EQ(path.cost, 1);
}

TEST(AgentOptions, ASnapDoesNotCrossAWallToFindRoom) {
  const Grid grid = Map(".#.../.#.../.#...").to_grid();
  EXPECT_EQ(Planner(grid).find({0, 1}, {3, 1}, {.snap = true, .radius = 1}).status, Status::start_blocked);
}

TEST(AgentOptions, BoatsAndInfantryShareAGrid) {
  Grid grid(5, 3);
  grid.fill({2, 0, 1, 3}, blocked, 'W');
  Planner planner(grid);
  EXPECT_EQ(planner.find({0, 1}, {4, 1}).status, Status::unreachable);
  EXPECT_EQ(planner.find({0, 1}, {4, 1}, {.costs = {{'W', 3}}}).cost, 6);
}

TEST(AgentOptions, AWallCostKeepsThePathInTheMiddleOfACorridor) {
  const Grid grid(30, 7);
  const std::vector<Cell> walk = cells(grid, Planner(grid).find({0, 0}, {29, 0}, {.wall_cost = 4}));
  EXPECT_NE(std::find(walk.begin(), walk.end(), Cell{15, 3}), walk.end());
}

TEST(AgentOptions, AWallCostCountsFromTheEdgeOfADisc) {
  const Grid grid(60, 21);
  const Options robot{.radius = 6, .wall_cost = 4};
  const std::vector<Cell> walk = cells(grid, Planner(grid).find({6, 6}, {53, 6}, robot), robot);
  EXPECT_NE(std::find(walk.begin(), walk.end(), Cell{30, 10}), walk.end());
}

TEST(AgentViews, OfLargeAgentsMatchTheReferenceAcrossEdits) {
  constexpr int width = 260;
  Chance chance(5);
  for (const Options& agent :
       {Options{.radius = 2.6, .wall_cost = 1}, Options{.radius = 7.2}, Options{.radius = 66},
        Options{.size = 9}, Options{.radius = 0.7, .size = 12}}) {
    const int row = static_cast<int>(agent.radius) + 1;
    Grid grid(width, 2 * row + agent.size);
    for (const int wall : {250, 100, 10}) {
      const Map map = map_for(grid, agent);
      const AgentView view(grid, agent);
      for (Cell cell{0, row}; cell.x < width; ++cell.x) {
        const bool fits = keeps_radius(map, point_of(cell), point_of(cell), radius_of(agent));
        ASSERT_FLOAT_EQ(view.cost(cell), fits ? map.cost(cell) : blocked)
            << cell.x << ", radius " << agent.radius;
      }
      grid.set_blocked({wall, chance.between(row - 1, row + 1)});
    }
  }
}

TEST(SharedGrid, ServesManyKindsOfAgentOnManyThreads) {
  Grid grid = generate(MapKind::rooms, 90, 90, 1).grid;
  const auto trips = random_trips(grid, 40, 2);
  const auto answer_all = [&](std::vector<Path>& paths) {
    Planner planner(grid);
    for (const auto& trip : trips) {
      const int kind = static_cast<int>(paths.size());
      Options options{.nearest = true, .snap = true, .radius = 0.25 * (kind % 4), .size = 1 + kind % 3 / 2};
      if (kind % 5 == 0) options.avoid = {{kind, kind}, {trip.goal.x, trip.goal.y}};
      paths.push_back(planner.find({trip.start.x, trip.start.y}, {trip.goal.x, trip.goal.y}, options));
    }
  };
  for (int round = 0; round < 2; ++round) {
    std::vector<std::vector<Path>> answers(4);
    std::vector<std::thread> threads;
    threads.reserve(answers.size());
    for (std::size_t i = 1; i < answers.size(); ++i) threads.emplace_back(answer_all, std::ref(answers[i]));
    for (std::thread& thread : threads) thread.join();
    answer_all(answers[0]);
    for (std::size_t i = 0; i < answers.size() * trips.size(); ++i) {
      EXPECT_TRUE(is_same(answers[0][i % trips.size()], answers[i / trips.size()][i % trips.size()]));
    }
    grid.fill({40, 40, 3, 3}, blocked);
  }
}

}  // namespace
}  // namespace taut::test
