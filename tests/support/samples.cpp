#include "support/samples.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "taut/names.hpp"

namespace taut::test {
namespace {

float random_cost(Chance& chance) { return chance.among({0.25F, 0.5F, 1.0F, 1.0F, 2.0F, 3.0F, 9.0F}); }

Rect random_rect(const Map& map, Chance& chance, int longest) {
  const int x = chance.between(0, map.width() - 1);
  const int y = chance.between(0, map.height() - 1);
  return {x, y, chance.between(1, std::min(longest, map.width() - x)),
          chance.between(1, std::min(longest, map.height() - y))};
}

void paint(Map& map, Rect area, float cost) {
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) map.set({x, y}, cost);
  }
}

void add_walls(Map& map, Chance& chance, int density) {
  // Walls on one color of a chessboard touch only at their corners.
  const bool pinched = chance.percent(30);
  for (int y = 0; y < map.height(); ++y) {
    for (int x = 0; x < map.width(); ++x) {
      if (pinched ? (x + y) % 2 == 0 && chance.percent(2 * density) : chance.percent(density)) {
        map.set({x, y}, blocked);
      }
    }
  }
  for (int i = chance.between(-2, std::min(map.width(), map.height()) / 3); i > 0; --i) {
    paint(map, random_rect(map, chance, 6), blocked);
  }
}

/// `progress` runs from 0 to 99 over a test, and the maps grow with it.
Map random_map(Chance& chance, int progress, bool may_have_costs) {
  int width = chance.between(1, 3 + progress / 6);
  int height = chance.between(2, 3 + progress / 6);
  int density = chance.among({0, 5, 10, 20, 20, 30, 40});
  if (progress >= 70 && chance.percent(40)) {
    width = chance.among({62, 63, 64, 65, 70, 127, 128, 135});
    height = progress >= 97 ? chance.between(62, 70) : chance.between(1, 9);
    density = chance.among({0, 1, 3, 10, 20});
  }
  if (chance.percent(50)) std::swap(width, height);

  Map map(width, height, chance.percent(85) ? 1 : random_cost(chance));
  if (may_have_costs && chance.percent(40)) {
    const int longest = chance.among({1, 5});
    for (int i = chance.between(1, 1 + width * height / longest); i > 0; --i) {
      const Rect area = random_rect(map, chance, longest);
      paint(map, area, random_cost(chance));
    }
  }
  add_walls(map, chance, density);
  return map;
}

/// Several tiles of unequal costs: a few painted cells, some patches, or noise.
Map random_terrain(Chance& chance) {
  Map map(chance.among({23, 24, 25, 40, 47, 60}), chance.among({18, 23, 24, 36, 48}),
          chance.among({1.0F, 0.3F}));
  const int cells = map.width() * map.height();
  const auto [count, longest] =
      chance.among<std::pair<int, int>>({{1, 1}, {2, 1}, {1, 4}, {6, 15}, {cells / 20, 4}, {cells, 1}});
  for (int i = 0; i < count; ++i) {
    const Rect area = random_rect(map, chance, longest);
    paint(map, area, random_cost(chance) * chance.among({1.0F, 1.1F}));
  }
  add_walls(map, chance, chance.among({0, 0, 0, 1, 5, 20}));
  return map;
}

}  // namespace

int effort() {
  const char* text = std::getenv("TAUT_TEST_EFFORT");
  return text != nullptr ? std::stoi(text) : 1;
}

Cell World::random_cell() {
  Cell cell;
  for (int tries = 0; tries < 4; ++tries) {
    cell = {chance.between(0, map.width() - 1), chance.between(0, map.height() - 1)};
    if (map.is_free(cell)) break;
  }
  return cell;
}

FullQuery World::random_query(Algorithm algorithm) {
  Options options{.algorithm = algorithm, .textbook = chance.percent(40)};
  const bool corners = chance.percent(algorithm == Algorithm::jps ? 3 : 45);
  if (algorithm >= Algorithm::astar_ps) {
    options.moves = chance.among({Moves::eight, Moves::any});
  } else if (chance.percent(algorithm == Algorithm::automatic ? 25 : 2)) {
    options.moves = Moves::any;
  } else if (corners && chance.percent(95)) {
    options.moves = chance.among({Moves::four, Moves::eight});
  } else {
    options.moves = chance.among({Moves::four, Moves::eight, Moves::eight_cut, Moves::eight_squeeze});
  }
  if (corners && chance.percent(70)) options.vertices = Vertices::corners;

  const auto random_endpoint = [&] {
    const Cell cell = random_cell();
    return Endpoint{cell.x, cell.y, static_cast<Corner>(corners ? chance.between(0, 4) : 0)};
  };
  return {random_endpoint(), random_endpoint(), options};
}

void World::add_agent(Options& options) {
  const bool may_have_costs = options.algorithm != Algorithm::jps && options.algorithm != Algorithm::exact;
  if (chance.percent(45)) {
    options.radius = chance.among({0.1, 0.5, 0.6, 0.7, 0.75, 1.0, 1.2, 1.5, 1.6});
  }
  if (chance.percent(25)) {
    options.size = chance.between(1, 3);
    options.size_y = chance.among({0, 0, 1, 2});
  }
  if (chance.percent(15) && may_have_costs) {
    options.wall_cost = 2;
    options.wall_range = chance.among({1.0, 2.5});
  }
  for (int i = chance.between(-6, 4); i > 0; --i) options.avoid.push_back(random_cell());
  if (chance.percent(30)) {
    const Cell cell = random_cell();
    grid.fill({cell.x, cell.y, 1, 1}, map.cost(cell), 'T');
    options.costs = {{'T', may_have_costs ? chance.among({0.5F, 3.0F, blocked}) : blocked}};
  }
}

void World::edit_at_random() {
  const Rect area = random_rect(map, chance, chance.among({1, 3, 80}));
  const Cell cell{area.x, area.y};
  const bool keeps_costs_equal = map.is_uniform() && chance.percent(95);
  const float free_cost = keeps_costs_equal ? 1 : random_cost(chance);
  const float cost = chance.percent(45) ? blocked : free_cost;
  switch (chance.between(0, 5)) {
    case 0:
      paint(map, area, cost);
      grid.fill(area, cost);
      break;
    case 1:
      paint(map, area, cost);
      grid.assign(map.costs());
      break;
    case 2:
      map.set(cell, cost);
      grid.set_cost(cell, cost);
      break;
    default:
      grid.set_blocked(cell, map.is_free(cell));
      map.set(cell, grid.cost(cell));
  }
}

void for_random_queries(Algorithm algorithm, int maps, const std::function<void(World&, FullQuery&)>& check) {
  constexpr int queries_a_map = 8;
  Chance chance(static_cast<std::uint32_t>(algorithm) * 1000 + maps);
  const bool needs_equal_costs = algorithm == Algorithm::jps || algorithm == Algorithm::exact;
  maps *= effort();
  for (int i = 0; i < maps + (needs_equal_costs ? 0 : maps / 10); ++i) {
    const bool is_terrain = i >= maps;
    World world(is_terrain ? random_terrain(chance)
                           : random_map(chance, i * 100 / maps, !needs_equal_costs || i % 10 == 0),
                chance);
    for (int j = 0; j < queries_a_map; ++j) {
      FullQuery query = world.random_query(algorithm);
      if (is_terrain) {  // for the engines of long trips
        query = {
            query.start.cell(), query.goal.cell(), {.algorithm = algorithm, .moves = query.options.moves}};
        if (algorithm == Algorithm::automatic && chance.percent(30)) query.options.moves = Moves::any;
      }
      check(world, query);
      if (testing::Test::HasFailure()) {
        FAIL() << "Query " << j << " on " << world.map.drawing() << ' ' << describe(query);
      }
    }
  }
}

std::string algorithm_label(const testing::TestParamInfo<Algorithm>& info) {
  std::string label(name(info.param));
  std::replace(label.begin(), label.end(), '-', '_');
  return label;
}

}  // namespace taut::test
