#include "values.hpp"

#include <cmath>
#include <type_traits>

#include "option_fields.hpp"
#include "taut/generate.hpp"
#include "taut/index.hpp"

namespace taut::c {
namespace {

/// A name that is added to an enumeration must be added to taut.h too.
template <class Enum>
constexpr bool ends_at(int last) {
  return last + 1 == std::ssize(names<Enum>);
}

static_assert(ends_at<Status>(TAUT_REFUSED) && ends_at<Corner>(TAUT_CORNER_SE));
static_assert(ends_at<Algorithm>(TAUT_ALGORITHM_EXACT) && ends_at<Heuristic>(TAUT_HEURISTIC_ZERO));
static_assert(ends_at<Moves>(TAUT_MOVES_6) && ends_at<Vertices>(TAUT_VERTICES_CORNERS));
static_assert(ends_at<EventKind>(TAUT_EVENT_ROUGH_SEGMENT) && ends_at<MapKind>(TAUT_MAP_LABYRINTH));
static_assert(ends_at<IndexForm>(TAUT_INDEX_LANDMARKS) && ends_at<Compass>(TAUT_COMPASS_NONE));
static_assert(ends_at<HexLayout>(TAUT_HEX_EVEN_Q) && ends_at<Wrap>(TAUT_WRAP_XY));
static_assert(ends_at<Passage>(TAUT_PASSAGE_WALL) && ends_at<Pay>(TAUT_PAY_ENTER) &&
              ends_at<Ties>(TAUT_TIES_TURNS));

taut_options default_options() {
  taut_options defaults{.size = Options().size};
  for_each_option_field([&](const auto& option, const auto& field) {
    if constexpr (requires { field.value; }) write_option(option, field, Options(), defaults);
  });
  return defaults;
}

template <class Value, class CValue>
void read_option(const Option<Value>& option, ValueField<CValue> field, const taut_options& from,
                 Options& to) {
  const CValue value = from.*field.value;
  if constexpr (std::is_enum_v<Value>) {
    option.set(to, to_enum<Value>(value, option.name));
  } else if constexpr (std::is_same_v<CValue, taut_diagonal>) {
    option.set(to, value.alternates != 0 ? alternating : Diagonal(value.length));
  } else if constexpr (std::is_same_v<CValue, taut_up_down>) {
    option.set(to, {value.up, value.down});
  } else {
    option.set(to, static_cast<Value>(value));
  }
}

void read_option(const Option<UnitSize>& option, SizeFields field, const taut_options& from, Options& to) {
  const int height = from.*field.height;
  option.set(to, {from.*field.width, height == 0 ? from.*field.width : height});
}

TerrainCost to_item(taut_terrain_cost entry) { return {to_terrain(entry.terrain), entry.cost}; }
Cell to_item(taut_cell cell) { return to_cell(cell); }
CellCost to_item(taut_cell_cost entry) { return {to_cell(entry.cell), entry.cost}; }

template <class List, class Item>
void read_option(const Option<List>& option, ArrayField<Item> field, const taut_options& from, Options& to) {
  convert_all(array(from.*field.items, from.*field.count, option.name), to.*option.member,
              [](Item item) { return to_item(item); });
}

}  // namespace

std::uint8_t to_terrain(std::int32_t terrain) {
  if (terrain < 0 || terrain > UINT8_MAX) reject("a terrain", "must be from 0 to 255");
  return static_cast<std::uint8_t>(terrain);
}

float to_unknown_cost(float cost) {
  if (std::isnan(cost) || cost <= 0) reject("unknown_cost", "must be positive, or INFINITY");
  return cost;
}

unsigned to_threads(std::uint32_t threads) {
  if (threads > 1024) reject("threads", "must be at most 1024");
  return threads;
}

Endpoint to_endpoint(taut_endpoint endpoint) {
  const Endpoint position = Endpoint::at({endpoint.x, endpoint.y}, endpoint.floor);
  if (endpoint.anchor == TAUT_POSITION) return position;
  if (std::floor(endpoint.x) != endpoint.x || std::floor(endpoint.y) != endpoint.y)
    reject("an endpoint", "names a cell by whole numbers; for any other point use TAUT_POSITION");
  return {position.x, position.y, to_enum<Corner>(endpoint.anchor, "an endpoint's anchor"), std::nullopt,
          endpoint.floor};
}

std::vector<Goal> to_goals(const taut_goal* goals, std::size_t count) {
  std::vector<Goal> converted;
  convert_all(array(goals, count, "the array of goals"), converted, [](const taut_goal& goal) {
    return Goal{.at = to_endpoint(goal.at),
                .within = goal.within,
                .width = goal.width == 0 ? 1 : goal.width,
                .height = goal.height == 0 ? 1 : goal.height,
                .in_sight = goal.in_sight != 0,
                .cost = goal.cost};
  });
  return converted;
}

const Options& Settings::set(const taut_options* given) {
  static const taut_options defaults = default_options();
  const taut_options from = read_options(given, defaults);
  for_each_option_field([&](const auto& option, auto field) { read_option(option, field, from, options_); });
  options_.observer = from.on_event != nullptr ? static_cast<Observer*>(this) : nullptr;
  options_.cancel = {from.is_canceled != nullptr ? is_canceled : nullptr, this};
  given_ = from;
  return options_;
}

void Settings::on_event(const Event& event) {
  const taut_event told{.kind = static_cast<taut_event_kind>(event.kind),
                        .at = from_point(event.at),
                        .from = from_point(event.from),
                        .g = event.g,
                        .h = event.h,
                        .f = event.f,
                        .floor = event.floor,
                        .from_floor = event.from_floor};
  given_.on_event(&told, given_.user);
}

bool Settings::is_canceled(void* settings) {
  const taut_options& given = static_cast<const Settings*>(settings)->given_;
  return given.is_canceled(given.user) != 0;
}

}  // namespace taut::c

taut_status taut_init_options(taut_options* options, size_t struct_size) {
  return taut::c::init_options(options, struct_size, taut::c::default_options());
}
