// Searches that last from one call to the next. Threads take turns at each, and then at its grid.

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "shared_grid.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::python {
namespace {

class Ongoing {
 protected:
  Ongoing(SharedGrid& map, const nb::dict& given) : map_(map), keywords_(given, map.space) {
    keywords_.options.cancel = work_.cancel_check();
  }

  [[nodiscard]] Turn use() { return {turns_, Access::exclusive}; }

  /// Call it during `use`. It does nothing and gives false if the frame has moved from under the places.
  template <class Work>
  [[nodiscard]] bool run_on_grid(Work work) {
    const Turn turn = map_.read();
    if (map_.has_moved_from(keywords_.space)) return false;
    work_.run(work);
    return true;
  }

  SharedGrid& map_;
  Keywords keywords_;

 private:
  Turns turns_;
  Interruptible work_;
};

class SharedSearch : Ongoing {
 public:
  SharedSearch(SharedGrid& map, nb::handle from, nb::handle to, bool is_single, const nb::dict& given)
      : Ongoing(map, given) {
    const Endpoint start = keywords_.space.endpoint(from);
    const std::vector<Goal> goals = keywords_.goals(to, is_single);
    run_or_raise([&] { search_ = std::make_unique<Search>(map.grid, start, goals, keywords_.options); });
    raise_if_refused(search_->path().status, search_->path().refusal);
  }

  bool resume(nb::handle count) {
    const std::uint64_t expansions = read_count(count, "expansions");
    const Turn turn = use();
    if (!search_->is_done()) run_or_raise([&] { search_->resume(expansions); });
    return search_->is_done();
  }

  bool is_done() {
    const Turn turn = use();
    return search_->is_done();
  }

  Found path() {
    const Turn turn = use();
    return checked(search_->path(), keywords_.options, keywords_.space);
  }

 private:
  template <class Work>
  void run_or_raise(Work work) {
    if (!run_on_grid(work)) throw std::invalid_argument("the grid's frame has moved: start a new search");
  }

  std::unique_ptr<Search> search_;
};

class SharedReplanner : Ongoing {
 public:
  SharedReplanner(SharedGrid& map, nb::handle goals, bool is_single, const nb::dict& given)
      : Ongoing(map, given), replanner_(map.grid, keywords_.goals(goals, is_single), keywords_.options) {}

  /// Nothing if the frame has moved.
  std::optional<Found> find(nb::handle place) {
    const Endpoint start = keywords_.space.endpoint(place);
    const Turn turn = use();
    Path path;
    if (!run_on_grid([&] { replanner_.find(start, path); })) return std::nullopt;
    return checked(std::move(path), keywords_.options, keywords_.space);
  }

  /// `given` may hold `within`, which otherwise stays as it is.
  void set_goals(nb::handle places, bool is_single, const nb::dict& given) {
    const Keywords changed(given, keywords_.space);
    const Turn turn = use();
    replanner_.set_goals((given.empty() ? keywords_ : changed).goals(places, is_single));
    if (!given.empty()) keywords_.within = changed.within;
  }

  void set_avoid(nb::handle places) {
    std::vector<Cell> cells = keywords_.space.cells_or_mask(places);
    const Turn turn = use();
    replanner_.set_avoid(cells);
    keywords_.options.avoid = std::move(cells);
  }

 private:
  Replanner replanner_;
};

}  // namespace

void bind_ongoing(nb::module_& module) {
  nb::class_<SharedSearch>(module, "Search")
      .def(nb::init<SharedGrid&, nb::handle, nb::handle, bool, const nb::dict&>(), nb::keep_alive<1, 2>())
      .def("resume", &SharedSearch::resume, nb::arg().none())
      .def("is_done", &SharedSearch::is_done)
      .def("path", &SharedSearch::path);
  nb::class_<SharedReplanner>(module, "Replanner")
      .def(nb::init<SharedGrid&, nb::handle, bool, const nb::dict&>(), nb::keep_alive<1, 2>())
      .def("find", &SharedReplanner::find)
      .def("set_goals", &SharedReplanner::set_goals)
      .def("set_avoid", &SharedReplanner::set_avoid);
}

}  // namespace taut::python
