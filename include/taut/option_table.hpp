#pragma once

// The one description of each member of `Options` that is a value. The command line, the world file, the
// bindings and the checks of the core all follow it.

#include <cstdint>
#include <limits>
#include <string_view>
#include <tuple>
#include <utility>

#include "taut/grid.hpp"
#include "taut/options.hpp"

namespace taut {

/// What an option describes. The functions of taut/geometry.hpp read only the agent and its movement.
enum class OptionTopic : std::uint8_t { search, agent, movement };

/// An interface that works in meters converts the options that are in `cells`.
enum class OptionUnit : std::uint8_t { none, cells };

/// The numbers that an option may hold, both ends included, and the refusal of any other.
struct OptionRange {
  static constexpr double above_zero = std::numeric_limits<double>::denorm_min();

  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();
  std::string_view refusal = "an option is not a number";

  [[nodiscard]] constexpr bool holds(double value) const { return value >= least && value <= most; }
};

/// Why a kind of query refuses an option that is set. It is empty if it honors the option.
struct OptionSupport {
  std::string_view refusal;
};

inline constexpr OptionSupport honored{};

/// `Planner`, `Search` and `IndexPlanner` honor every option.
struct OptionFacts {
  std::string_view name;    ///< In snake case, which each interface turns into its own.
  std::string_view symbol;  ///< What the help calls the value. A flag has none.
  std::string_view help;
  OptionTopic topic = OptionTopic::search;
  OptionUnit unit = OptionUnit::none;
  OptionRange range{};
  OptionSupport vehicle{
      "a vehicle honors only radius, terrain_costs, avoid, extra_costs, wall_cost, wall_range, turn_cost, "
      "snap, weight and max_expansions"};
  OptionSupport field{"a field cannot honor one of these options; use a planner"};
  OptionSupport replanner{"the replanner cannot honor one of these options; use a planner"};
  OptionSupport fleet{
      "a fleet honors only moves, terrain_costs, avoid, extra_costs, wall_cost, wall_range, max_step and "
      "max_expansions"};
  OptionSupport crowd{
      "a crowd honors only moves, terrain_costs, avoid, extra_costs, wall_cost, wall_range and max_step; "
      "each "
      "agent has its own size"};
};

/// A row of the table. Its default is that of the member.
template <class Type>
struct Option : OptionFacts {
  using Value = Type;

  constexpr Option(Value Options::*place, const OptionFacts& facts) : OptionFacts(facts), member(place) {}

  [[nodiscard]] const Value& get(const Options& options) const { return options.*member; }
  void set(Options& options, Value value) const { options.*member = std::move(value); }

  Value Options::*member;
};

/// `Options::size` and `Options::size_y` as one value.
struct UnitSize {
  int width = 1;
  int height = 1;

  friend bool operator==(UnitSize, UnitSize) = default;
};

template <>
struct Option<UnitSize> : OptionFacts {
  using Value = UnitSize;

  // NOLINTBEGIN(readability-convert-member-functions-to-static): every row is used alike
  [[nodiscard]] UnitSize get(const Options& options) const {
    return {options.size, options.size_y == 0 ? options.size : options.size_y};
  }

  void set(Options& options, UnitSize size) const {
    options.size = size.width;
    // A height of 0 must stay out of range, and not come to mean a square.
    options.size_y = size.height == size.width ? 0 : size.height == 0 ? -1 : size.height;
  }
  // NOLINTEND(readability-convert-member-functions-to-static)
};

inline constexpr Option<UnitSize> size_option{
    {.name = "size",
     .symbol = "N|WxH",
     .help = "The agent is a solid square or rectangle of cells, placed by its top-left cell",
     .topic = OptionTopic::agent,
     .range = {1, Grid::max_side, "the size must be from 1 to 32768 cells"},
     .field = honored,
     .replanner = honored}};

inline constexpr std::tuple option_table{
    Option(&Options::algorithm,
           {.name = "algorithm",
            .symbol = "NAME",
            .help = "How to search, where auto is the fastest way that is optimal",
            .field = {"a field has no goal to aim for; use the algorithm auto or dijkstra"},
            .replanner = honored}),
    Option(&Options::moves, {.name = "moves",
                             .symbol = "RULE",
                             .help = "The steps that a path may take",
                             .field = honored,
                             .replanner = honored,
                             .fleet = honored,
                             .crowd = honored}),
    Option(&Options::vertices,
           {.name = "vertices",
            .symbol = "PLACE",
            .help = "The points of the cells that a search runs between",
            .field = {"a field runs between cell centers; name no corner"},
            .replanner = {"the replanner runs between cell centers; name no corner, or use a planner"}}),
    Option(&Options::heuristic, {.name = "heuristic",
                                 .symbol = "NAME",
                                 .help = "The estimate of the distance that is left",
                                 .field = {"a field has no heuristic to choose or weight; leave both out"},
                                 .replanner = honored}),
    Option(&Options::weight,
           {.name = "weight",
            .symbol = "W",
            .help = "Search faster, for a path that costs at most this many times the best",
            .range = {OptionRange::above_zero, 1e6, "the weight must be above 0 and at most 1000000"},
            .vehicle = honored,
            .field = {"a field has no heuristic to choose or weight; leave both out"},
            .replanner = honored}),
    Option(&Options::textbook,
           {.name = "textbook",
            .help = "Run the algorithm as its paper does, with no shortcuts",
            .field = honored,
            .replanner = {"the replanner has no textbook form; use a planner or a search"}}),
    Option(&Options::max_expansions,
           {.name = "max_expansions",
            .symbol = "N",
            .help = "Give up after this many expansions",
            .vehicle = honored,
            .field = {"a field has no budget of expansions; give it a limit on cost"},
            .replanner = honored,
            .fleet = honored}),
    Option(&Options::nearest,
           {.name = "nearest",
            .help = "If no goal can be reached, go as near as possible",
            .field = {"a field has no start to bring near; give a blocked source a distance to be within"},
            .replanner = honored}),
    Option(&Options::snap,
           {.name = "snap",
            .help = "Move a blocked start to the nearest free cell, up to 8 cells away",
            .vehicle = honored,
            .field = {"a field has no start to snap; give a blocked source a distance to be within"},
            .replanner = honored}),
    // The work of an edit grows with the square of the radius and of the wall range.
    Option(&Options::radius, {.name = "radius",
                              .symbol = "R",
                              .help = "The agent is a disc, which keeps this far from every wall",
                              .topic = OptionTopic::agent,
                              .unit = OptionUnit::cells,
                              .range = {0, 1000, "the radius must be from 0 to 1000 cells"},
                              .vehicle = honored,
                              .field = honored,
                              .replanner = honored}),
    size_option,
    Option(&Options::wall_cost,
           {.name = "wall_cost",
            .symbol = "W",
            .help = "Prefer the middle of corridors: a cell by a wall costs up to this many times more",
            .topic = OptionTopic::agent,
            .range = {0, (std::numeric_limits<float>::max)(),
                      "the wall cost must be a finite number, 0 or more"},
            .vehicle = honored,
            .field = honored,
            .replanner = honored,
            .fleet = honored,
            .crowd = honored}),
    Option(&Options::wall_range,
           {.name = "wall_range",
            .symbol = "D",
            .help = "How far the wall cost reaches from the agent's edge",
            .topic = OptionTopic::agent,
            .unit = OptionUnit::cells,
            .range = {OptionRange::above_zero, 1000, "the wall range must be above 0 and at most 1000 cells"},
            .vehicle = honored,
            .field = honored,
            .replanner = honored,
            .fleet = honored,
            .crowd = honored}),
    Option(&Options::costs, {.name = "terrain_costs",
                             .symbol = "T=COST",
                             .help = "What terrains cost this agent",
                             .topic = OptionTopic::agent,
                             .range = {OptionRange::above_zero, blocked,
                                       "a terrain's cost must be positive, or infinite for a wall"},
                             .vehicle = honored,
                             .field = honored,
                             .replanner = honored,
                             .fleet = honored,
                             .crowd = honored}),
    Option(&Options::avoid, {.name = "avoid",
                             .symbol = "X,Y",
                             .help = "Cells that are walls for this query, but for those under the start",
                             .topic = OptionTopic::agent,
                             .vehicle = honored,
                             .field = honored,
                             .replanner = honored,
                             .fleet = honored,
                             .crowd = honored}),
    Option(&Options::extra_costs, {.name = "extra_costs",
                                   .symbol = "X,Y=COST",
                                   .help = "What is added to the costs of some cells for this query",
                                   .topic = OptionTopic::agent,
                                   .range = {0, 1e30, "an extra cost must be from 0 to 1e30"},
                                   .vehicle = honored,
                                   .field = honored,
                                   .replanner = honored,
                                   .fleet = honored,
                                   .crowd = honored}),
    Option(&Options::diagonal,
           {.name = "diagonal",
            .symbol = "L|alternating",
            .help = "How long a diagonal step counts as, from 1 to 2; or 1 and 2 by turns",
            .topic = OptionTopic::movement,
            .range = {1, 2, "the length of a diagonal must be from 1 to 2, or alternating"},
            .field = honored,
            .replanner = honored}),
    Option(&Options::pay, {.name = "pay",
                           .symbol = "WHEN",
                           .help = "Whether a step pays the mean of its two cells, or for the one it enters",
                           .topic = OptionTopic::movement,
                           .field = honored,
                           .replanner = honored}),
    Option(&Options::max_step,
           {.name = "max_step",
            .symbol = "UP[,DOWN]",
            .help = "How far a step may rise and fall; one number is both",
            .topic = OptionTopic::movement,
            .range = {0, std::numeric_limits<double>::infinity(), "the largest step must be 0 or more"},
            .field = honored,
            .replanner = honored,
            .fleet = honored,
            .crowd = honored}),
    Option(&Options::climb_cost, {.name = "climb_cost",
                                  .symbol = "UP[,DOWN]",
                                  .help = "What each unit of rise, and of fall, adds to a step",
                                  .topic = OptionTopic::movement,
                                  .unit = OptionUnit::cells,
                                  .range = {0, 1e30, "the cost of climbing must be from 0 to 1e30"},
                                  .field = honored,
                                  .replanner = honored}),
    Option(&Options::turn_cost, {.name = "turn_cost",
                                 .symbol = "C",
                                 .help = "What a right-angle turn adds; any other adds in proportion",
                                 .topic = OptionTopic::movement,
                                 .unit = OptionUnit::cells,
                                 .range = {0, 1e30, "the cost of a turn must be from 0 to 1e30"},
                                 .vehicle = honored,
                                 .field = honored,
                                 .replanner = honored}),
    Option(&Options::heading, {.name = "heading",
                               .symbol = "SIDE",
                               .help = "Which way the agent faces at the start",
                               .topic = OptionTopic::movement,
                               .field = honored,
                               .replanner = honored}),
    Option(&Options::ties,
           {.name = "ties",
            .symbol = "RULE",
            .help = "Which of the cheapest paths to give: the straightest, or that with the fewest turns",
            .topic = OptionTopic::movement,
            .field = honored,
            .replanner = honored}),
    Option(&Options::stop, {.name = "stop",
                            .symbol = "X,Y",
                            .help = "Cells that a path may start or end on, but not pass through",
                            .topic = OptionTopic::movement,
                            .field = honored,
                            .replanner = honored}),
};

/// Calls `visit(option)` with each row.
template <class Visit>
constexpr void for_each_option(Visit visit) {
  std::apply([&](const auto&... option) { (visit(option), ...); }, option_table);
}

/// The rows without their names and help, for a program that need not hold those texts.
inline constexpr auto bare_option_table = std::apply(
    [](auto... option) {
      ((option.name = option.symbol = option.help = {}), ...);
      return std::tuple{option...};
    },
    option_table);

template <class Visit>
constexpr void for_each_bare_option(Visit visit) {
  std::apply([&](const auto&... option) { (visit(option), ...); }, bare_option_table);
}

/// Why an option of this topic is out of its range; empty if none is.
[[nodiscard]] std::string_view objection_to_ranges(const Options& options, OptionTopic topic);

/// Why `user`, which is `&OptionFacts::field` or the like, refuses the options; empty if it does not. Of one
/// that it does not honor it accepts the default, and the value in `implied`, which says what it does anyway.
[[nodiscard]] std::string_view objection_of(OptionSupport OptionFacts::*user, const Options& options,
                                            const Options& implied = {});

}  // namespace taut
