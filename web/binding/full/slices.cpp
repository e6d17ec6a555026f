#include <utility>
#include <vector>

#include "../binding.hpp"
#include "../message.hpp"
#include "taut/observer.hpp"
#include "taut/search.hpp"

namespace taut::binding {

/// Laid out as `EventField` in library/events.ts says.
struct EventRecord {
  double kind, x, y, from_x, from_y, g, h, f, floor, from_floor;
};
static_assert(static_cast<int>(EventKind::rough_segment) == 8, "Update EventKind in library/events.ts");

struct SearchHandle final : Observer {
  SearchHandle(GridHandle shared, bool traced) : map(std::move(shared)), search(begin(traced)) {}

  Search begin(bool traced) {
    auto& [start, goals, options] = arguments<PathQuery>();
    if (traced) options.observer = this;
    return {map->grid, start, goals, options};
  }

  void on_event(const Event& event) override {
    events.push_back({static_cast<double>(event.kind), event.at.x, event.at.y, event.from.x, event.from.y,
                      event.g, event.h, event.f, static_cast<double>(event.floor),
                      static_cast<double>(event.from_floor)});
  }

  GridHandle map;
  std::vector<EventRecord> events;
  Search search;
};

TAUT_EXPORT SearchHandle* taut_search_new(const GridHandle& map, bool traced) {
  return new SearchHandle(map, traced);
}

TAUT_EXPORT void taut_search_delete(SearchHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_search_resume(SearchHandle& handle, double expansions) {
  const bool is_over = expansions > 0 ? handle.search.resume(to_budget(expansions)) : handle.search.is_done();
  answer(handle.search.path());
  return is_over;
}

/// The events stay where they are until the search is resumed.
TAUT_EXPORT void taut_search_take_events(SearchHandle& handle) {
  answer_flat<double>(handle.events);
  handle.events.clear();
}

}  // namespace taut::binding
