// A* over Python's objects. It calls Python for every node, so it keeps the GIL.

#include "taut/graph.hpp"

#include "interruptible.hpp"
#include "keywords.hpp"
#include "taut/graph_check.hpp"

namespace taut::python {

struct Node {
  nb::object object;

  /// As in a dict, an object is itself even if it is NaN.
  friend bool operator==(const Node& a, const Node& b) {
    return a.object.is(b.object) || a.object.equal(b.object);
  }
};

}  // namespace taut::python

template <>
inline constexpr auto taut::names<taut::graph::Ties> = taut::graph::tie_names;

template <>
struct std::hash<taut::python::Node> {
  std::size_t operator()(const taut::python::Node& node) const {
    return static_cast<std::size_t>(nanobind::hash(node.object));
  }
};

namespace taut::python {
namespace {

/// The user's functions, as the core calls them.
struct UserGraph {
  nb::object is_goal;
  nb::object neighbors;
  nb::object estimate;  ///< Or `None`.

  [[nodiscard]] auto goal_test() const {
    return [this](const Node& node) { return static_cast<bool>(nb::bool_(is_goal(node.object))); };
  }

  [[nodiscard]] auto edges() const {
    return [this](const Node& node, const auto& add) {
      raise_pending_signal();
      for (const nb::handle edge : neighbors(node.object)) {
        const nb::tuple pair = PySequence_Check(edge.ptr()) != 0 ? nb::tuple(edge) : nb::tuple();
        if (pair.size() != 2) throw_type_error("an edge must be a pair (node, cost), not " + repr_of(edge));
        add(Node{pair[0]}, read_number(pair[1], "an edge's cost"));
      }
    };
  }

  [[nodiscard]] auto guess() const {
    return [this](const Node& node) {
      return estimate.is_none() ? 0 : read_number(estimate(node.object), "an estimate");
    };
  }
};

void raise_fault(const graph::Outcome<Node>& outcome) {
  if (outcome.status == graph::Status::bad_cost) {
    throw std::invalid_argument("the edge from " + repr_of(outcome.culprits[0].object) + " to " +
                                repr_of(outcome.culprits[1].object) + " has a cost that is negative or NaN");
  }
  if (outcome.status == graph::Status::bad_estimate)
    throw std::invalid_argument("the estimate for " + repr_of(outcome.culprits[0].object) + " is NaN");
  if (outcome.status == graph::Status::bad_max_cost)
    throw std::invalid_argument("max_cost is negative or NaN");
}

/// Whether it was cut short, and the nodes, cost and expansions.
nb::tuple search_graph(const nb::tuple& problem, nb::handle limit, nb::handle ties) {
  const UserGraph user{problem[1], problem[2], problem[3]};
  const graph::Route<Node> route =
      graph::astar(Node{problem[0]}, user.goal_test(), user.edges(), user.guess(),
                   {read_count(limit, "max_expansions")}, read_enum<graph::Ties>(ties, "ties"));
  raise_fault(route);
  nb::list nodes;
  for (const Node& node : route.nodes) nodes.append(node.object);
  return nb::make_tuple(route.status == graph::Status::budget_exhausted, nodes, route.cost, route.expansions);
}

/// The costs and the parents by node, and whether they are complete.
nb::tuple map_graph(const nb::list& starts, const nb::object& neighbors, nb::handle max_cost,
                    nb::handle limit) {
  const UserGraph user{.neighbors = neighbors};
  std::vector<Node> nodes;
  for (const nb::handle start : starts) nodes.push_back({nb::borrow(start)});
  const auto map = graph::distance_map(nodes, user.edges(), read_number(max_cost, "max_cost"),
                                       {read_count(limit, "max_expansions")});
  raise_fault(map);
  nb::dict costs;
  nb::dict parents;
  for (const auto& entry : map.entries()) {
    costs[entry.node.object] = entry.cost;
    if (const auto& parent = map.entries()[entry.parent]; &parent != &entry)
      parents[entry.node.object] = parent.node.object;
  }
  return nb::make_tuple(costs, parents, static_cast<bool>(map));
}

nb::tuple check_graph(const nb::tuple& problem, nb::handle limit) {
  const UserGraph user{problem[1], problem[2], problem[3]};
  const auto report = graph::check_estimate(Node{problem[0]}, user.goal_test(), user.edges(), user.guess(),
                                            {read_count(limit, "max_expansions")});
  nb::list overestimates;
  nb::list inconsistencies;
  nb::list bad_edges;
  for (const auto& [node, estimate, cost] : report.overestimates)
    overestimates.append(nb::make_tuple(node.object, estimate, cost));
  for (const auto& [from, to, fall, cost] : report.inconsistencies)
    inconsistencies.append(nb::make_tuple(from.object, to.object, fall, cost));
  for (const auto& [from, to] : report.bad_edges) bad_edges.append(nb::make_tuple(from.object, to.object));
  return nb::make_tuple(overestimates, inconsistencies, bad_edges, report.is_complete);
}

}  // namespace

void bind_graph(nb::module_& module) {
  module.def("search_graph", search_graph, nb::arg(), nb::arg().none(), nb::arg());
  module.def("map_graph", map_graph, nb::arg(), nb::arg(), nb::arg().none(), nb::arg().none());
  module.def("check_graph", check_graph, nb::arg(), nb::arg().none());
}

}  // namespace taut::python
