#pragma once

#include <string>
#include <string_view>

#include "taut/maps.hpp"
#include "taut/maps/reading.hpp"

namespace taut::detail {

using namespace reading;

/// The error for a cost that a format cannot hold. `format` says which costs it does hold.
MapError lost_cost(Cell cell, std::string_view format);

/// "cell 3,4".
std::string cell_text(Cell cell);

/// A number for a message, to nine digits, or in full if it is whole.
std::string number_text(double number);

}  // namespace taut::detail
