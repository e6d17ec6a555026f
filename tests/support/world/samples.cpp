#include "support/world/samples.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/agent.hpp"

namespace taut::test::world {
namespace {

constexpr std::uint8_t marsh = 'T';

float some_cost(Chance& chance) { return chance.among({0.5F, 2.0F, 3.0F, 9.0F}); }

Cell any_cell(const WorldMap& map, Chance& chance) { return map.cell(chance.between(0, map.size() - 1)); }

Compass any_side(const WorldMap& map, Chance& chance) {
  return map.sides()[chance.between(0, static_cast<int>(map.sides().size()) - 1)];
}

Link some_link(const WorldMap& map, Chance& chance, Cell from) {
  Cell to = any_cell(map, chance);
  if (map.floors > 1 && chance.percent(50)) to = {from.x, from.y, (from.floor + 1) % map.floors};
  if (to == from) to.x = (to.x + 1) % map.width;
  return {from, to, chance.among({0.0, 0.5, 1.0, 1.0, 4.0, 30.0}), chance.percent(25), chance.percent(90)};
}

/// Calls `visit` with the cells of a random rectangle.
template <class Visit>
void for_patch(const WorldMap& map, Chance& chance, int longest, Visit visit) {
  const Cell first = any_cell(map, chance);
  const int right = std::min(map.width, first.x + chance.between(1, longest));
  const int bottom = std::min(map.height, first.y + chance.between(1, longest));
  for (int y = first.y; y < bottom; ++y) {
    for (int x = first.x; x < right; ++x) visit(Cell{x, y, first.floor});
  }
}

/// Closes one side of some cells in a row or a column.
void add_fence(WorldMap& map, Chance& chance, int longest, Passage passage) {
  const Compass side = any_side(map, chance);
  const bool is_upright = map.is_hex() ? chance.percent(50) : map.stride(side).x != 0;
  Cell cell = any_cell(map, chance);
  for (int left = chance.between(1, longest); left > 0 && map.contains(cell); --left) {
    if (map.neighbor(cell, side)) map.set_side(cell, side, passage);
    ++(is_upright ? cell.y : cell.x);
  }
}

/// Across a border of under three cells, a path's points would not tell which step it took.
bool has_clear_seams(const WorldMap& map) {
  return map.has_fitting_seams() && (!map.wraps_x() || map.width >= 3) && (!map.wraps_y() || map.height >= 3);
}

void choose_shape(WorldMap& map, Chance& chance) {
  if (chance.percent(25)) map.hex = static_cast<HexLayout>(chance.between(1, 4));
  if (chance.percent(20)) map.wrap = static_cast<Wrap>(chance.between(1, 3));
  if (!has_clear_seams(map)) map.wrap = Wrap::none;
}

/// Adds up to `most` of each kind of feature, which are up to `longest` cells long.
void furnish(WorldMap& map, Chance& chance, int most, int longest) {
  const auto some = [&](int percent) { return chance.percent(percent) ? chance.between(1, most) : 0; };
  for (int i = some(30); i > 0; --i) {
    const WorldMap::Contents paint{some_cost(chance), 0, chance.percent(40) ? marsh : std::uint8_t{0}};
    for_patch(map, chance, longest, [&](Cell cell) { map[cell] = paint; });
  }
  for (int i = some(70); i > 0; --i)
    for_patch(map, chance, (longest + 1) / 2, [&](Cell cell) { map[cell].cost = blocked; });
  for (int i = some(35); i > 0; --i) {
    const float height = chance.among({-1.0F, 0.5F, 1.0F, 2.0F, 3.0F});
    for_patch(map, chance, longest, [&](Cell cell) { map[cell].height = height; });
  }
  for (int i = some(55); i > 0; --i) add_fence(map, chance, longest, Passage::wall);
  for (int i = some(30); i > 0; --i) add_fence(map, chance, longest, Passage::out);
  for (int i = std::min(some(35), 6) + (map.floors - 1) * chance.between(1, 3); i > 0; --i)
    map.links.push_back(some_link(map, chance, any_cell(map, chance)));
}

/// `progress` runs from 0 to 99 over a test, and the worlds grow with it.
WorldMap tiny_world(Chance& chance, int progress) {
  const int width = chance.between(2, 4 + progress / 12);
  const int height = chance.between(1, 4 + progress / 12);
  WorldMap map(width, height, chance.among({1, 1, 1, 2, 2, 3}));
  choose_shape(map, chance);
  furnish(map, chance, 1 + map.size() / chance.among({4, 8, 20}), chance.among({1, 2, 4}));
  return map;
}

WorldMap large_world(Chance& chance) {
  const int floors = chance.among({1, 1, 2});
  int width = chance.between(70, 200 / floors);
  int height = chance.between(70, std::max(70, 14000 / floors / width));
  if (chance.percent(50)) std::swap(width, height);
  WorldMap map(width, height, floors);
  choose_shape(map, chance);
  if (chance.percent(75)) {
    furnish(map, chance, chance.among({3, 10, 30}), chance.among({4, 30, 70}));
  } else {
    furnish(map, chance, map.size() / 12, 3);
  }
  return map;
}

}  // namespace

Cell Sample::random_cell() {
  Cell cell = any_cell(map, chance);
  for (int tries = 0; tries < 3 && map[cell].cost == blocked; ++tries) cell = any_cell(map, chance);
  return cell;
}

Cell Sample::cell_near(Cell cell, int reach) {
  cell.x = std::clamp(cell.x + chance.between(-reach, reach), 0, map.width - 1);
  cell.y = std::clamp(cell.y + chance.between(-reach, reach), 0, map.height - 1);
  return cell;
}

void Sample::add_agent(Options& options) {
  if (chance.percent(10)) options.costs = {{marsh, chance.among({1.0F, 4.0F, blocked})}};
  for (int i = chance.percent(20) ? chance.between(1, 4) : 0; i > 0; --i)
    options.avoid.push_back(random_cell());
  for (int i = chance.percent(15) ? chance.between(1, 6) : 0; i > 0; --i)
    options.extra_costs.push_back({random_cell(), chance.among({0.0F, 0.5F, 5.0F})});
  if (map.is_hex() || map.wrap != Wrap::none) return;
  if (std::min(map.width, map.height) > 3 && chance.percent(25)) {
    options.size = chance.between(1, 3);
    options.size_y = chance.between(1, 2);
  } else if (chance.percent(15)) {
    const bool may_be_wide = options.moves != Moves::any && !map.has_closed_sides();
    options.radius = chance.among({0.25, 0.5, may_be_wide ? 0.9 : 0.4});
  }
  if (chance.percent(6) && !map.has_closed_sides()) options.wall_cost = 2;
}

void Sample::add_rules(Options& options) {
  if (!map.is_hex() && chance.percent(30))
    options.diagonal = chance.among<Diagonal>({1, 1.25, 1.5, 2, alternating, alternating});
  if (chance.percent(25)) options.pay = Pay::enter;
  if (chance.percent(30)) options.max_step = chance.among<StepLimit>({0, 1, {0.5, 2}, {impassable, 1}});
  if (chance.percent(30)) options.climb_cost = chance.among<ClimbCost>({1, {0.5, 2}, {0, 0.25}});
  if (chance.percent(30)) options.turn_cost = chance.among({0.25, 1.0, 6.0});
  if (chance.percent(30) && options.wall_cost == 0)
    options.ties = chance.among({Ties::straight, Ties::turns});
  if ((options.turn_cost > 0 || options.ties == Ties::turns) && chance.percent(50)) {
    const bool has_diagonals = !map.is_hex() && options.moves != Moves::four;
    options.heading = has_diagonals ? static_cast<Compass>(chance.between(0, 7)) : any_side(map, chance);
  }
  for (int i = chance.percent(25) ? chance.between(1, 5) : 0; i > 0; --i)
    options.stop.push_back(random_cell());
}

Options Sample::random_options(Motion motion) {
  using enum Moves;
  Options options;
  options.moves = map.is_hex() ? chance.among({eight, six})
                               : chance.among({four, eight, eight, eight, eight_cut, eight_squeeze});
  if (map.wrap == Wrap::none &&
      (motion == Motion::any_angle || (motion == Motion::either && chance.percent(20))))
    options.moves = any;
  if (chance.percent(60)) add_agent(options);
  if (options.moves != any && chance.percent(60)) add_rules(options);
  return options;
}

std::vector<Goal> Sample::random_goals(const Options& options) {
  if (chance.percent(55)) return {{random_cell()}};
  std::vector<Goal> goals(chance.between(1, 4));
  const bool has_prices = chance.percent(35);
  // What hides a goal from an agent that has a body or walls of its own is not tried here.
  const bool may_look = !has_body(options) && options.avoid.empty() && options.costs.empty();
  for (Goal& goal : goals) {
    goal.at = chance.percent(85) ? random_cell() : any_cell(map, chance);
    if (chance.percent(30)) goal.within = chance.among({1.0, 1.5, 2.0, 3.2});
    if (chance.percent(25)) {
      goal.width = chance.between(1, std::min(3, map.width - goal.at.x));
      goal.height = chance.between(1, std::min(3, map.height - goal.at.y));
    }
    goal.in_sight = may_look && goal.within > 0 && chance.percent(50);
    if (has_prices) goal.cost = chance.among({-6.0, -0.5, 0.0, 1.0, 3.25});
  }
  return goals;
}

WorldQuery Sample::random_query(Motion motion) {
  WorldQuery query{random_cell(), {}, random_options(motion)};
  query.goals = random_goals(query.options);
  return query;
}

FieldQuery Sample::random_field(Motion motion) {
  FieldQuery query{{}, random_options(motion)};
  query.sources = random_goals(query.options);
  if (chance.percent(30)) query.limit = chance.between(0, map.width);
  if (chance.percent(40)) query.flow = Flow::outward;
  return query;
}

void Sample::edit_near(Cell cell) {
  cell = cell_near(cell, 1);
  const int kind = chance.between(0, 99);
  if (kind < 35) {
    map[cell].cost = chance.among({blocked, blocked, blocked, 1.0F, 1.0F, some_cost(chance)});
    map[cell].terrain = 0;
    grid.fill({cell.x, cell.y, 1, 1}, map[cell].cost, 0, cell.floor);
  } else if (kind < 70) {
    const Compass side = any_side(map, chance);
    const Passage passage =
        chance.among({Passage::open, Passage::in, Passage::out, Passage::wall, Passage::wall});
    if (!map.neighbor(cell, side)) return;
    map.set_side(cell, side, passage);
    grid.set_side(cell, side, passage);
  } else if (kind < 80) {
    map[cell].height = static_cast<float>(chance.between(0, 3));
    grid.set_height(cell, map[cell].height);
  } else if (kind < 88 || map.links.empty()) {
    map.links.push_back(some_link(map, chance, cell));
    grid.add_link(map.links.back());
  } else {
    const int number = chance.between(0, static_cast<int>(map.links.size()) - 1);
    map.links[number].is_enabled = !map.links[number].is_enabled;
    grid.enable_link(number, map.links[number].is_enabled);
  }
}

void Sample::change_shape() {
  if (map.has_closed_sides()) return;
  map.hex = HexLayout::none;
  map.wrap = Wrap::none;
  choose_shape(map, chance);
  grid.set_wrap(Wrap::none);
  grid.set_hex(map.hex);
  grid.set_wrap(map.wrap);
}

void Sample::edit() {
  if (chance.percent(3)) return change_shape();
  if (map.links.empty() || chance.percent(88)) return edit_near(any_cell(map, chance));
  const int number = chance.between(0, static_cast<int>(map.links.size()) - 1);
  if (chance.percent(50)) {
    map.links.erase(map.links.begin() + number);
    grid.remove_link(number);
  } else {
    map.links[number] = some_link(map, chance, map.links[number].from);
    grid.set_link(number, map.links[number]);
  }
}

void for_random_worlds(Scale scale, int count, const std::function<void(Sample&)>& check) {
  const char* const only = std::getenv("TAUT_TEST_WORLD");
  const std::string test = testing::UnitTest::GetInstance()->current_test_info()->name();
  for (int i = 0; i < count * effort() && !testing::Test::HasFailure(); ++i) {
    const int number = 2 * i + int{scale == Scale::large};
    if (only != nullptr && std::atoi(only) != number) continue;
    Chance chance(static_cast<std::uint32_t>(number + 1000003 * test.size()));
    Sample sample(scale == Scale::tiny ? tiny_world(chance, i % count * 100 / count) : large_world(chance),
                  chance);
    check(sample);
    if (testing::Test::HasFailure())
      ADD_FAILURE() << "TAUT_TEST_WORLD=" << number << " is now " << sample.map.drawing();
  }
}

void for_random_worlds(int count, const std::function<void(Sample&)>& check) {
  for_random_worlds(Scale::tiny, count, check);
  for_random_worlds(Scale::large, (count + 39) / 40, check);
}

}  // namespace taut::test::world
