#pragma once

#include "generate/dice.hpp"
#include "generate/rock.hpp"
#include "taut/generate.hpp"

namespace taut::detail {

void dig_cave(Rock& rock, Dice& dice);
void dig_maze(Rock& rock, Dice& dice);
void dig_rooms(Rock& rock, Dice& dice);
void dig_at_random(Rock& rock, Dice& dice);

/// Returns the trip from the entrance to the center.
Trip dig_labyrinth(Rock& rock);

}  // namespace taut::detail
