#include "taut/graph.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "support/samples.hpp"
#include "taut/graph_check.hpp"

namespace taut::test {
namespace {

using Edges = std::vector<std::vector<std::pair<int, double>>>;

auto neighbors_in(const Edges& edges) {
  return [&edges](int node) -> const auto& { return edges.at(node); };
}

auto estimates_in(std::vector<double> values) {
  return [values = std::move(values)](int node) { return values.at(node); };
}

Edges random_digraph(Chance& chance) {
  const int size = chance.between(1, 30);
  Edges edges(size);
  for (auto& from : edges) {
    for (int i = chance.between(0, 5); i > 0; --i) {
      const int to = chance.between(0, size - 1);
      from.emplace_back(to, chance.between(0, 20));
    }
  }
  return edges;
}

/// Each node's least cost to the last node, by Bellman and Ford.
std::vector<double> costs_to_last(const Edges& edges) {
  std::vector<double> costs(edges.size(), graph::infinity);
  costs.back() = 0;
  for (std::size_t round = 0; round < edges.size(); ++round) {
    for (std::size_t from = 0; from < edges.size(); ++from) {
      for (const auto& [to, cost] : edges[from]) costs[from] = std::min(costs[from], cost + costs[to]);
    }
  }
  return costs;
}

double cost_along(const Edges& edges, const std::vector<int>& nodes) {
  double sum = 0;
  for (std::size_t i = 1; i < nodes.size(); ++i) {
    double cheapest = graph::infinity;
    for (const auto& [to, cost] : edges[nodes[i - 1]]) {
      if (to == nodes[i]) cheapest = std::min(cheapest, cost);
    }
    sum += cheapest;
  }
  return sum;
}

TEST(Graph, RoutesAreOptimalUnderAdmissibleButInconsistentEstimates) {
  Chance chance(1);
  for (int i = 0; i < 3000; ++i) {
    const Edges edges = random_digraph(chance);
    const int goal = static_cast<int>(edges.size()) - 1;
    const std::vector<double> truth = costs_to_last(edges);
    std::vector<double> estimates = truth;
    for (double& estimate : estimates) estimate = chance.among({estimate, estimate, estimate / 2, 0.0, -9.0});
    for (const auto& route :
         {graph::astar(0, goal, neighbors_in(edges), estimates_in(estimates)),
          graph::astar(0, goal, neighbors_in(edges), estimates_in(estimates), {}, graph::Ties::lifo),
          graph::astar(0, goal, neighbors_in(edges), estimates_in(estimates), {},
                       graph::Ties::least_estimate),
          graph::dijkstra(0, goal, neighbors_in(edges))}) {
      ASSERT_EQ(route.cost, truth[0]);
      ASSERT_EQ(route.status, std::isinf(truth[0]) ? graph::Status::unreachable : graph::Status::found);
      if (!route) continue;
      ASSERT_TRUE(route.nodes.front() == 0 && route.nodes.back() == goal);
      ASSERT_EQ(cost_along(edges, route.nodes), route.cost);
    }
  }
}

TEST(Graph, EqualPrioritiesLeaveFirstInFirstOut) {
  std::vector<int> expanded;
  const auto route = graph::dijkstra(0, -1, [&](int node, auto add) {
    expanded.push_back(node);
    for (int child = 3 * node + 1; child <= 3 * node + 3 && child < 500; ++child) add(child, 0);
  });
  EXPECT_EQ(route.expansions, 500U);
  EXPECT_TRUE(std::is_sorted(expanded.begin(), expanded.end()));
}

TEST(Graph, OtherTiesCrossAPlateauWithoutFloodingIt) {
  constexpr int side = 200;
  const auto steps = [](int node, auto add) {
    if (node % side + 1 < side) add(node + 1, 1);
    if (node / side + 1 < side) add(node + side, 1);
  };
  const auto exact = [](int node) { return 2 * (side - 1) - node % side - node / side; };
  EXPECT_EQ(graph::astar(0, side * side - 1, steps, exact).expansions, 40000U);
  for (const graph::Ties ties : {graph::Ties::lifo, graph::Ties::least_estimate})
    EXPECT_EQ(graph::astar(0, side * side - 1, steps, exact, {}, ties).expansions, 399U);
}

TEST(Graph, EachChoiceOfTiesTakesItsOwnBranch) {
  const Edges edges{{{1, 1}, {2, 3}, {3, 2}}, {{4, 3}}, {{4, 1}}, {{4, 2}}, {}};
  const auto branch = [&](graph::Ties ties) {
    return graph::astar(0, 4, neighbors_in(edges), estimates_in({4, 3, 1, 2, 0}), {}, ties).nodes.at(1);
  };
  EXPECT_EQ(branch(graph::Ties::fifo), 1);
  EXPECT_EQ(branch(graph::Ties::least_estimate), 2);
  EXPECT_EQ(branch(graph::Ties::lifo), 3);
}

TEST(Graph, ANegativeOrNanCostIsRejectedWithItsEdge) {
  for (const double cost : {-1.0, -graph::infinity, std::nan("")}) {
    const Edges edges{{{1, 1}}, {{3, 1}, {2, cost}}, {}, {}};
    const auto route = graph::dijkstra(0, 3, neighbors_in(edges));
    EXPECT_EQ(route.status, graph::Status::bad_cost);
    EXPECT_EQ(route.culprits, (std::vector{1, 2}));
    EXPECT_TRUE(route.nodes.empty());
  }
}

TEST(Graph, ANanEstimateIsRejectedWithItsNode) {
  const Edges edges{{{1, 1}}, {}};
  const auto route = graph::astar(0, 1, neighbors_in(edges), estimates_in({0, std::nan("")}));
  EXPECT_EQ(route.status, graph::Status::bad_estimate);
  EXPECT_EQ(route.culprits, std::vector{1});
}

TEST(Graph, AnInfiniteCostIsNoEdge) {
  const Edges edges{{{1, graph::infinity}}, {}};
  EXPECT_EQ(graph::dijkstra(0, 1, neighbors_in(edges)).status, graph::Status::unreachable);
}

TEST(Graph, AnEndlessGraphEndsAtAGoalTestOrTheLimit) {
  const auto neighbors = [](int node, auto add) { add(node + 3, 1); };
  EXPECT_EQ(graph::dijkstra(
                0, [](int node) { return node > 7; }, neighbors)
                .nodes,
            (std::vector{0, 3, 6, 9}));
  const auto route = graph::dijkstra(0, 7, neighbors, {.max_expansions = 100});
  EXPECT_EQ(route.status, graph::Status::budget_exhausted);
  EXPECT_EQ(route.expansions, 100U);
}

TEST(Graph, TakesIntegersOfAnySizeAndSign) {
  const auto neighbors = [](std::int64_t node, auto add) {
    for (const std::int64_t step : {-100'000, 100'000}) add(node + step, 1);
  };
  const auto route = graph::dijkstra<std::int64_t>(-20'000'000, 20'000'000, neighbors);
  EXPECT_EQ(route.cost, 400);
  EXPECT_EQ(route.expansions, 801U);
}

TEST(Graph, RoundingExpandsNoNodeTwice) {
  std::map<std::pair<int, int>, int> expansions;
  const auto neighbors = [&](std::pair<int, int> at, auto add) {
    EXPECT_EQ(++expansions[at], 1);
    if (at.first < 40) add({at.first + 1, at.second}, 0.1);
    if (at.second < 40) add({at.first, at.second + 1}, 0.7);
  };
  const auto exact = [](std::pair<int, int> at) { return (40 - at.first) * 0.1 + (40 - at.second) * 0.7; };
  EXPECT_NEAR(graph::astar(std::pair{0, 0}, {40, 40}, neighbors, exact).cost, 32, 1e-9);
}

TEST(Graph, TakesStringsTuplesSequencesAndPlainStructsAsNodes) {
  const auto append = [](const std::string& word, auto add) {
    for (const char letter : {'a', 'b'}) add(word + letter, 1);
  };
  EXPECT_EQ(graph::dijkstra<std::string>("", "abbabaabab", append).nodes.at(3), "abb");

  using State = std::tuple<Cell, std::vector<std::string>>;
  const auto advance = [](const State& state) {
    const auto& [cell, keys] = state;
    return std::vector<std::pair<State, int>>{{{Cell{cell.x + 1, 0}, keys}, 2}, {{cell, {"key"}}, 5}};
  };
  EXPECT_EQ(graph::dijkstra(State{}, State{Cell{3, 0}, {"key"}}, advance).cost, 11);
}

TEST(Graph, ASearchThatEndsOnItsLastExpansionIsNotCutShort) {
  const Edges edges{{{1, 1}, {2, 5}}, {{2, 1}}, {}};
  EXPECT_EQ(graph::dijkstra(0, 9, neighbors_in(edges), {.max_expansions = 3}).status,
            graph::Status::unreachable);
  EXPECT_EQ(graph::dijkstra(0, 9, neighbors_in(edges), {.max_expansions = 2}).status,
            graph::Status::budget_exhausted);
}

TEST(DistanceMap, HoldsExactlyTheNodesWithinTheLimitOfAnyStart) {
  Chance chance(3);
  for (int i = 0; i < 1000; ++i) {
    const Edges edges = random_digraph(chance);
    const int size = static_cast<int>(edges.size());
    std::vector<int> starts(chance.between(0, 3));
    for (int& start : starts) start = chance.between(0, size - 1);
    const double max_cost = chance.among({0.0, 10.0, 25.0, graph::infinity});

    // The true costs are those of the reversed graph, to an extra node that follows all starts.
    Edges reversed(size + 1);
    for (int from = 0; from < size; ++from) {
      for (const auto& [to, cost] : edges[from]) reversed[to].emplace_back(from, cost);
    }
    for (const int start : starts) reversed[start].emplace_back(size, 0);
    const std::vector<double> truth = costs_to_last(reversed);

    const auto map = graph::distance_map(starts, neighbors_in(edges), max_cost);
    ASSERT_TRUE(map);
    ASSERT_TRUE(std::ranges::is_sorted(map.entries(), {}, [](const auto& entry) { return entry.cost; }));
    std::size_t within = 0;
    for (int node = 0; node < size; ++node) {
      const auto route = map.route_to(node);
      ASSERT_EQ(map.cost(node), truth[node] <= max_cost ? truth[node] : graph::infinity);
      ASSERT_EQ(static_cast<bool>(route), map.cost(node) != graph::infinity);
      if (!route) continue;
      ++within;
      ASSERT_TRUE(std::ranges::count(starts, route.nodes.front()) != 0 && route.nodes.back() == node);
      ASSERT_EQ(cost_along(edges, route.nodes), truth[node]);
    }
    ASSERT_EQ(map.entries().size(), within);
  }
}

TEST(DistanceMap, RoundingLosesNoNodeAtTheLimit) {
  const auto append = [](const std::string& word, auto add) { add(word + 'a', 0.1); };
  const auto map = graph::distance_map<std::string>({""}, append, 0.3);
  EXPECT_EQ(map.entries().back().node, "aaa");
  EXPECT_EQ(map.route_to("aa").nodes, (std::vector<std::string>{"", "a", "aa"}));
  EXPECT_EQ(map.cost("aaaa"), graph::infinity);
}

TEST(DistanceMap, HoldsOnlyFinalCostsWhenCutShortAndNoneAfterAFault) {
  const Edges edges{{{1, 1}, {2, 5}}, {{2, 1}}, {{0, -1}}};
  const auto nearest = graph::distance_map({0}, neighbors_in(edges), graph::infinity, {.max_expansions = 2});
  EXPECT_EQ(nearest.status, graph::Status::budget_exhausted);
  EXPECT_EQ(nearest.cost(1), 1);
  EXPECT_EQ(nearest.cost(2), graph::infinity);

  const auto faulty = graph::distance_map({0}, neighbors_in(edges));
  EXPECT_EQ(faulty.culprits, (std::vector{2, 0}));
  EXPECT_TRUE(faulty.entries().empty());
  for (const double max_cost : {-1.0, std::nan("")})
    EXPECT_EQ(graph::distance_map({0}, neighbors_in(edges), max_cost).status, graph::Status::bad_max_cost);
}

TEST(EstimateChecker, ListsExactlyTheOverestimatesAndInconsistentEdges) {
  Chance chance(2);
  for (int i = 0; i < 500; ++i) {
    Edges edges = random_digraph(chance);
    const int goal = static_cast<int>(edges.size()) - 1;
    for (int node = 0; node < goal; ++node) edges[node].emplace_back(node + 1, 30);
    const std::vector<double> truth = costs_to_last(edges);
    std::vector<double> estimates = truth;
    for (double& estimate : estimates) estimate *= chance.percent(90) ? 1 : chance.among({0.5, 1.5});

    std::size_t overestimates = 0;
    std::size_t inconsistencies = 0;
    for (int node = 0; node <= goal; ++node) {
      overestimates += estimates[node] > truth[node] ? 1 : 0;
      for (const auto& [to, cost] : edges[node])
        inconsistencies += estimates[node] > cost + estimates[to] ? 1 : 0;
    }
    const auto report = graph::check_estimate(0, goal, neighbors_in(edges), estimates_in(estimates));
    ASSERT_TRUE(report.is_complete);
    ASSERT_EQ(report.overestimates.size(), overestimates);
    ASSERT_EQ(report.inconsistencies.size(), inconsistencies);
    ASSERT_EQ(static_cast<bool>(report), overestimates + inconsistencies == 0);
    for (const auto& fault : report.overestimates) ASSERT_EQ(fault.cost, truth[fault.node]);
    for (const auto& fault : report.inconsistencies)
      ASSERT_EQ(fault.fall, estimates[fault.from] - estimates[fault.to]);
  }
}

TEST(EstimateChecker, ReportsBadNumbers) {
  const Edges edges{{{1, 1}}, {{0, -1}}};
  const auto report = graph::check_estimate(0, 1, neighbors_in(edges), estimates_in({std::nan(""), 0}));
  EXPECT_EQ(report.bad_edges, (std::vector<std::pair<int, int>>{{1, 0}}));
  EXPECT_EQ(report.overestimates.size(), 1U);
}

TEST(EstimateChecker, SaysWhenItSawOnlyPartOfTheGraph) {
  const auto report = graph::check_estimate(
      0, 2, [](int node, auto add) { add(node + 1, 1); }, [](int node) { return node == 1 ? 5 : 0; },
      {.max_expansions = 10});
  EXPECT_FALSE(report.is_complete);
  ASSERT_EQ(report.overestimates.size(), 1U);
  EXPECT_EQ(report.overestimates[0].node, 1);
}

}  // namespace
}  // namespace taut::test
