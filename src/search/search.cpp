#include "taut/search.hpp"

#include "search/query_run.hpp"

namespace taut {

class detail::SlicedSearch {
 public:
  explicit SlicedSearch(const Grid& grid) : run(std::make_unique<QueryRun>(grid, true)) {}

  std::unique_ptr<QueryRun> run;  // until the search is over
  Path path;
};

Search::Search(const Grid& grid, Endpoint start, Endpoint goal, const Options& options)
    : search_(std::make_unique<detail::SlicedSearch>(grid)) {
  if (search_->run->begin(start, goal, options, search_->path)) search_->run.reset();
}

Search::Search(Search&& other) noexcept = default;
Search& Search::operator=(Search&& other) noexcept = default;
Search::~Search() = default;

bool Search::resume(std::uint64_t expansions) {
  if (!is_done() && search_->run->advance(expansions, search_->path)) search_->run.reset();
  return is_done();
}

bool Search::is_done() const { return !search_->run; }
const Path& Search::path() const { return search_->path; }

}  // namespace taut
