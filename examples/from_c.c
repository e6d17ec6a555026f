/* The C API: a path, a search that is spread over frames, and an edit that cuts the goal off. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <taut.h>

static const char level[] =
    "......#.....\n"
    "......#.....\n"
    "............\n"
    "......#.....\n"
    "......#.....\n";

static void check(taut_status status) {
  if (status == TAUT_OK) return;
  fprintf(stderr, "%s\n", taut_last_error());
  exit(EXIT_FAILURE);
}

static void print_path(const taut_path* path) {
  taut_path_info info;
  check(taut_path_get_info(path, &info));
  printf("%s: length %.3f,", taut_algorithm_name(info.algorithm), info.length);
  for (size_t i = 0; i < info.point_count; ++i) printf(" (%g, %g)", info.points[i].x, info.points[i].y);
  printf("\n");
}

static void search_over_frames(const taut_grid* grid, taut_endpoint start, taut_goal goal, taut_path* path) {
  taut_options options = taut_default_options();
  options.algorithm = TAUT_ALGORITHM_ASTAR;
  taut_search* search = NULL;
  check(taut_search_create(grid, start, &goal, 1, &options, &search));

  int frames = 0;
  taut_status status = TAUT_IN_PROGRESS;
  for (; status == TAUT_IN_PROGRESS; ++frames) status = taut_search_resume(search, 4, path);
  check(status);
  printf("after %d frames, ", frames);
  print_path(path);
  taut_search_destroy(search);
}

int main(void) {
  taut_grid* grid = NULL;
  taut_planner* planner = NULL;
  taut_path* path = NULL;
  check(taut_grid_parse(level, strlen(level), &grid));
  check(taut_planner_create(grid, &planner));
  check(taut_path_create(&path));

  const taut_endpoint start = {0, 0, TAUT_CELL};
  const taut_endpoint goal = {11.2, 0.9, TAUT_POSITION};
  taut_options options = taut_default_options();
  options.moves = TAUT_MOVES_ANY;
  check(taut_planner_find(planner, start, goal, &options, path));
  print_path(path);

  search_over_frames(grid, start, (taut_goal){goal, 0}, path);

  check(taut_grid_set_cost(grid, (taut_cell){6, 2}, INFINITY));
  printf("door shut: %s\n", taut_status_name(taut_planner_find(planner, start, goal, &options, path)));

  taut_path_destroy(path);
  taut_planner_destroy(planner);
  taut_grid_destroy(grid);
  return EXIT_SUCCESS;
}
