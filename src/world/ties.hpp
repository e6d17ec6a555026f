#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "taut/detail/node_ids.hpp"
#include "world/engine.hpp"

// `Options::ties` picks a path by looking only at the graph of all cheapest paths. So it picks the same one,
// whichever search has found that graph.

namespace taut::detail {

/// The edges of a state space that lie on cheapest paths. It may also have edges that lead to no end.
class CheapestWays {
 public:
  using State = WorldSpace::State;

  struct Edge {
    State to;
    PackedVertex at;
    Direction side;
    std::uint32_t link;
  };

  virtual ~CheapestWays() = default;
  virtual void add_edges_from(State state, std::vector<Edge>& edges) const = 0;
  [[nodiscard]] virtual bool is_end(State state) const = 0;
};

/// The ways that cost no more than the heuristic promises. If one leads to a goal, no search is needed.
class PromisedWays final : public CheapestWays {
 public:
  explicit PromisedWays(const WorldProblem& problem) : problem_(problem) {}

  void add_edges_from(State state, std::vector<Edge>& edges) const override;
  [[nodiscard]] bool is_end(State state) const override;

 private:
  const WorldProblem& problem_;
};

/// The ways from the states that a search has closed back to its seeds.
class WaysToSeeds final : public CheapestWays {
 public:
  WaysToSeeds(const WorldProblem& problem, const SearchTree& tree);

  void add_edges_from(State state, std::vector<Edge>& edges) const override;
  [[nodiscard]] bool is_end(State state) const override { return entry_of(state)->arrival == as_seed; }

 private:
  [[nodiscard]] const Reached* entry_of(State state) const;

  const WorldProblem& problem_;
  NodeIds<State> ids_;
  std::vector<const Reached*> entries_;
};

/// Ways that need no grid.
class StoredWays final : public CheapestWays {
 public:
  /// A copy of those from the states of a tree.
  static StoredWays copy_of(const CheapestWays& ways, const SearchTree& tree);

  /// The reverse of those from some entries, which become its ends. The old ends that they lead to are listed
  /// in `starts`.
  static StoredWays reverse_of(const CheapestWays& ways, std::span<const Reached> from,
                               std::vector<Edge>& starts);

  void add_edges_from(State state, std::vector<Edge>& edges) const override;
  [[nodiscard]] bool is_end(State state) const override;

 private:
  struct Node {
    std::uint32_t last_edge = 0;  // plus 1
    bool is_end = false;
  };

  struct ListedEdge {
    Edge edge;
    std::uint32_t earlier;
  };

  /// Says whether the state is new.
  std::pair<NodeId, bool> node_of(State state);
  void add(NodeId from, const Edge& edge);

  NodeIds<State> ids_;
  std::vector<Node> nodes_;
  std::vector<ListedEdge> edges_;
};

/// Sets the route that the rule picks from a start, and says whether there is one. There is none if no way
/// leads to an end, or if that takes more than `most_visits`.
bool break_ties(const CheapestWays& ways, const Lattice& lattice, Ties rule, const CheapestWays::Edge& start,
                WorldRoute& route, std::size_t most_visits = std::numeric_limits<std::size_t>::max());

/// The same for ways that lead back from some entries to where a search began.
bool break_ties_toward(const CheapestWays& ways_back, std::span<const Reached> ends, const Lattice& lattice,
                       const Options& options, WorldRoute& route);

}  // namespace taut::detail
