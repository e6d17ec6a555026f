#include "handles.hpp"
#include "taut/index_planner.hpp"
#include "values.hpp"

using namespace taut::c;

taut_status taut_init_index_options(taut_index_options* options, size_t struct_size) {
  const taut::PrepareOptions defaults;
  return init_options(options, struct_size,
                      {.moves = static_cast<taut_moves>(defaults.moves),
                       .vertices = static_cast<taut_vertices>(defaults.vertices),
                       .memory_budget = defaults.memory_budget,
                       .fastest_form = static_cast<taut_index_form>(defaults.fastest_form),
                       .threads = defaults.threads});
}

taut_status taut_index_prepare(const taut_grid* grid, const taut_index_options* options, taut_index** index) {
  return create(index, [&] {
    const taut_index_options given = read_options(options, taut_default_index_options());
    bool is_canceled = false;
    const auto progress = [&](std::string_view stage, double share) {
      if (given.on_progress != nullptr &&
          given.on_progress(std::string(stage).c_str(), share, given.user) == 0)
        is_canceled = true;
      return !is_canceled;
    };
    auto prepared = taut::Index::prepare(
        grid_of(grid), {.moves = to_enum<taut::Moves>(given.moves, "moves"),
                        .vertices = to_enum<taut::Vertices>(given.vertices, "vertices"),
                        .memory_budget = given.memory_budget,
                        .fastest_form = to_enum<taut::IndexForm>(given.fastest_form, "fastest_form"),
                        .threads = to_threads(given.threads),
                        .progress = progress,
                        .agent = Settings(given.agent).options()});
    return new taut_index{unwrap(std::move(prepared), is_canceled ? TAUT_CANCELED : TAUT_REFUSED)};
  });
}

taut_status taut_index_from_bytes(const void* bytes, size_t size, taut_index** index) {
  return create(index, [&] {
    return new taut_index{unwrap(taut::Index::from_bytes(characters(bytes, size, "bytes")))};
  });
}

void taut_index_destroy(taut_index* index) { delete index; }

taut_status taut_index_get_info_sized(const taut_index* index, taut_index_info* info, size_t struct_size) {
  return guarded([&] {
    const taut::Index& prepared = required(index, "index").index;
    write_sized(info, struct_size,
                {.bytes = prepared.bytes().data(),
                 .size = prepared.bytes().size(),
                 .fingerprint = prepared.fingerprint(),
                 .form = static_cast<taut_index_form>(prepared.form()),
                 .moves = static_cast<taut_moves>(prepared.options().moves),
                 .vertices = static_cast<taut_vertices>(prepared.options().vertices)});
  });
}

taut_status taut_index_matches(const taut_index* index, const taut_grid* grid, taut_flag* matches) {
  return guarded(
      [&] { required(matches, "matches") = required(index, "index").index.matches(grid_of(grid)); });
}

struct taut_index_planner {
  taut_index_planner(const taut_grid* map, const taut::Index& index)
      : grid(share(map)), own_options(index.options()), planner(*grid, index) {}

  SharedGrid grid;
  taut::Options own_options;
  Settings settings;
  taut::IndexPlanner planner;
};

taut_status taut_index_planner_create(const taut_grid* grid, const taut_index* index,
                                      taut_index_planner** planner) {
  return create(planner, [&] { return new taut_index_planner(grid, required(index, "index").index); });
}

void taut_index_planner_destroy(taut_index_planner* planner) { delete planner; }

taut_status taut_index_planner_find(taut_index_planner* planner, taut_endpoint start, taut_endpoint goal,
                                    const taut_options* options, taut_path* path) {
  return answer(path, [&](taut::Path& found) {
    taut_index_planner& self = required(planner, "planner");
    self.planner.find(to_endpoint(start), to_endpoint(goal),
                      options != nullptr ? self.settings.set(options) : self.own_options, found);
  });
}

taut_status taut_index_planner_distances(taut_index_planner* planner, const taut_endpoint* starts,
                                         size_t start_count, const taut_endpoint* goals, size_t goal_count,
                                         double* distances) {
  return guarded([&] {
    const std::vector<taut::Endpoint> from = to_endpoints(starts, start_count, "starts");
    const std::vector<taut::Endpoint> to = to_endpoints(goals, goal_count, "goals");
    const auto table = matrix_of(distances, start_count, goal_count, "distances");
    const std::vector<double> found = required(planner, "planner").planner.distances(from, to);
    std::copy(found.begin(), found.end(), table.begin());
  });
}
