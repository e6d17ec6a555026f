#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "taut/agent_view.hpp"
#include "taut/io/picture.hpp"

namespace taut::detail {

using Rgb = std::uint32_t;  // 0xRRGGBB

/// One of a few colors for each cell: by what the agent pays there or, under a field, by what remains to pay.
class Shading {
 public:
  static constexpr Rgb wall_color = 0x2F3747;

  Shading(const Grid& grid, const Overlay& overlay);

  [[nodiscard]] const std::vector<Rgb>& palette() const { return palette_; }

  /// An index into the palette for each cell of a row, or for one.
  void shade_row(int y, int floor, std::vector<std::uint8_t>& shades) const;
  [[nodiscard]] std::size_t shade(Cell cell) const;

 private:
  void divide_costs();
  void divide_field();

  const Grid& grid_;
  const Field* field_;
  AgentView agent_;
  std::vector<Rgb> palette_;
  std::vector<float> steps_up_;  // the costs at which the next shade begins
  double least_cost_ = 0;        // of the field, if that is below 0
  double bands_per_cost_ = 0;
  bool shows_walls_only_ = false;  // the grid's own, which can be read by the row
};

}  // namespace taut::detail
