#pragma once

#include <vector>

#include "search/general/strict_open_list.hpp"
#include "taut/detail/best_first.hpp"
#include "world/engine.hpp"

namespace taut::detail {

/// Runs an algorithm of the general search in a world, strictly by least f. Besides `for_each_successor`, the
/// space has:
///
///     void bind(problem)                      anew for each slice
///     void for_each_seed_state(Id, visit)     the states in which a search starts on a cell
///     Vertex vertex(State)
///     Direction arrival                       of the successor that is being visited
template <class Space, class Algorithm>
class GeneralWorldEngine final : public WorldEngine {
 protected:
  void start() override {
    search_.clear();
    search_.open_list().clear();
    search_.open_list().bound = bound();
    search_.heuristic().engine = search_.listener().engine = this;
    search_.space().bind(problem());
    arrivals_.clear();
    seeds_.clear();
    for (const Place& seed : problem().seeds.all()) {
      search_.space().for_each_seed_state(seed.id, [&](State state) {
        seeds_.push_back(&seed);
        plant(search_.node_of(state));
      });
    }
  }

  bool run(std::uint64_t& budget) override {
    search_.space().bind(problem());
    return search_.run(Steps{*this}, budget);
  }

 private:
  using State = WorldSpace::State;

  /// How a node was last opened, and its last entry in the tree.
  struct Arrival {
    Direction side = as_seed;
    std::uint32_t place = 0;
  };

  /// Goals have prices, so the engine ends the search by its bound.
  struct OpenEndedSpace : Space {
    static bool is_goal(State /*state*/) { return false; }
  };

  struct BoundedList : StrictOpenList<OpenNode<double>> {
    [[nodiscard]] bool empty() const { return StrictOpenList::empty() || !(least_f() < bound); }
    bool pop(OpenNode<double>& entry) { return !empty() && StrictOpenList::pop(entry); }

    double bound = 0;
  };

  struct Heuristic {
    double operator()(State state) const {
      const WorldProblem& problem = engine->problem();
      return problem.is_flood()
                 ? 0
                 : problem.weight * problem.heuristic(state, engine->search_.space().vertex(state));
    }

    GeneralWorldEngine* engine = nullptr;
  };

  struct Listener {
    void operator()(EventKind kind, const auto& search, NodeId node) const {
      const auto& space = search.space();
      if (kind == EventKind::generate || kind == EventKind::improve) {
        engine->arrivals_.resize(search.node_count());
        engine->arrivals_[node].side = space.arrival;
      }
      if (!engine->is_observed()) return;
      engine->report(kind, space.vertex(search.state(node)), space.vertex(search.state(search.parent(node))),
                     search.g(node), search.h(node) / engine->problem().weight);
    }

    GeneralWorldEngine* engine = nullptr;
  };

  struct Steps {
    bool set_vertex(auto& search, NodeId s) {
      const bool is_set = Algorithm::set_vertex(search, s);
      // Lazy Theta* may have given up a seed's own value for one that did not hold.
      if (s < engine.seeds_.size() && engine.seeds_[s]->price < search.g(s)) {
        engine.plant(s);
        return false;
      }
      return is_set && search.g(s) < engine.problem().limit && engine.close(s);
    }

    static void update_vertex(auto& search, NodeId s, NodeId successor, double cost) {
      Algorithm::update_vertex(search, s, successor, cost);
    }

    GeneralWorldEngine& engine;
  };

  void plant(NodeId node) {
    search_.space().arrival = as_seed;
    search_.open(node, node, seeds_[node]->price);
  }

  bool close(NodeId node) {
    const NodeId parent = search_.parent(node);
    const State state = search_.state(node);
    arrivals_[node].place = tree().size();
    *tree().room_for(1) = {search_.g(node),
                           PackedVertex(search_.space().vertex(state)),
                           state,
                           parent == node ? seeds_[node]->number : arrivals_[parent].place,
                           static_cast<std::uint16_t>(arrivals_[node].side),
                           false,
                           false};
    tree().keep(1);
    const bool goes_on = admit(tree().size() - 1);
    search_.open_list().bound = bound();
    return goes_on;
  }

  BestFirstSearch<OpenEndedSpace, Heuristic, BoundedList, Listener> search_;
  std::vector<Arrival> arrivals_;    // by node
  std::vector<const Place*> seeds_;  // of the first nodes
};

/// A `WorldEngineType::make`.
template <class Space, class Algorithm>
std::unique_ptr<WorldEngine> make_general_world_engine(const WorldProblem& /*problem*/) {
  return std::make_unique<GeneralWorldEngine<Space, Algorithm>>();
}

}  // namespace taut::detail
