#include <utility>
#include <vector>

#include "binding.hpp"
#include "message.hpp"
#include "taut/field.hpp"
#include "taut/observer.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::binding {

/// Laid out as `EventField` in library/events.ts says.
struct EventRecord {
  double kind, x, y, from_x, from_y, g, h, f;
};
static_assert(static_cast<int>(EventKind::rough_segment) == 8, "Update EventKind in library/events.ts");

struct SearchHandle final : Observer {
  SearchHandle(GridHandle shared, bool traced) : map(std::move(shared)), search(begin(traced)) {}

  Search begin(bool traced) {
    Arguments in;
    const Endpoint start = in.endpoint();
    const std::span<const Goal> goals = in.goals();
    Options& options = in.options();
    if (traced) options.observer = this;
    return {map->grid, start, goals, options};
  }

  void on_event(const Event& event) override {
    events.push_back({number_of(event.kind), event.at.x, event.at.y, event.from.x, event.from.y, event.g, event.h, event.f});
  }

  GridHandle map;
  std::vector<EventRecord> events;
  Search search;
};

struct ReplannerHandle {
  GridHandle map;
  Replanner replanner;
};

TAUT_EXPORT void taut_find(const GridHandle& map) {
  Arguments in;
  const Endpoint start = in.endpoint();
  const std::span<const Goal> goals = in.goals();
  map->planner.find_cheapest(start, goals, in.options(), latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_warm_up(const GridHandle& map) { map->planner.warm_up(Arguments().options()); }

TAUT_EXPORT Field* taut_field(const GridHandle& map, double limit) {
  Arguments in;
  const std::span<const Goal> sources = in.goals();
  auto* field = new Field(map->grid, sources, in.options(), limit);
  const Rect area = field->area();
  answer({number_of(field->status()), address_of(field->refusal().data()), number_of(field->refusal().size()),
          number_of(field->path({-1, -1}).moves), number_of(area.x), number_of(area.y), number_of(area.width),
          number_of(area.height), address_of(field->costs().data()), address_of(field->steps().data()),
          address_of(field->sources().data())});
  return field;
}

TAUT_EXPORT void taut_field_delete(Field* field) { delete field; }

TAUT_EXPORT SearchHandle* taut_search_new(const GridHandle& map, bool traced) { return new SearchHandle(map, traced); }

TAUT_EXPORT void taut_search_delete(SearchHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_search_resume(SearchHandle& handle, double expansions) {
  const bool is_over = expansions > 0 ? handle.search.resume(to_budget(expansions)) : handle.search.is_done();
  answer(handle.search.path());
  return is_over;
}

/// The events stay where they are until the search is resumed.
TAUT_EXPORT void taut_search_take_events(SearchHandle& handle) {
  answer({address_of(handle.events.data()), number_of(handle.events.size())});
  handle.events.clear();
}

TAUT_EXPORT ReplannerHandle* taut_replanner_new(const GridHandle& map) {
  Arguments in;
  const std::span<const Goal> goals = in.goals();
  return new ReplannerHandle{map, Replanner(map->grid, goals, in.options())};
}

TAUT_EXPORT void taut_replanner_delete(ReplannerHandle* handle) { delete handle; }

TAUT_EXPORT void taut_replanner_find(ReplannerHandle& handle) {
  handle.replanner.find(Arguments().endpoint(), latest_path());
  answer(latest_path());
}

TAUT_EXPORT void taut_replanner_set_goals(ReplannerHandle& handle) { handle.replanner.set_goals(Arguments().goals()); }

TAUT_EXPORT void taut_replanner_set_avoid(ReplannerHandle& handle) {
  std::vector<Cell> cells;
  Arguments().cells(cells);
  handle.replanner.set_avoid(cells);
}

}  // namespace taut::binding
