#pragma once

#include <optional>
#include <string_view>

#include "maps/tiled/contents.hpp"

namespace taut::detail::tiled {

/// What blocks and what costs in one map: the user's options, or else what the file makes plain.
class Rules {
 public:
  /// Fails, with a list of what the map has, if the options name something else or nothing is plain.
  Rules(const Contents& contents, TiledOptions options);

  /// Whether walls are looked for on this layer.
  [[nodiscard]] bool looks_at(const MapLayer& layer) const;

  /// Whether all that is on such a layer blocks.
  [[nodiscard]] bool blocks_everything() const;

  /// Only a property that the user named counts on objects, whose `cost` may well be a price.
  [[nodiscard]] bool objects_have_costs() const { return !options_.cost_property.empty(); }

  [[nodiscard]] bool uses_shapes() const { return options_.collision; }
  [[nodiscard]] const std::vector<std::uint32_t>& listed_tiles() const { return options_.tiles; }

  /// Whether a tile or an object has the property that blocks.
  [[nodiscard]] bool has_blocking_property(const Properties& properties) const;

  /// The cost of a tile or an object. `what` names it in an error.
  [[nodiscard]] std::optional<float> cost_of(const Properties& properties, const std::string& what) const;

 private:
  const Contents& contents_;
  TiledOptions options_;
};

}  // namespace taut::detail::tiled
