#pragma once

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {

/// A search that lasts from one call to the next. Threads take turns at it, and then at its grid.
class Ongoing {
 protected:
  Ongoing(SharedGrid& map, const nb::dict& given)
      : map_(map), keywords_(given, map.space), agent_(keep(keywords_.options)) {
    keywords_.options.cancel = work_.cancel_check();
  }

  [[nodiscard]] Turn use(Access access = Access::exclusive) { return {turns_, access}; }

  /// Call it during `use`. It does nothing and gives false if the frame has moved from under the places.
  template <class Work>
  [[nodiscard]] bool run_on_grid(Work work) {
    const Turn turn = map_.read();
    if (map_.has_moved_from(keywords_.space)) return false;
    work_.run(work);
    return true;
  }

  /// Passes new goals to `take`. `given` may hold keywords about goals, which otherwise stay as they are.
  template <class Take>
  void replace_goals(nb::handle places, bool is_single, const nb::dict& given, Take take) {
    const Keywords changed(given, keywords_.space);
    const Turn turn = use();
    GoalKeywords all = keywords_.goal_keywords;
    all.update(changed.goal_keywords);
    take(read_goals(places, is_single, keywords_.space, all));
    keywords_.goal_keywords = std::move(all);
  }

  template <class Search>
  void replace_avoid(nb::handle places, Search& search) {
    std::vector<Cell> cells = keywords_.space.cells_or_mask(places, "avoid");
    const Turn turn = use();
    search.set_avoid(cells);
    keywords_.options.avoid = std::move(cells);
    agent_ = keep(keywords_.options);
  }

  SharedGrid& map_;
  Keywords keywords_;
  SharedOptions agent_;

 private:
  Turns turns_;
  Interruptible work_;
};

}  // namespace taut::python
