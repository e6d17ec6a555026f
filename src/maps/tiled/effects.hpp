#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

#include "maps/tiled/footprints.hpp"
#include "maps/tiled/rules.hpp"

namespace taut::detail::tiled {

/// What one kind of tile does to the grid from a tile layer.
struct TileEffect {
  bool is_listed = false;  ///< Whether it blocks by its id, which an object cannot override.
  bool is_wall = false;
  bool has_shapes = false;
  std::optional<float> cost;
};

/// What one object does to the grid. Outlines are in cells, before the offset of its layer.
struct ObjectEffect {
  std::vector<Outline> walls;
  std::optional<float> cost;
  Outline cost_area;
};

/// Applies the rules to the tiles and objects of a map.
class Effects {
 public:
  Effects(const Contents& contents, const Rules& rules);
  Effects(const Effects&) = delete;
  Effects& operator=(const Effects&) = delete;

  [[nodiscard]] bool tiles_have_costs() const { return tiles_have_costs_; }

  /// These take a global id with its flags.
  [[nodiscard]] const TileEffect& of_tile(std::uint32_t tile) const {
    if ((tile & id_bits) < low_tiles_.size()) return *low_tiles_[tile & id_bits];
    const auto found = tiles_.find(tile & id_bits);
    return found == tiles_.end() ? none_ : found->second;
  }
  const LayerFootprint& shapes_in_layer(std::uint32_t tile) { return collisions_.in_layer(tile); }

  /// `has_walls` says whether walls are looked for on the object's layer.
  ObjectEffect of_object(const MapObject& object, bool has_walls);

 private:
  const Contents& contents_;
  const Rules& rules_;
  CollisionFootprints collisions_;
  std::unordered_map<std::uint32_t, TileEffect> tiles_;
  TileEffect none_;
  std::vector<const TileEffect*> low_tiles_ = std::vector<const TileEffect*>(4096, &none_);  // by id
  bool tiles_have_costs_ = false;
};

}  // namespace taut::detail::tiled
