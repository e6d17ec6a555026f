#include "ongoing.hpp"

#include "taut/replanner.hpp"
#include "taut/search.hpp"

namespace taut::python {
namespace {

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
    return checked(search_->path(), agent_, keywords_.space);
  }

 private:
  template <class Work>
  void run_or_raise(Work work) {
    if (!run_on_grid(work))
      throw std::invalid_argument(
          "the grid's frame has moved, or its hex layout has changed: start a new search");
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
    return checked(std::move(path), agent_, keywords_.space);
  }

  void set_goals(nb::handle places, bool is_single, const nb::dict& given) {
    replace_goals(places, is_single, given,
                  [&](const std::vector<Goal>& goals) { replanner_.set_goals(goals); });
  }

  void set_avoid(nb::handle places) { replace_avoid(places, replanner_); }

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
