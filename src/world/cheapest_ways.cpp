#include "world/ties.hpp"

namespace taut::detail {

void PromisedWays::add_edges_from(State state, std::vector<Edge>& edges) const {
  const double promised = problem_.heuristic(state, problem_.space.vertex(state)) * (1 + tie_tolerance);
  problem_.space.for_each_edge(state, false, [&](const WorldSpace::Edge& edge) {
    if (edge.cost + problem_.heuristic(edge.to, edge.at) <= promised)
      edges.push_back({edge.to, PackedVertex(edge.at), edge.side, edge.link});
  });
}

bool PromisedWays::is_end(State state) const {
  const Place* const goal = problem_.goals.find(problem_.space.cell_of(state));
  return goal != nullptr && goal->price <= problem_.heuristic(state, goal->at.unpack()) * (1 + tie_tolerance);
}

WaysToSeeds::WaysToSeeds(const WorldProblem& problem, const SearchTree& tree) : problem_(problem) {
  for (const Reached& entry : tree.all()) {
    const auto [id, is_new] = ids_.insert(entry.state);
    if (is_new) entries_.emplace_back();
    entries_[id] = &entry;
  }
}

const Reached* WaysToSeeds::entry_of(State state) const {
  const std::optional<NodeId> id = ids_.find(state);
  return id ? entries_[*id] : nullptr;
}

void WaysToSeeds::add_edges_from(State state, std::vector<Edge>& edges) const {
  const double most = entry_of(state)->g * (1 + tie_tolerance);
  problem_.space.for_each_edge(state, !problem_.is_reversed, [&](const WorldSpace::Edge& edge) {
    const Reached* const earlier = entry_of(edge.to);
    if (earlier != nullptr && earlier->g + edge.cost <= most)
      edges.push_back({edge.to, earlier->at, edge.side, edge.link});
  });
}

StoredWays StoredWays::copy_of(const CheapestWays& ways, const SearchTree& tree) {
  StoredWays copy;
  std::vector<Edge> edges;
  for (const Reached& entry : tree.all()) {
    const auto [node, is_new] = copy.node_of(entry.state);
    if (!is_new) continue;
    copy.nodes_[node].is_end = ways.is_end(entry.state);
    edges.clear();
    ways.add_edges_from(entry.state, edges);
    for (const Edge& edge : edges) copy.add(node, edge);
  }
  return copy;
}

StoredWays StoredWays::reverse_of(const CheapestWays& ways, std::span<const Reached> from,
                                  std::vector<Edge>& starts) {
  StoredWays reverse;
  std::vector<PackedVertex> vertices;  // by node
  for (const Reached& entry : from) {
    const auto [node, is_new] = reverse.node_of(entry.state);
    reverse.nodes_[node].is_end = true;
    if (is_new) vertices.push_back(entry.at);
  }
  std::vector<Edge> edges;
  for (NodeId node = 0; node < vertices.size(); ++node) {
    const State state = reverse.ids_[node];
    if (ways.is_end(state)) starts.push_back({state, vertices[node], no_heading, 0});
    edges.clear();
    ways.add_edges_from(state, edges);
    for (const Edge& edge : edges) {
      const auto [earlier, is_new] = reverse.node_of(edge.to);
      if (is_new) vertices.push_back(edge.at);
      reverse.add(earlier,
                  {state, vertices[node], edge.side == by_link ? by_link : opposite(edge.side), edge.link});
    }
  }
  return reverse;
}

std::pair<NodeId, bool> StoredWays::node_of(State state) {
  const auto inserted = ids_.insert(state);
  if (inserted.second) nodes_.emplace_back();
  return inserted;
}

void StoredWays::add(NodeId from, const Edge& edge) {
  edges_.push_back({edge, nodes_[from].last_edge});
  nodes_[from].last_edge = static_cast<std::uint32_t>(edges_.size());
}

void StoredWays::add_edges_from(State state, std::vector<Edge>& edges) const {
  const std::optional<NodeId> node = ids_.find(state);
  for (std::uint32_t next = node ? nodes_[*node].last_edge : 0; next != 0; next = edges_[next - 1].earlier)
    edges.push_back(edges_[next - 1].edge);
}

bool StoredWays::is_end(State state) const {
  const std::optional<NodeId> node = ids_.find(state);
  return node && nodes_[*node].is_end;
}

}  // namespace taut::detail
