#pragma once

#include "generate/carved_map.hpp"
#include "generate/seeded_random.hpp"
#include "taut/generate.hpp"

namespace taut::detail {

void carve_cave(CarvedMap& map, SeededRandom& random);
void carve_maze(CarvedMap& map, SeededRandom& random);
void carve_rooms(CarvedMap& map, SeededRandom& random);
void carve_noise(CarvedMap& map, SeededRandom& random);

/// Returns the trip from the entrance to the center.
Trip carve_labyrinth(CarvedMap& map);

}  // namespace taut::detail
