#include "maps/tiled/effects.hpp"

namespace taut::detail::tiled {

Effects::Effects(const Contents& contents, const Rules& rules)
    : contents_(contents), rules_(rules), collisions_(contents) {
  for (const std::uint32_t id : rules.listed_tiles()) {
    if ((id & id_bits) != 0) tiles_[id & id_bits] = {.is_listed = true, .is_wall = true};
  }
  for (const auto& [id, tile] : contents.tiles()) {
    TileEffect& effect = tiles_[id];
    effect.is_wall |= rules.has_blocking_property(tile.properties);
    effect.has_shapes = rules.uses_shapes() && has_shapes(tile.node);
    effect.cost = rules.cost_of(tile.properties, std::string("tile ").append(std::to_string(id)));
    tiles_have_costs_ |= effect.cost.has_value();
  }
  for (const auto& [id, effect] : tiles_) {
    if (id < low_tiles_.size()) low_tiles_[id] = &effect;
  }
}

ObjectEffect Effects::of_object(const MapObject& object, bool has_walls) {
  ObjectEffect effect;
  if (has_walls) {
    const TileEffect& tile = of_tile(object.tile);
    if (tile.has_shapes) effect.walls = collisions_.of_object(object);
    if (rules_.blocks_everything() || tile.is_listed || rules_.has_blocking_property(object.properties))
      effect.walls.push_back(whole_footprint(contents_, object));
  }
  if (rules_.objects_have_costs())
    effect.cost =
        rules_.cost_of(object.properties, std::string("object ").append(text_of(object.node, "id")));
  if (effect.cost) effect.cost_area = whole_footprint(contents_, object);
  return effect;
}

}  // namespace taut::detail::tiled
