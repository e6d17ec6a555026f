#include "queries.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <numeric>

#include "console.hpp"
#include "readers.hpp"
#include "taut/planner.hpp"

namespace taut::cli {

std::vector<Query> to_queries(const std::vector<Trip>& trips) {
  std::vector<Query> queries;
  queries.reserve(trips.size());
  for (const Trip& trip : trips) queries.push_back({trip.start, trip.goal});
  return queries;
}

QueryList read_queries(const std::filesystem::path& file, const LoadedMap& map, const Ruler& ruler) {
  QueryList list = load_queries(file, map, ruler.units());
  if (ruler.units() == Units::plane && !list.queries.empty() && !list.queries.front().start.position)
    throw FileError(file, "a scenario names cells: leave out --plane, or give real positions in a CSV");
  return list;
}

std::string outcomes_text(std::span<const std::size_t> by_status) {
  const std::size_t queries = std::reduce(by_status.begin(), by_status.end());
  std::string text = count_text(queries) + (queries == 1 ? " query" : " queries");
  std::string_view separator = ": ";
  for (std::size_t status = 0; status < by_status.size(); ++status) {
    if (by_status[status] == 0) continue;
    text += fmt::format("{}{} {}", separator, count_text(by_status[status]), names<Status>[status]);
    separator = ", ";
  }
  return text;
}

Argument threads_argument(unsigned& threads) {
  return {"--threads", "N", "Search on N threads (default: 0, one for each core)",
          read_count(threads, 0U, max_threads)};
}

unsigned threads_for(std::size_t queries, unsigned wanted) {
  return static_cast<unsigned>(std::clamp<std::size_t>(queries, 1, wanted == 0 ? Batch::cores() : wanted));
}

Batch make_batch(const Setup& setup, const BatchOptions& options, const std::optional<Index>& index) {
  if (index) return {setup.grid, *index, setup.options, options};
  if (setup.within == 0) return Batch(setup.grid, setup.options, options);
  const auto make_solver = [&setup]() -> Batch::Solver {
    auto planner = std::make_shared<Planner>(setup.grid);
    planner->warm_up(setup.options);
    return [planner, &setup](const Query& query, Path& path) {
      const Goal goal{.at = query.goal, .within = setup.within, .in_sight = setup.in_sight};
      planner->find_cheapest(query.start, {&goal, 1}, setup.options, path);
    };
  };
  return Batch(make_solver, options);
}

}  // namespace taut::cli
