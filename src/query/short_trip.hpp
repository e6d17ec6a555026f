#pragma once

#include <cstdint>

#include "query/query_run.hpp"
#include "taut/observer.hpp"

namespace taut::detail {

/// Answers a short trip on a view that is not whole, and derives only the tiles that its search comes to. The
/// answer is the one that the whole view would give: see `Problem::is_short_trip`.
class ShortTrip final : Observer {
 public:
  enum class Outcome : std::uint8_t { answered, under_way, needs_whole_view };

  /// A search that takes more may be one for a goal that is cut off, which the whole view's regions tell at
  /// once.
  static constexpr std::uint64_t most_expansions = 4000;

  /// Whether to try. An observer is spared a search that may be thrown away.
  static bool suits(const AgentSurface& surface, const Request& request);

  Outcome begin(AgentSurface& surface, const Request& request, QueryRun& run, Path& path);

  /// Spends up to so many expansions, and counts them in the path. The grid must not have been edited.
  Outcome resume(AgentSurface& surface, const Request& request, std::uint64_t expansions, QueryRun& run,
                 Path& path);

 private:
  void on_event(const Event& event) override;

  AgentSurface* surface_ = nullptr;
  Rect derived_;
  bool follows_search_ = false;
};

}  // namespace taut::detail
