#pragma once

#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"

namespace taut::python {

/// A search that lasts from one call to the next. Threads take turns at it, and then at its grid.
class Ongoing {
 protected:
  Ongoing(SharedGrid& map, const nb::dict& given) : map_(map), keywords_(given, map.space) {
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

  /// Passes new goals to `take`. `given` may hold `within`, which otherwise stays as it is.
  template <class Take>
  void replace_goals(nb::handle places, bool is_single, const nb::dict& given, Take take) {
    const Keywords changed(given, keywords_.space);
    const Turn turn = use();
    take((given.empty() ? keywords_ : changed).goals(places, is_single));
    if (!given.empty()) keywords_.within = changed.within;
  }

  template <class Search>
  void replace_avoid(nb::handle places, Search& search) {
    std::vector<Cell> cells = keywords_.space.cells_or_mask(places);
    const Turn turn = use();
    search.set_avoid(cells);
    keywords_.options.avoid = std::move(cells);
  }

  SharedGrid& map_;
  Keywords keywords_;

 private:
  Turns turns_;
  Interruptible work_;
};

}  // namespace taut::python
