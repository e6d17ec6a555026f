#include <vector>

#include "taut/graph_check.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_edges {
  std::vector<std::pair<taut_node, double>> list;
  bool is_short_of_memory = false;
};

struct taut_route {
  taut::graph::Route<taut_node> route;
};

struct taut_distance_map {
  taut::graph::DistanceMap<taut_node> map;
};

template <>
inline constexpr auto taut::names<taut::graph::Ties> = taut::graph::tie_names;

static_assert(TAUT_TIES_LEAST_ESTIMATE + 1 == taut::graph::tie_names.size());

namespace {

taut_graph read_graph(const taut_graph* graph) {
  return read_options(&required(graph, "graph"), taut_default_graph());
}

/// Calls `explore(is_goal, neighbors, estimate, limits)` with the user's functions as C++ takes them.
template <class Explore>
auto on_graph(const taut_graph& given, taut_node goal, Explore explore) {
  if (given.neighbors == nullptr) reject("neighbors", "is null");
  taut_edges edges;
  return explore(
      [&](taut_node node) {
        return given.is_goal != nullptr ? given.is_goal(node, given.user) != 0 : node == goal;
      },
      [&](taut_node node) -> const auto& {
        edges.list.clear();
        given.neighbors(node, &edges, given.user);
        if (edges.is_short_of_memory) throw std::bad_alloc();
        return edges.list;
      },
      [&](taut_node node) { return given.estimate != nullptr ? given.estimate(node, given.user) : 0; },
      taut::graph::Limits{given.max_expansions});
}

taut_status report_outcome(const taut::graph::Outcome<taut_node>& outcome) {
  const auto culprit = [&](std::size_t place) { return std::to_string(outcome.culprits[place]); };
  switch (outcome.status) {
    case taut::graph::Status::found:
      return TAUT_OK;
    case taut::graph::Status::unreachable:
      return report(TAUT_UNREACHABLE, "unreachable");
    case taut::graph::Status::budget_exhausted:
      return report(TAUT_BUDGET_EXHAUSTED, "budget_exhausted");
    case taut::graph::Status::bad_cost:
      reject("the edge from " + culprit(0) + " to " + culprit(1), "has a cost that is negative or NaN");
    case taut::graph::Status::bad_max_cost:
      reject("max_cost", "is negative or NaN");
    default:
      reject("the estimate for " + culprit(0), "is NaN");
  }
}

}  // namespace

taut_status taut_init_graph(taut_graph* graph, size_t struct_size) {
  return init_options(graph, struct_size, {.max_expansions = taut::graph::Limits().max_expansions});
}

void taut_edges_add(taut_edges* edges, taut_node next, double cost) {
  if (edges != nullptr && guarded([&] { edges->list.emplace_back(next, cost); }) != TAUT_OK)
    edges->is_short_of_memory = true;
}

taut_status taut_route_create(taut_route** route) {
  return create(route, [] { return new taut_route; });
}

void taut_route_destroy(taut_route* route) { delete route; }

taut_status taut_route_get_info_sized(const taut_route* route, taut_route_info* info, size_t struct_size) {
  return guarded([&] {
    const auto& found = required(route, "route").route;
    write_sized(info, struct_size, {found.nodes.data(), found.nodes.size(), found.cost, found.expansions});
  });
}

taut_status taut_graph_search(const taut_graph* graph, taut_node start, taut_node goal, taut_route* route) {
  return guarded([&] {
    auto& found = required(route, "route").route = {};
    const taut_graph given = read_graph(graph);
    const auto ties = to_enum<taut::graph::Ties>(given.ties, "ties");
    found = on_graph(given, goal,
                     [&](auto... functions) { return taut::graph::astar(start, functions..., ties); });
    return report_outcome(found);
  });
}

taut_status taut_distance_map_create(taut_distance_map** map) {
  return create(map, [] { return new taut_distance_map; });
}

void taut_distance_map_destroy(taut_distance_map* map) { delete map; }

taut_status taut_graph_distance_map(const taut_graph* graph, const taut_node* starts, size_t start_count,
                                    double max_cost, taut_distance_map* map) {
  return guarded([&] {
    auto& found = required(map, "map").map = {};
    const auto given = array(starts, start_count, "starts");
    found =
        on_graph(read_graph(graph), 0, [&](auto /*is_goal*/, auto neighbors, auto /*estimate*/, auto limits) {
          return taut::graph::distance_map(std::vector(given.begin(), given.end()), neighbors, max_cost,
                                           limits);
        });
    return report_outcome(found);
  });
}

taut_status taut_distance_map_get_entries(const taut_distance_map* map, taut_distance_entry* entries,
                                          size_t capacity, size_t* count) {
  return guarded([&] {
    const auto& found = required(map, "map").map.entries();
    claim(entries, capacity, found.size(), count);
    for (const auto& [node, cost, parent] : found) *entries++ = {node, cost, parent};
  });
}

taut_status taut_distance_map_get_route(const taut_distance_map* map, taut_node node, taut_route* route) {
  return guarded([&] {
    auto& found = required(route, "route").route = {};
    found = required(map, "map").map.route_to(node);
    return report_outcome(found);
  });
}

taut_status taut_graph_check_estimate(const taut_graph* graph, taut_node start, taut_node goal,
                                      taut_graph_fault* faults, size_t capacity, size_t* count) {
  return guarded([&]() -> taut_status {
    const auto found = on_graph(read_graph(graph), goal, [&](auto... functions) {
      return taut::graph::check_estimate(start, functions...);
    });
    claim(faults, capacity,
          found.overestimates.size() + found.inconsistencies.size() + found.bad_edges.size(), count);
    for (const auto& [node, estimate, cost] : found.overestimates)
      *faults++ = {TAUT_FAULT_OVERESTIMATE, node, node, estimate, cost};
    for (const auto& [from, to, fall, cost] : found.inconsistencies)
      *faults++ = {TAUT_FAULT_INCONSISTENCY, from, to, fall, cost};
    for (const auto& [from, to] : found.bad_edges) *faults++ = {TAUT_FAULT_BAD_EDGE, from, to};
    return found.is_complete ? TAUT_OK : report(TAUT_BUDGET_EXHAUSTED, "the graph is larger than the limit");
  });
}
