#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "grid/agent_surface.hpp"
#include "query/goal_region.hpp"
#include "query/world/refusals.hpp"
#include "taut/field.hpp"

namespace taut::detail {

/// A field as the user put it.
struct FieldRequest {
  std::span<const Goal> sources;
  const Options& options;
  double limit;
  Flow flow = Flow::inward;

  /// In place of sources: a starting value for each cell, to be multiplied by `scale`.
  std::optional<std::span<const double>> values = std::nullopt;
  double scale = 1;

  [[nodiscard]] bool is_for_world(const Grid& grid) const {
    return values || detail::is_for_world(grid.state(), options, sources);
  }

  /// `found` if it can be computed on the grid, and else why not.
  [[nodiscard]] Status check(const Grid& grid, std::string_view& refusal) const;

  /// An any-angle field derives a disc's gaps by itself, so it shares the view of single steps.
  [[nodiscard]] AgentSurface::Usage usage() const {
    // The only source of a movement range is the unit's start.
    const bool is_range = sources.size() == 1 && !sources.front().is_region();
    return {.moves = options.moves == Moves::any ? Moves::eight : options.moves,
            .start = is_range ? &sources.front().at : nullptr};
  }

  [[nodiscard]] GoalRegion region_of(const Goal& source) const {
    return {point_of(source.at, Vertices::centers), source, options};
  }

  /// The least rectangle around the cells that are up to `gap` away from a source, or a little more.
  [[nodiscard]] Rect cells_within(double gap) const;
};

}  // namespace taut::detail
