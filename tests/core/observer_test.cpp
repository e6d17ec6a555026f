#include "taut/observer.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "support/plane.hpp"
#include "support/samples.hpp"
#include "taut/search.hpp"

namespace taut::test {
namespace {

struct EventLog : Observer {
  void on_event(const Event& event) override { events.push_back(event); }

  [[nodiscard]] std::vector<Event> of_kind(EventKind kind) const {
    std::vector<Event> result = events;
    std::erase_if(result, [&](const Event& event) { return event.kind != kind; });
    return result;
  }

  std::vector<Event> events;
};

Path find_observed(World& world, FullQuery query, Observer& observer) {
  query.options.observer = &observer;
  return world.find(query);
}

/// Rebuilds the search tree from events as a viewer does, and checks each event against it.
class TreeReplay : public Observer {
 public:
  TreeReplay(const Map& map, const FullQuery& query) : map_(map), query_(query) {}

  void on_event(const Event& event) override {
    // The two sides of a pinch are two vertices at one point, which events cannot tell apart.
    if (event.kind > EventKind::repair || is_pinch(map_, event.at) || testing::Test::HasFailure()) return;
    EXPECT_NEAR(event.f, event.g + query_.options.weight * event.h, tolerance(event.f));
    if (event.kind == EventKind::generate && event.at == event.from) tree_.clear();  // another search
    const bool is_new = !tree_.contains(key(event.at));
    ASSERT_EQ(is_new, event.kind == EventKind::generate) << "at " << event.at.x << ',' << event.at.y;
    Vertex& vertex = tree_[key(event.at)];
    if (event.kind == EventKind::expand) return expand(vertex, event);
    if (event.kind == EventKind::improve) {
      EXPECT_LE(event.g, vertex.g + tolerance(vertex.g));
    }
    const double queued_f = event.kind == EventKind::repair ? vertex.queued_f : event.f;
    vertex = {event.from, event.g, event.f, queued_f, true};
  }

 private:
  struct Vertex {
    Point parent;
    double g = 0;
    double f = 0;
    double queued_f = 0;  // Before any repair.
    bool is_open = false;
  };

  static std::pair<double, double> key(Point point) { return {point.x, point.y}; }
  static double tolerance(double value) { return 1e-5 * (1 + value); }

  void expand(Vertex& vertex, const Event& event) {
    EXPECT_TRUE(vertex.is_open) << "at " << event.at.x << ',' << event.at.y;
    EXPECT_TRUE(event.from == vertex.parent) << "at " << event.at.x << ',' << event.at.y;
    EXPECT_NEAR(event.g, vertex.g, tolerance(event.g));
    vertex.is_open = false;
    if (!query_.options.textbook || tree_.size() > 300) return;
    for (const auto& [point, other] : tree_) {
      if (other.is_open && std::min(vertex.f, vertex.queued_f) > other.f + tolerance(other.f)) {
        FAIL() << "f " << vertex.f << " was expanded before f " << other.f;
      }
    }
  }

  const Map& map_;
  const FullQuery& query_;
  std::map<std::pair<double, double>, Vertex> tree_;
};

using Observing = AlgorithmTest;
INSTANTIATE_TEST_SUITE_P(Each, Observing, testing::ValuesIn(all_algorithms), algorithm_label);

TEST_P(Observing, ChangesNothingAndHearsTheSameWhenSliced) {
  for_random_queries(GetParam(), 80, [](World& world, FullQuery& query) {
    EventLog whole;
    const Path observed = find_observed(world, query, whole);
    const Path plain = world.find(query);
    EXPECT_TRUE(is_same(observed, plain));
    EXPECT_EQ(observed.expansions, plain.expansions);

    EventLog sliced;
    query.options.observer = &sliced;
    Search search(world.grid, query.start, query.goal, query.options);
    while (!search.is_done()) search.resume(1);
    EXPECT_TRUE(std::equal(whole.events.begin(), whole.events.end(), sliced.events.begin(),
                           sliced.events.end(), [](const Event& a, const Event& b) {
                             return a.kind == b.kind && a.at == b.at && a.from == b.from && a.f == b.f;
                           }));
  });
}

TEST_P(Observing, HearsEveryExpansionFromTheStartToTheGoal) {
  for_random_queries(GetParam(), 81, [](World& world, FullQuery& query) {
    EventLog log;
    const Path path = find_observed(world, query, log);
    const std::vector<Event> expansions = log.of_kind(EventKind::expand);
    ASSERT_EQ(expansions.size(), path.expansions);
    if (path.points.size() < 2 || path.algorithm == Algorithm::exact) return;
    ASSERT_FALSE(expansions.empty());
    const Event& first = log.events.front();
    EXPECT_TRUE(first.kind == EventKind::generate && first.at == path.points.front() &&
                first.from == first.at);
    EXPECT_TRUE(expansions.back().at == path.points.back());
    if (path.optimal) {
      EXPECT_NEAR(expansions.back().g, path.cost, 1e-4 * path.cost);
    }
  });
}

TEST_P(Observing, HearsAConsistentTreeThatTheTextbookFormGrowsByLeastF) {
  for_random_queries(GetParam(), 82, [](World& world, FullQuery& query) {
    if (GetParam() != Algorithm::dijkstra) query.options.weight = world.chance.among({1.0, 1.0, 2.0});
    TreeReplay replay(world.map, query);
    find_observed(world, query, replay);
  });
}

TEST(Events, ReportSightTestsTruly) {
  for (const Algorithm algorithm : {Algorithm::astar_ps, Algorithm::theta, Algorithm::lazy_theta}) {
    int tests = 0;
    for_random_queries(algorithm, 50, [&](World& world, FullQuery& query) {
      if (!world.map.is_uniform() || query.vertices() == Vertices::corners) return;
      EventLog log;
      find_observed(world, query, log);
      for (const Event& event : log.events) {
        if (event.kind != EventKind::sight_clear && event.kind != EventKind::sight_blocked) continue;
        const double cost = segment_cost(world.map, sides_of(world.map, event.from).at(0),
                                         sides_of(world.map, event.at).at(0));
        EXPECT_EQ(event.kind == EventKind::sight_clear, cost != impassable);
        ++tests;
      }
    });
    EXPECT_GT(tests, 100);
  }
}

TEST(Events, ShowThePathBeforeSmoothing) {
  Chance chance(1);
  World world(Map("...../....."), chance);
  EventLog log;
  const Path path = find_observed(world, {{0, 0}, {4, 1}, {.algorithm = Algorithm::astar_ps}}, log);
  double rough_length = 0;
  for (const Event& event : log.of_kind(EventKind::rough_segment))
    rough_length += distance(event.from, event.at);
  EXPECT_NEAR(rough_length, 3 + std::sqrt(2.0), 1e-9);
  EXPECT_NEAR(path.length, std::sqrt(17.0), 1e-9);
}

TEST(Events, ShowTheScansOfJumpPointSearch) {
  Chance chance(1);
  World world(Map("...../..#../....."), chance);
  EventLog log;
  find_observed(world, {{0, 1}, {4, 1}, {.algorithm = Algorithm::jps, .textbook = true}}, log);
  for (const EventKind kind : {EventKind::jump_found, EventKind::jump_failed}) {
    EXPECT_FALSE(log.of_kind(kind).empty());
    for (const Event& scan : log.of_kind(kind)) {
      const double dx = std::abs(scan.at.x - scan.from.x);
      const double dy = std::abs(scan.at.y - scan.from.y);
      EXPECT_TRUE(dx == 0 || dy == 0 || dx == dy);
      EXPECT_FALSE(sides_of(world.map, scan.at).empty());
    }
  }
}

}  // namespace
}  // namespace taut::test
