#include "taut/batch.hpp"

#include <algorithm>
#include <atomic>
#include <future>

#include "finder.hpp"
#include "found.hpp"
#include "interruptible.hpp"
#include "keywords.hpp"

namespace taut::python {
namespace {

struct Answers {
  std::vector<Answer> all;
  Options agent;
  Space space;
};

std::vector<Query> read_pairs(const Space& space, nb::handle start_places, nb::handle goal_places) {
  const std::vector<Endpoint> starts = space.endpoints(start_places);
  const std::vector<Endpoint> goals = space.endpoints(goal_places);
  if (starts.size() != goals.size()) {
    throw std::invalid_argument("there are " + std::to_string(starts.size()) + " starts but " +
                                std::to_string(goals.size()) + " goals");
  }
  std::vector<Query> queries(starts.size());
  for (std::size_t i = 0; i < queries.size(); ++i) queries[i] = {starts[i], goals[i]};
  return queries;
}

/// This thread only watches, since it must hear Ctrl-C for as long as any other is still searching.
std::vector<Answer> solve_in_background(Batch& batch, std::span<const Query> queries, Interruptible& work,
                                        const nb::callable& progress) {
  std::atomic<std::size_t> taken = 0;
  std::future<std::vector<Answer>> answers = std::async(std::launch::async, [&] {
    return batch.solve(queries, [&](std::size_t count) {
      taken = count;
      return !work.should_stop();
    });
  });
  while (answers.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
    work.call_python([&] { progress(taken.load(), queries.size()); });
  std::vector<Answer> all = answers.get();
  work.call_python([&] { progress(all.size(), queries.size()); });
  return all;
}

Answers solve_all(Finder& self, nb::handle starts, nb::handle goals, const nb::dict& given,
                  nb::handle thread_count, bool keeps_points, const nb::callable& progress) {
  const Turn turn = self.map.read();
  Keywords keywords(given, self.map.space, self.defaults());
  const std::vector<Query> queries = read_pairs(keywords.space, starts, goals);
  if (keywords.within.size() > 1) throw std::invalid_argument("a batch takes one distance for within");
  const double within = keywords.within_of(0, 1);
  const std::uint64_t wanted = read_count(thread_count, "threads");
  // More threads than cores would only take memory.
  const std::uint64_t most = std::clamp<std::uint64_t>(queries.size(), 1, Batch::cores());
  const auto threads = static_cast<unsigned>(wanted == 0 ? most : std::min(wanted, most));

  Interruptible work;
  Options options = keywords.options;
  options.cancel = work.cancel_check();
  Answers answers{{}, keywords.options, keywords.space};
  std::vector<std::unique_ptr<Solver>> solvers(threads);
  for (auto& solver : solvers) solver = self.borrow();
  std::atomic<std::size_t> next_solver = 0;
  const auto make_solver = [&]() -> Batch::Solver {
    return [&, solver = solvers[next_solver++].get()](const Query& query, Path& path) {
      const Goal goal{query.goal, within};
      solver->find(query.start, {&goal, 1}, options, path);
    };
  };
  Batch batch(make_solver, {threads, keeps_points});
  work.run([&] { answers.all = solve_in_background(batch, queries, work, progress); });
  for (auto& solver : solvers) self.give_back(std::move(solver));
  for (const Answer& answer : answers.all) raise_if_refused(answer.path.status, answer.path.refusal);
  return answers;
}

/// A row for each answer: the status, cost, length, expansions and microseconds.
OutputArray table_of(const Answers& self) {
  constexpr std::size_t columns = 5;
  std::vector<double> numbers;
  numbers.reserve(self.all.size() * columns);
  for (const auto& [path, micros] : self.all) {
    numbers.insert(numbers.end(), {static_cast<double>(path.status), distance_of(path, path.cost, self.space),
                                   distance_of(path, path.length, self.space),
                                   static_cast<double>(path.expansions), micros});
  }
  return to_array(std::move(numbers), {self.all.size(), columns});
}

}  // namespace

void bind_batch(nb::module_& module, nb::class_<Finder>& finder) {
  nb::class_<Answers>(module, "Answers")
      .def("table", table_of)
      .def("path", [](const Answers& self, std::size_t index) {
        return Found{self.all.at(index).path, self.agent, self.space};
      });
  finder.def("batch", solve_all);
  module.attr("STATUSES") = names<Status>;
}

}  // namespace taut::python
