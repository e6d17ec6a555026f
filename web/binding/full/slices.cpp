#include <utility>

#include "search_handle.hpp"
#include "taut/search.hpp"

namespace taut::binding {

struct PathSearchHandle final : SearchHandle {
  PathSearchHandle(GridHandle shared, bool traced) : SearchHandle(std::move(shared)), search(begin(traced)) {}

  Search begin(bool traced) {
    auto& [start, goals, options] = arguments<PathQuery>();
    if (traced) options.observer = this;
    return {map->grid, start, goals, options};
  }

  bool resume(double expansions) override {
    const bool is_over = expansions > 0 ? search.resume(to_budget(expansions)) : search.is_done();
    answer(search.path());
    return is_over;
  }

  Search search;
};

TAUT_EXPORT SearchHandle* taut_search_new(const GridHandle& map, bool traced) {
  return new PathSearchHandle(map, traced);
}

TAUT_EXPORT void taut_search_delete(SearchHandle* handle) { delete handle; }

TAUT_EXPORT bool taut_search_resume(SearchHandle& handle, double expansions) {
  return handle.resume(expansions);
}

/// The events stay where they are until the search is resumed.
TAUT_EXPORT void taut_search_take_events(SearchHandle& handle) {
  answer_flat<double>(handle.events);
  handle.events.clear();
}

}  // namespace taut::binding
