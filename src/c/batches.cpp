#include "handles.hpp"
#include "taut/batch.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_batch {
  taut_batch(const taut_grid* map, const taut_options* search, const taut_batch_options& options)
      : grid(share(map)), settings(search), batch(start(search != nullptr, options)) {
    if (options.on_progress == nullptr) return;
    progress = [options](size_t taken) { return options.on_progress(taken, options.user) != 0; };
  }

  [[nodiscard]] taut::Batch start(bool has_settings, const taut_batch_options& given) const {
    const taut::BatchOptions options{.threads = to_threads(given.threads),
                                     .keep_points = given.keep_points != 0,
                                     .share_searches = given.share_searches != 0};
    if (given.index == nullptr) return taut::Batch(*grid, settings.options(), options);
    const taut::Index& index = given.index->index;
    return taut::Batch(*grid, index, has_settings ? settings.options() : index.options(), options);
  }

  SharedGrid grid;
  Settings settings;
  taut::Batch batch;
  taut::Batch::Progress progress;
  std::vector<taut::Answer> answers;
};

taut_status taut_init_batch_options(taut_batch_options* options, size_t struct_size) {
  const taut::BatchOptions defaults;
  return init_options(options, struct_size,
                      {.threads = defaults.threads,
                       .keep_points = defaults.keep_points,
                       .share_searches = defaults.share_searches});
}

taut_status taut_batch_create(const taut_grid* grid, const taut_options* search,
                              const taut_batch_options* options, taut_batch** batch) {
  return create(batch, [&] {
    return new taut_batch(grid, search, read_options(options, taut_default_batch_options()));
  });
}

void taut_batch_destroy(taut_batch* batch) { delete batch; }

taut_status taut_batch_solve(taut_batch* batch, const taut_query* queries, size_t count, size_t* answered) {
  if (answered != nullptr) *answered = 0;
  return guarded([&] {
    taut_batch& self = required(batch, "batch");
    self.answers.clear();
    std::vector<taut::Query> asked;
    convert_all(array(queries, count, "queries"), asked, [](const taut_query& query) {
      return taut::Query{to_endpoint(query.start), to_endpoint(query.goal)};
    });
    self.answers = self.batch.solve(asked, self.progress);
    if (answered != nullptr) *answered = self.answers.size();
    if (self.answers.size() < count) throw Failure{TAUT_CANCELED, "the batch was canceled"};
  });
}

taut_status taut_batch_get_answer(const taut_batch* batch, size_t query, taut_path* path, double* micros) {
  return answer(path, [&](taut::Path& found) {
    const std::vector<taut::Answer>& answers = required(batch, "batch").answers;
    if (query >= answers.size()) reject("query", "is past the last answer");
    found = answers[query].path;
    if (micros != nullptr) *micros = answers[query].micros;
  });
}

taut_status taut_batch_cost_matrix(taut_batch* batch, const taut_endpoint* starts, size_t start_count,
                                   const taut_endpoint* goals, size_t goal_count, double* costs) {
  return guarded([&] {
    taut_batch& self = required(batch, "batch");
    const std::span<double> table = matrix_of(costs, start_count, goal_count, "costs");
    bool is_canceled = false;
    const auto progress = [&](size_t done) {
      is_canceled = self.progress && !self.progress(done);
      return !is_canceled;
    };
    const taut::CostMatrix matrix = self.batch.cost_matrix(
        to_endpoints(starts, start_count, "starts"), to_endpoints(goals, goal_count, "goals"), progress);
    if (is_canceled) throw Failure{TAUT_CANCELED, "the matrix was canceled"};
    std::copy(matrix.costs.begin(), matrix.costs.end(), table.begin());
    return report_outcome(matrix.status, matrix.refusal);
  });
}
