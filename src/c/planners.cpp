#include "handles.hpp"
#include "taut/planner.hpp"
#include "taut/replanner.hpp"
#include "taut/search.hpp"
#include "values.hpp"

using namespace taut::c;

struct taut_planner {
  explicit taut_planner(const taut_grid* map) : grid(share(map)), planner(*grid) {}

  SharedGrid grid;
  Settings settings;  // kept, so that a warm query allocates nothing
  taut::Planner planner;
};

taut_status taut_planner_create(const taut_grid* grid, taut_planner** planner) {
  return create(planner, [&] { return new taut_planner(grid); });
}

void taut_planner_destroy(taut_planner* planner) { delete planner; }

taut_status taut_planner_find(taut_planner* planner, taut_endpoint start, taut_endpoint goal,
                              const taut_options* options, taut_path* path) {
  return answer(path, [&](taut::Path& found) {
    taut_planner& self = required(planner, "planner");
    self.planner.find(to_endpoint(start), to_endpoint(goal), self.settings.set(options), found);
  });
}

taut_status taut_planner_find_cheapest(taut_planner* planner, taut_endpoint start, const taut_goal* goals,
                                       size_t goal_count, const taut_options* options, taut_path* path) {
  return answer(path, [&](taut::Path& found) {
    taut_planner& self = required(planner, "planner");
    self.planner.find_cheapest(to_endpoint(start), to_goals(goals, goal_count), self.settings.set(options),
                               found);
  });
}

taut_status taut_planner_warm_up(taut_planner* planner, const taut_options* options) {
  return guarded([&] {
    taut_planner& self = required(planner, "planner");
    self.planner.warm_up(self.settings.set(options));
  });
}

struct taut_search {
  taut_search(const taut_grid* map, taut::Endpoint start, std::span<const taut::Goal> goals,
              const taut_options* options)
      : grid(share(map)), settings(options), search(*grid, start, goals, settings.options()) {}

  SharedGrid grid;
  Settings settings;
  taut::Search search;
};

taut_status taut_search_create(const taut_grid* grid, taut_endpoint start, const taut_goal* goals,
                               size_t goal_count, const taut_options* options, taut_search** search) {
  return create(search, [&] {
    return new taut_search(grid, to_endpoint(start), to_goals(goals, goal_count), options);
  });
}

void taut_search_destroy(taut_search* search) { delete search; }

taut_status taut_search_resume(taut_search* search, uint64_t expansions, taut_path* path) {
  bool is_over = true;
  const taut_status status = answer(path, [&](taut::Path& found) {
    taut::Search& sliced = required(search, "search").search;
    is_over = sliced.resume(expansions);
    found = sliced.path();
  });
  return is_over || status < 0 ? status : report(TAUT_IN_PROGRESS, "in_progress");
}

struct taut_replanner {
  taut_replanner(const taut_grid* map, std::span<const taut::Goal> goals, const taut_options* options)
      : grid(share(map)), settings(options), replanner(*grid, goals, settings.options()) {}

  SharedGrid grid;
  Settings settings;
  taut::Replanner replanner;
};

taut_status taut_replanner_create(const taut_grid* grid, const taut_goal* goals, size_t goal_count,
                                  const taut_options* options, taut_replanner** replanner) {
  return create(replanner, [&] { return new taut_replanner(grid, to_goals(goals, goal_count), options); });
}

void taut_replanner_destroy(taut_replanner* replanner) { delete replanner; }

taut_status taut_replanner_find(taut_replanner* replanner, taut_endpoint start, taut_path* path) {
  return answer(path, [&](taut::Path& found) {
    required(replanner, "replanner").replanner.find(to_endpoint(start), found);
  });
}

taut_status taut_replanner_set_goals(taut_replanner* replanner, const taut_goal* goals, size_t goal_count) {
  return guarded([&] { required(replanner, "replanner").replanner.set_goals(to_goals(goals, goal_count)); });
}

taut_status taut_replanner_set_avoid(taut_replanner* replanner, const taut_cell* cells, size_t cell_count) {
  return guarded([&] { required(replanner, "replanner").replanner.set_avoid(to_cells(cells, cell_count)); });
}
