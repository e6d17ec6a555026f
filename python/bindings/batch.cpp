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
  SharedOptions agent;
  Space space;
};

/// One call's `Batch`, on solvers that it borrows from a finder. Use it during a turn at the grid.
class BorrowedBatch {
 public:
  BorrowedBatch(Finder& finder, Options options, const Goal& each_goal, nb::handle thread_count,
                std::size_t total, BatchOptions settings)
      : finder_(finder),
        options_(std::move(options)),
        each_goal_(each_goal),
        total_(total),
        settings_(settings) {
    const std::uint64_t wanted = read_count(thread_count, "threads");
    // More threads than cores would only take memory.
    const std::uint64_t most = std::clamp<std::uint64_t>(total, 1, Batch::cores());
    settings_.threads = static_cast<unsigned>(wanted == 0 ? most : std::min(wanted, most));
    settings_.share_searches &= is_plain(each_goal);
    options_.cancel = work_.cancel_check();
  }

  /// Gives `solve(batch, progress)`. This thread only watches, since it must hear Ctrl-C for as long as any
  /// other is still searching.
  template <class Solve>
  auto run(const nb::callable& progress, Solve solve) {
    std::vector<std::unique_ptr<Solver>> solvers(settings_.threads);
    for (auto& solver : solvers) solver = finder_.borrow();
    Batch batch = make_batch(solvers);
    std::atomic<std::size_t> taken = 0;
    const Batch::Progress note = [&](std::size_t count) {
      taken = count;
      return !work_.should_stop();
    };
    decltype(solve(batch, note)) result;
    work_.run([&] {
      auto solving = std::async(std::launch::async, [&] { return solve(batch, note); });
      while (solving.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
        work_.call_python([&] { progress(taken.load(), total_); });
      result = solving.get();
      work_.call_python([&] { progress(total_, total_); });
    });
    for (auto& solver : solvers) finder_.give_back(std::move(solver));
    return result;
  }

 private:
  Batch make_batch(const std::vector<std::unique_ptr<Solver>>& solvers) {
    settings_.share_searches &= !finder_.looks_up(*solvers.front(), options_);
    std::atomic<std::size_t> next_solver = 0;
    const auto make_solver = [&]() -> Batch::Solver {
      return [this, solver = solvers[next_solver++].get()](const Query& query, Path& path) {
        Goal goal = each_goal_;
        goal.at = query.goal;
        solver->find(query.start, {&goal, 1}, options_, path);
      };
    };
    return {finder_.map.grid, options_, make_solver, settings_};
  }

  Finder& finder_;
  Interruptible work_;
  Options options_;
  Goal each_goal_;  // but for its place
  std::size_t total_;
  BatchOptions settings_;
};

Answers solve_all(Finder& self, nb::handle starts, nb::handle goals, const nb::dict& given,
                  nb::handle threads, bool keeps_points, bool shares, const nb::callable& progress) {
  const Turn turn = self.map.read();
  const Keywords keywords(given, self.map.space, self.defaults());
  const std::vector<Query> queries = read_pairs(keywords.space, starts, goals);
  keywords.goal_keywords.require_common("a batch");
  BorrowedBatch borrowed(self, keywords.options, keywords.goal_keywords.goal({}, keywords.space), threads,
                         queries.size(), {.keep_points = keeps_points, .share_searches = shares});
  Answers answers{
      borrowed.run(progress,
                   [&](Batch& batch, const Batch::Progress& note) { return batch.solve(queries, note); }),
      keep(keywords.options), keywords.space};
  for (const Answer& answer : answers.all) raise_if_refused(answer.path.status, answer.path.refusal);
  return answers;
}

OutputArray cost_matrix(Finder& self, nb::handle start_places, nb::handle goal_places, const nb::dict& given,
                        nb::handle threads, const nb::callable& progress) {
  const Turn turn = self.map.read();
  const Keywords keywords(given, self.map.space, self.defaults());
  keywords.goal_keywords.require_plain("needs a batch: a matrix runs between the sites themselves");
  const std::vector<Endpoint> starts = keywords.space.endpoints(start_places);
  const std::vector<Endpoint> goals = goal_places.is_none() ? starts : keywords.space.endpoints(goal_places);
  CostMatrix matrix = BorrowedBatch(self, keywords.options, {}, threads, starts.size() * goals.size(), {})
                          .run(progress, [&](Batch& batch, const Batch::Progress& note) {
                            return batch.cost_matrix(starts, goals, note);
                          });
  raise_if_refused(matrix.status, matrix.refusal);
  if (matrix.status == Status::out_of_bounds) throw std::invalid_argument("a site is outside the grid");
  for (double& cost : matrix.costs) cost = keywords.space.from_cells(cost);
  return to_array(std::move(matrix.costs), std::array{matrix.rows, matrix.columns});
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
  return to_rows(std::move(numbers), columns);
}

}  // namespace

void bind_batch(nb::module_& module, nb::class_<Finder>& finder) {
  nb::class_<Answers>(module, "Answers")
      .def("table", table_of)
      .def("path", [](const Answers& self, std::size_t index) {
        return Found{self.all.at(index).path, self.agent, self.space};
      });
  finder.def("batch", solve_all);
  finder.def("cost_matrix", cost_matrix, nb::arg(), nb::arg().none(), nb::arg(), nb::arg(), nb::arg());
  module.attr("STATUSES") = names<Status>;
}

}  // namespace taut::python
