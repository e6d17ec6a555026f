#pragma once

#include <cstdint>

#include "query/query_run.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// A first, bounded attempt at a trip of a few cells by an agent with a view, or on unequal costs. It derives
/// only the tiles that its search comes to, and ends the same way however much of the view there was: see
/// `Problem::is_short_trip`.
class ShortTrip final : Observer {
 public:
  enum class Outcome : std::uint8_t {
    answered,
    under_way,
    too_long,   // the query starts again as a long trip
    to_repeat,  // it starts again as a short one, with the observer and the budget that the attempt ignored
  };

  /// A search that takes more is on a long detour, or its goal is cut off.
  static constexpr std::uint64_t most_expansions = 1500;

  static bool suits(const Surface& surface, const Request& request);

  Outcome begin(AgentSurface& surface, Request request, QueryRun& run, Path& path);

  /// Spends expansions from `budget`, and counts them in the path. The grid must not have been edited.
  Outcome resume(AgentSurface& surface, const Request& request, std::uint64_t& budget, QueryRun& run,
                 Path& path);

 private:
  void on_event(const Event& event) override;

  AgentSurface* surface_ = nullptr;
  Rect derived_;
};

}  // namespace taut::detail
