#include "finder.hpp"

#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"

namespace taut::python {
namespace {

/// Call it during the turn in which the places were read.
Found answer(Finder& finder, Endpoint start, std::span<const Goal> goals, Keywords& keywords) {
  Interruptible work;
  keywords.options.cancel = work.cancel_check();
  Path path;
  std::unique_ptr<Solver> solver = finder.borrow();
  work.run([&] { solver->find(start, goals, keywords.options, path); });
  finder.give_back(std::move(solver));
  return checked(std::move(path), keep(std::move(keywords.options)), keywords.space);
}

Found find_one(Finder& self, nb::handle start, nb::handle goal, const nb::dict& given) {
  const Turn turn = self.map.read();
  Keywords keywords(given, self.map.space, self.defaults());
  const Goal only = keywords.goal_keywords.goal(keywords.space.endpoint(goal), keywords.space);
  return answer(self, keywords.space.endpoint(start), {&only, 1}, keywords);
}

Found find_any(Finder& self, nb::handle start, nb::handle goals, const nb::dict& given) {
  const Turn turn = self.map.read();
  Keywords keywords(given, self.map.space, self.defaults());
  return answer(self, keywords.space.endpoint(start), keywords.goals(goals, false), keywords);
}

void warm_up(Finder& self, const nb::dict& given) {
  const Turn turn = self.map.read();
  const Keywords keywords(given, self.map.space, self.defaults());
  std::unique_ptr<Solver> solver = self.borrow();
  Interruptible().run([&] { solver->warm_up(keywords.options); });
  self.give_back(std::move(solver));
}

/// Writes each event as a row of numbers, in the caller's units.
class EventTable : public Observer {
 public:
  explicit EventTable(const Space& space) : space_(space) {}

  void on_event(const Event& event) override {
    numbers_.insert(numbers_.end(), {static_cast<double>(event.kind), space_.from_cells(event.g),
                                     space_.from_cells(event.h), space_.from_cells(event.f)});
    space_.append(numbers_, event.at, event.floor);
    space_.append(numbers_, event.from, event.from_floor);
  }

  OutputArray take() { return to_rows(std::move(numbers_), 4 + 2 * space_.place_size()); }

 private:
  Space space_;
  std::vector<double> numbers_;
};

std::pair<Found, OutputArray> trace(Finder& self, nb::handle start, nb::handle goals, bool is_single,
                                    const nb::dict& given) {
  const Turn turn = self.map.read();
  Keywords keywords(given, self.map.space, self.defaults());
  EventTable events(keywords.space);
  keywords.options.observer = &events;
  Found found = answer(self, keywords.space.endpoint(start), keywords.goals(goals, is_single), keywords);
  return {std::move(found), events.take()};
}

}  // namespace

void bind_finder(nb::module_& module) {
  nb::class_<Finder> finder(module, "Finder");
  finder.def(nb::init<SharedGrid&>(), nb::keep_alive<1, 2>());
  finder.def(nb::init<SharedGrid&, const Index&>(), nb::keep_alive<1, 2>());
  finder.def("find", find_one).def("find_cheapest", find_any).def("trace", trace).def("warm_up", warm_up);
  bind_batch(module, finder);
  module.attr("EVENT_KINDS") = names<EventKind>;
}

}  // namespace taut::python
