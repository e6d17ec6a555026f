#pragma once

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

/// The letters of a text format and what they cost. Of the letters with one cost, the first is the usual one.
class Alphabet {
 public:
  /// `description` completes "'x' is not a terrain: ...", and says which costs the format holds.
  Alphabet(std::initializer_list<std::pair<std::string_view, float>> letters_and_costs,
           std::string_view description);

  [[nodiscard]] const Legend& legend() const { return legend_; }

  /// An error that gives the place of the line's first unknown letter, if it has one.
  [[nodiscard]] std::optional<MapError> check(const Lines& row) const;

  /// The header, then a line for each row. A cell keeps its own letter where that has its cost.
  [[nodiscard]] Result<std::string> format(const Grid& grid, std::string header) const;

 private:
  static constexpr float unknown = 0;
  static constexpr char no_letter = 0;

  [[nodiscard]] char usual_letter(float cost) const;

  Legend legend_{};
  std::string letters_;
  std::string_view description_;
};

}  // namespace taut::detail
