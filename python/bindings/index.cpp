#include <algorithm>

#include "finder.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"
#include "taut/batch.hpp"
#include "taut/option_table.hpp"

namespace taut::python {
namespace {

Index prepare_index(SharedGrid& map, const nb::dict& rule, nb::handle budget, nb::handle form,
                    nb::handle threads, const nb::callable& progress) {
  const Options options = [&] {
    const Turn turn = map.read();
    return Keywords(rule, map.space).options;
  }();
  Interruptible work;
  const PrepareOptions settings{
      .moves = options.moves,
      .vertices = options.vertices,
      .memory_budget = read_count(budget, "memory_budget"),
      .fastest_form = read_enum<IndexForm>(form, "fastest_form"),
      .threads =
          static_cast<unsigned>(std::min<std::uint64_t>(read_count(threads, "threads"), Batch::cores())),
      .progress = [&](std::string_view stage,
                      double share) { return work.call_python([&] { progress(stage, share); }); },
      .agent = options};
  // On a copy, so that edits need not wait for minutes.
  const Grid grid = map.snapshot();
  Result<Index> index = MapError();
  work.run([&] { index = Index::prepare(grid, settings); });
  return value_or_raise(std::move(index));
}

bool is_index_current(Finder& self) {
  const Turn turn = self.map.read();
  std::unique_ptr<Solver> solver = self.borrow();
  const bool is_current = solver->indexed && solver->indexed->is_current();
  self.give_back(std::move(solver));
  return is_current;
}

/// The distance from every start to every goal, a row for each start. Call it during a turn at the grid.
std::vector<double> measure(Finder& self, const Space& space, std::span<const Endpoint> starts,
                            std::span<const Endpoint> goals) {
  Interruptible work;
  Options options = self.defaults();
  options.cancel = work.cancel_check();
  std::vector<double> distances;
  distances.reserve(starts.size() * goals.size());
  std::unique_ptr<Solver> solver = self.borrow();
  IndexPlanner* const indexed = solver->indexed ? &*solver->indexed : nullptr;

  // Enough pairs for the index to share its work among them, and few enough to look for Ctrl-C between.
  const auto look_up = [&] {
    const std::size_t rows = (std::size_t{1} << 16U) / (goals.size() + 1) + 16;
    for (std::size_t first = 0; first < starts.size() && !options.cancel(); first += rows) {
      const auto block =
          indexed->distances(starts.subspan(first, std::min(rows, starts.size() - first)), goals);
      distances.insert(distances.end(), block.begin(), block.end());
    }
  };
  const auto search = [&] {
    Path path;
    for (std::size_t pair = 0; pair < starts.size() * goals.size() && !options.cancel(); ++pair) {
      const Goal goal{goals[pair % goals.size()]};
      solver->find(starts[pair / goals.size()], {&goal, 1}, options, path);
      distances.push_back(path ? path.cost : blocked);
    }
  };
  const bool is_quick = self.looks_up(*solver, options) && space.units == Units::cells;
  work.run([&] { is_quick ? look_up() : search(); });
  self.give_back(std::move(solver));
  for (double& distance : distances) distance = space.from_cells(distance);
  return distances;
}

double one_distance(Finder& self, nb::handle start, nb::handle goal, nb::handle units) {
  const Turn turn = self.map.read();
  const Space space = self.map.space.in_units(units);
  return measure(self, space, std::array{space.endpoint(start)}, std::array{space.endpoint(goal)}).front();
}

OutputArray distance_table(Finder& self, nb::handle start_places, nb::handle goal_places, nb::handle units) {
  const Turn turn = self.map.read();
  const Space space = self.map.space.in_units(units);
  const std::vector<Endpoint> starts = space.endpoints(start_places);
  const std::vector<Endpoint> goals = space.endpoints(goal_places);
  return to_array(measure(self, space, starts, goals), std::array{starts.size(), goals.size()});
}

}  // namespace

void bind_index(nb::module_& module) {
  nb::class_<Index>(module, "Index")
      .def("to_bytes", [](const Index& self) { return nb::bytes(self.bytes().data(), self.bytes().size()); })
      .def("size", [](const Index& self) { return self.bytes().size(); })
      .def("method",
           [](const Index& self) {
             return std::tuple{name(self.form()), name(self.options().moves), name(self.options().vertices)};
           })
      .def("matches", [](const Index& self, SharedGrid& map) {
        const Turn turn = map.read();
        return self.matches(map.grid);
      });
  std::vector<std::string_view> agent_options;
  for_each_option([&](const OptionFacts& option) {
    if (option.topic == OptionTopic::agent) agent_options.push_back(option.name);
  });
  module.attr("AGENT_OPTIONS") = agent_options;
  module.def("prepare", prepare_index);
  module.def("read_index", [](const nb::bytes& bytes) {
    return value_or_raise(Index::from_bytes({bytes.c_str(), bytes.size()}));
  });
  module.def("is_index_current", is_index_current);
  module.def("distance", one_distance);
  module.def("distances", distance_table);
}

}  // namespace taut::python
