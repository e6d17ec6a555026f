#pragma once

#include <cstdint>
#include <memory>

#include "geometry/route.hpp"
#include "search/problem.hpp"
#include "search/tuned/node_table.hpp"
#include "search/tuned/storage.hpp"

namespace taut::detail {

/// An algorithm with its memory, which serves one search after another.
class Engine {
 public:
  virtual ~Engine() = default;

  /// Derives data and claims memory for problems like this one, whose start and goals are not set.
  virtual void warm_up(const Surface& surface, const Problem& problem) = 0;

  /// Starts a search. The problem stays where it is until the search is over.
  virtual void begin(const Surface& surface, const Problem& problem) = 0;

  /// Spends expansions from `budget`, and says whether the search is over. The surface may have been edited
  /// since the last call; the search must then still end, though its answer may be out of date.
  virtual bool advance(const Surface& surface, std::uint64_t& budget) = 0;

  /// Once the search is over: adds the path to a route, from the goal back, if there is one.
  virtual void trace_back(Route& route) = 0;
};

/// On the general search.
std::unique_ptr<Engine> make_textbook_astar();
std::unique_ptr<Engine> make_textbook_theta();
std::unique_ptr<Engine> make_textbook_lazy_theta();
std::unique_ptr<Engine> make_wide_astar();
std::unique_ptr<Engine> make_tangent_search(bool keeps_graphs);

/// The accelerators of one mode. Those that take a node table can share it, as they never run at once.
template <class Mode>
std::unique_ptr<Engine> make_astar(NodeTable<Mode>& nodes);
template <class Mode>
std::unique_ptr<Engine> make_speckled_astar(NodeTable<Mode>& nodes);
template <class Mode>
std::unique_ptr<Engine> make_canonical_astar(NodeTable<Mode>& nodes);
template <class Mode>
std::unique_ptr<Engine> make_scanning_jps(NodeTable<Mode>& nodes, Moves family);
std::unique_ptr<Engine> make_keeping_jps(Moves moves);
template <class Mode>
std::unique_ptr<Engine> make_stepping_jps(NodeTable<Mode>& nodes);
template <class Mode>
std::unique_ptr<Engine> make_theta(bool is_lazy);
std::unique_ptr<Engine> make_plain_theta(bool is_lazy);

/// Whether the canonical way to a problem's only goal is open, and the engine that then simply takes it.
bool has_plain_way(const Surface& surface, const Problem& problem);
std::unique_ptr<Engine> make_plain_way();

}  // namespace taut::detail
