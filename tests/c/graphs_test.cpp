#include "fixture.hpp"

/// The whole numbers, where a step adds one or doubles.
class CGraph : public testing::Test {
 protected:
  CGraph() {
    graph.neighbors = [](taut_node node, taut_edges* edges, void* /*user*/) {
      taut_edges_add(edges, node + 1, 1);
      taut_edges_add(edges, node * 2, 1);
    };
    EXPECT_EQ(taut_route_create(&route), TAUT_OK);
  }
  ~CGraph() override { taut_route_destroy(route); }

  [[nodiscard]] std::vector<taut_node> nodes() const {
    taut_route_info info{};
    EXPECT_EQ(taut_route_get_info(route, &info), TAUT_OK);
    return {info.nodes, info.nodes + info.node_count};
  }

  taut_graph graph = taut_default_graph();
  taut_route* route = nullptr;
};

TEST_F(CGraph, FindsTheCheapestRouteToANodeOrToWhatPassesATest) {
  ASSERT_EQ(taut_graph_search(&graph, 1, 100, route), TAUT_OK);
  EXPECT_THAT(nodes(), ElementsAre(1, 2, 3, 6, 12, 24, 25, 50, 100));

  taut_node least = 15;
  graph.user = &least;
  graph.is_goal = [](taut_node node, void* user) -> taut_flag {
    return node >= *static_cast<taut_node*>(user);
  };
  ASSERT_EQ(taut_graph_search(&graph, 1, 0, route), TAUT_OK);
  EXPECT_THAT(nodes(), ElementsAre(1, 2, 4, 8, 16));
}

TEST_F(CGraph, SaysWhyThereIsNoRouteAndKeepsNoEarlierOne) {
  graph.max_expansions = 1000;
  EXPECT_EQ(taut_graph_search(&graph, 1, 0, route), TAUT_BUDGET_EXHAUSTED);
  graph.estimate = [](taut_node node, void* /*user*/) -> double { return node > 4 ? INFINITY : 0; };
  EXPECT_EQ(taut_graph_search(&graph, 1, 0, route), TAUT_UNREACHABLE);
  ASSERT_EQ(taut_graph_search(&graph, 1, 4, route), TAUT_OK);
  EXPECT_EQ(taut_graph_search(nullptr, 1, 4, route), TAUT_INVALID_ARGUMENT);
  EXPECT_THAT(nodes(), ElementsAre());

  graph.neighbors = [](taut_node node, taut_edges* edges, void* /*user*/) {
    taut_edges_add(edges, node + 1, -1);
  };
  EXPECT_EQ(taut_graph_search(&graph, 1, 4, route), TAUT_INVALID_ARGUMENT);
  EXPECT_THAT(taut_last_error(), HasSubstr("from 1 to 2"));
}

TEST_F(CGraph, MapsWhatIsWithinTheLimitOfAnyStart) {
  taut_distance_map* map = nullptr;
  ASSERT_EQ(taut_distance_map_create(&map), TAUT_OK);
  const std::vector<taut_node> starts{1, 10};
  ASSERT_EQ(taut_graph_distance_map(&graph, starts.data(), 2, 1, map), TAUT_OK);
  size_t count = 0;
  EXPECT_EQ(taut_distance_map_get_entries(map, nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
  std::vector<taut_distance_entry> entries(count);
  ASSERT_EQ(taut_distance_map_get_entries(map, entries.data(), count, &count), TAUT_OK);
  using testing::FieldsAre;
  EXPECT_THAT(entries, ElementsAre(FieldsAre(1, 0, 0), FieldsAre(10, 0, 1), FieldsAre(2, 1, 0),
                                   FieldsAre(11, 1, 1), FieldsAre(20, 1, 1)));
  ASSERT_EQ(taut_distance_map_get_route(map, 20, route), TAUT_OK);
  EXPECT_THAT(nodes(), ElementsAre(10, 20));
  EXPECT_EQ(taut_distance_map_get_route(map, 3, route), TAUT_UNREACHABLE);

  graph.max_expansions = 5;
  EXPECT_EQ(taut_graph_distance_map(&graph, starts.data(), 2, INFINITY, map), TAUT_BUDGET_EXHAUSTED);
  EXPECT_EQ(taut_graph_distance_map(&graph, nullptr, 2, 1, map), TAUT_INVALID_ARGUMENT);
  EXPECT_EQ(taut_graph_distance_map(&graph, starts.data(), 2, -1, map), TAUT_INVALID_ARGUMENT);
  EXPECT_THAT(taut_last_error(), HasSubstr("max_cost"));
  taut_distance_map_destroy(map);
}

TEST_F(CGraph, ListsTheFaultsOfAnEstimate) {
  graph.max_expansions = 20;
  graph.estimate = [](taut_node node, void* /*user*/) { return node == 1 ? 3.0 : 0.0; };
  std::vector<taut_graph_fault> faults(8);
  size_t count = 0;
  ASSERT_EQ(taut_graph_check_estimate(&graph, 1, 4, faults.data(), 8, &count), TAUT_BUDGET_EXHAUSTED);
  ASSERT_EQ(count, 3);
  EXPECT_THAT(faults[0], testing::FieldsAre(TAUT_FAULT_OVERESTIMATE, 1, 1, 3, 2));
  EXPECT_THAT(faults[1], testing::FieldsAre(TAUT_FAULT_INCONSISTENCY, 1, 2, 3, 1));
  EXPECT_EQ(taut_graph_check_estimate(&graph, 1, 4, nullptr, 0, &count), TAUT_BUFFER_TOO_SMALL);
}

TEST(CGraphTies, DecideHowMuchOfAPlateauIsExpanded) {
  taut_graph lattice = taut_default_graph();
  lattice.neighbors = [](taut_node node, taut_edges* edges, void*) {
    if (node % 10 < 9) taut_edges_add(edges, node + 1, 1);
    if (node < 90) taut_edges_add(edges, node + 10, 1);
  };
  lattice.estimate = [](taut_node node, void*) {
    const taut_node steps = 18 - node % 10 - node / 10;
    return static_cast<double>(steps);
  };
  taut_route* route = nullptr;
  ASSERT_EQ(taut_route_create(&route), TAUT_OK);
  std::vector<uint64_t> expansions;
  for (; taut_graph_search(&lattice, 0, 99, route) == TAUT_OK; ++lattice.ties) {
    taut_route_info info{};
    taut_route_get_info(route, &info);
    expansions.push_back(info.expansions);
  }
  EXPECT_THAT(expansions, testing::ElementsAre(100, 19, 19));
  EXPECT_THAT(taut_last_error(), testing::HasSubstr("ties is none of its constants"));
  taut_route_destroy(route);
}
