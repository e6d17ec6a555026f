#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "maps/errors.hpp"
#include "maps/text.hpp"
#include "taut/grid.hpp"
#include "taut/maps.hpp"

namespace taut::detail {

/// The letters of a text format, twelve at most, and their costs, which are whole or `blocked`. Of the
/// letters with one cost, the first is the default for writing.
class Alphabet {
 public:
  /// `description` completes "'x' is not a terrain: ...", and says which costs the format holds.
  Alphabet(std::initializer_list<std::pair<std::string_view, float>> letters_and_costs,
           std::string_view description);

  [[nodiscard]] const Legend& legend() const { return legend_; }

  /// An error that gives the place of the line's first unknown letter, if it has one.
  [[nodiscard]] std::optional<MapError> check(const Lines& row) const;

  /// The header, then a line for each row. A cell is written as its terrain if that letter has the cell's
  /// cost.
  [[nodiscard]] Result<std::string> format(const Grid& grid, std::string header) const;

 private:
  Legend legend_{};
  std::array<char, 12> letters_{};  // Padded with copies of the first.
  std::string_view description_;
};

}  // namespace taut::detail
