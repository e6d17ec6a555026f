#pragma once

// Which field of `taut_options` holds each row of the option table.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <tuple>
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
