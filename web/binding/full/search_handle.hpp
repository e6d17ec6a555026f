#pragma once

#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/observer.hpp"

namespace taut::binding {

/// Laid out as `EventField` in library/events.ts says.
struct EventRecord {
  double kind, x, y, from_x, from_y, g, h, f, floor, from_floor;
};
static_assert(static_cast<int>(EventKind::rough_segment) == 8, "Update EventKind in library/events.ts");

/// Any search that runs a slice at a time, with the events that have not been taken yet.
struct SearchHandle : Observer {
  explicit SearchHandle(GridHandle shared) : map(std::move(shared)) {}

  /// Answers with the path so far, and says whether the search is over.
  virtual bool resume(double expansions) = 0;

  void on_event(const Event& event) final {
    events.push_back({static_cast<double>(event.kind), event.at.x, event.at.y, event.from.x, event.from.y,
                      event.g, event.h, event.f, static_cast<double>(event.floor),
                      static_cast<double>(event.from_floor)});
  }

  GridHandle map;
  std::vector<EventRecord> events;
};

}  // namespace taut::binding
