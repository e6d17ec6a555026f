#pragma once

// Which field of `taut_options` holds each row of the option table.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>

#include "taut.h"
#include "taut/option_table.hpp"

namespace taut::c {

template <class Value>
struct ValueField {
  std::string_view name;
  Value taut_options::*value;
};

template <class Item>
struct ArrayField {
  std::string_view name;
  const Item* taut_options::*items;
  std::size_t taut_options::*count;
};

template <class CValue, class Value>
void write_option(const Option<Value>& option, ValueField<CValue> field, const Options& from,
                  taut_options& to) {
  const Value value = option.get(from);
  if constexpr (std::is_same_v<CValue, taut_diagonal>) {
    to.*field.value = {value.length, value.alternates};
  } else if constexpr (std::is_same_v<CValue, taut_up_down>) {
    to.*field.value = {value.up, value.down};
  } else {
    to.*field.value = static_cast<CValue>(value);
  }
}

struct SizeFields {
  std::string_view name;
  std::int32_t taut_options::*width;
  std::int32_t taut_options::*height;
};

#define TAUT_FIELD(name) (ValueField<decltype(taut_options::name)>{#name, &taut_options::name})

inline constexpr std::tuple option_fields{
    TAUT_FIELD(algorithm),
    TAUT_FIELD(moves),
    TAUT_FIELD(vertices),
    TAUT_FIELD(heuristic),
    TAUT_FIELD(weight),
    TAUT_FIELD(textbook),
    TAUT_FIELD(max_expansions),
    TAUT_FIELD(nearest),
    TAUT_FIELD(snap),
    TAUT_FIELD(radius),
    SizeFields{"size", &taut_options::size, &taut_options::size_y},
    TAUT_FIELD(wall_cost),
    TAUT_FIELD(wall_range),
    ArrayField<taut_terrain_cost>{"terrain_costs", &taut_options::costs, &taut_options::cost_count},
    ArrayField<taut_cell>{"avoid", &taut_options::avoid, &taut_options::avoid_count},
    ArrayField<taut_cell_cost>{"extra_costs", &taut_options::extra_costs, &taut_options::extra_cost_count},
    TAUT_FIELD(diagonal),
    TAUT_FIELD(pay),
    TAUT_FIELD(max_step),
    TAUT_FIELD(climb_cost),
    TAUT_FIELD(turn_cost),
    TAUT_FIELD(heading),
    TAUT_FIELD(ties),
    ArrayField<taut_cell>{"stop", &taut_options::stop, &taut_options::stop_count},
};

#undef TAUT_FIELD

inline constexpr std::size_t option_count = std::tuple_size_v<decltype(option_table)>;
static_assert(std::tuple_size_v<decltype(option_fields)> == option_count,
              "Each option needs a field in taut_options, and a line above");

/// Calls `visit(option, field)` for each row.
template <class Visit>
constexpr void for_each_option_field(Visit visit) {
  [&]<std::size_t... row>(std::index_sequence<row...>) {
    (visit(std::get<row>(option_table), std::get<row>(option_fields)), ...);
  }
  (std::make_index_sequence<option_count>());
}

static_assert(
    [] {
      bool is_same = true;
      for_each_option_field(
          [&](const auto& option, const auto& field) { is_same &= option.name == field.name; });
      return is_same;
    }(),
    "The fields above must be in the order of the option table");

}  // namespace taut::c
